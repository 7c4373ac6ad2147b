from concurrent.futures import ThreadPoolExecutor

from backend.media.clips import ClipCache
from backend.voices import VOICES
from meditation.pace import Pace
from worker.studio import Studio
from worker.turnstile import Turnstile


def test_a_sentence_that_many_want_at_once_is_spoken_once(tmp_path):
    """Piper never says a sentence the same way twice."""
    studio, voice = Studio(ClipCache(tmp_path), Turnstile()), VOICES["kristin"]
    with ThreadPoolExecutor(4) as pool:
        clips = pool.map(
            lambda due: studio.library_clip("Hello.", voice, Pace.STEADY, due), range(4)
        )
    assert len(set(clips)) == 1
