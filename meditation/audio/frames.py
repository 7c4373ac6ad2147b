"""AAC frames, the unit of both audio and time."""

from collections.abc import Iterable

SAMPLE_RATE = 24_000
FRAME_SAMPLES = 1024
HEADER_BYTES = 7
# AAC-LC, 24 kHz, mono: one channel element with no spectral bands, then the end marker.
SILENT_PAYLOAD = bytes.fromhex("01182007")


class BrokenAudio(ValueError):
    """The bytes are not whole ADTS frames."""


def frames_in(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE / FRAME_SAMPLES)


def seconds_in(frames: int) -> float:
    return frames * FRAME_SAMPLES / SAMPLE_RATE


def with_header(payload: bytes) -> bytes:
    """Wrap one raw AAC frame as ADTS."""
    size = len(payload) + HEADER_BYTES
    header = (0xFF, 0xF1, 0x58, 0x40 | size >> 11, size >> 3 & 0xFF, (size & 7) << 5 | 0x1F, 0xFC)
    return bytes(header) + payload


SILENCE = with_header(SILENT_PAYLOAD)


def split(audio: bytes) -> list[bytes]:
    frames, at = [], 0
    while at < len(audio):
        size = int.from_bytes(audio[at + 3 : at + 6]) >> 5 & 0x1FFF
        if audio[at : at + 2] != b"\xff\xf1" or size < HEADER_BYTES or at + size > len(audio):
            raise BrokenAudio(f"no whole frame at byte {at}")
        frames.append(audio[at : at + size])
        at += size
    if not frames:
        raise BrokenAudio("no frames")
    return frames


def laid_out(clips: Iterable[tuple[int, bytes]], first: int, last: int) -> list[bytes]:
    """Frames `first` up to `last` of silence with each clip laid in at its own start."""
    frames = [SILENCE] * (last - first)
    for start, clip in clips:
        for at, frame in enumerate(split(clip), start - first):
            if 0 <= at < len(frames):
                frames[at] = frame
    return frames


def join(clips: Iterable[tuple[int, bytes]], first: int, last: int) -> bytes:
    return b"".join(laid_out(clips, first, last))
