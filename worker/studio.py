"""Turn sentences into clips, the most urgent first."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from backend.media.clips import ClipCache
from backend.voices import Voice
from meditation.audio.codec import encode_clip
from meditation.audio.mastering import master
from meditation.pace import Pace
from worker.turnstile import Turnstile
from worker.voices import VoiceFailed, edge, piper

# Speech that is due this soon does not wait for the embedded model to finish a passage.
URGENT_SECONDS = 15.0


class Studio:
    def __init__(self, cache: ClipCache, cpu: Turnstile) -> None:
        """A voice and the embedded model slow each other badly, so they take turns at `cpu`."""
        self._cache, self._cpu, self._booth = cache, cpu, Turnstile()

    def library_clip(self, text: str, voice: Voice, pace: Pace, due: float) -> bytes:
        if not (clip := self._cache.get(text, voice.id, pace)):
            with self._turn(voice, due):
                # A crowd that arrives together wants the same opening.
                if not (clip := self._cache.get(text, voice.id, pace)):
                    self._cache.put(text, voice.id, pace, clip := _spoken(text, voice, pace))
        # A cached one too, since the bucket may have been away when it was spoken, or emptied.
        self._cache.share(text, voice.id, pace, clip)
        return clip

    def clip(self, text: str, voice: Voice, pace: Pace, due: float) -> bytes:
        """Never cached, so this is the one for personal sentences."""
        with self._turn(voice, due):
            return _spoken(text, voice, pace)

    @contextmanager
    def _turn(self, voice: Voice, due: float) -> Iterator[None]:
        if voice.engine == "edge":
            yield
            return
        with _as_a_voices_failure():
            piper.download(voice)
        with (
            self._cpu.turn(due, give_up=lambda: due - time.time() < URGENT_SECONDS),
            self._booth.turn(due),
        ):
            yield


@contextmanager
def _as_a_voices_failure() -> Iterator[None]:
    try:
        yield
    except VoiceFailed:
        raise
    except Exception as error:
        raise VoiceFailed(type(error).__name__) from None


def _spoken(text: str, voice: Voice, pace: Pace) -> bytes:
    speak = edge.speak if voice.engine == "edge" else piper.speak
    with _as_a_voices_failure():
        return encode_clip(master(speak(text, voice, pace)))
