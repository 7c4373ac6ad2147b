"""Turn sentences into clips, the most urgent first."""

import time

from backend.media.clips import ClipCache
from backend.voices import Voice
from meditation.audio.codec import Samples, encode_clip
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
            self._cache.put(text, voice.id, pace, clip := self.clip(text, voice, pace, due))
        # A cached one too, since the bucket may have been away when it was spoken, or emptied.
        self._cache.share(text, voice.id, pace, clip)
        return clip

    def clip(self, text: str, voice: Voice, pace: Pace, due: float) -> bytes:
        """Never cached, so this is the one for personal sentences."""
        try:
            return encode_clip(master(self._speak(text, voice, pace, due)))
        except VoiceFailed:
            raise
        except Exception as error:
            raise VoiceFailed(type(error).__name__) from None

    def _speak(self, text: str, voice: Voice, pace: Pace, due: float) -> Samples:
        if voice.engine == "edge":
            return edge.speak(text, voice, pace)
        piper.download(voice)
        with (
            self._cpu.turn(due, give_up=lambda: due - time.time() < URGENT_SECONDS),
            self._booth.turn(due),
        ):
            return piper.speak(text, voice, pace)
