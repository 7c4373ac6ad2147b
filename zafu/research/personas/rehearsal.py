"""A throwaway install with the operator's library, notes and model, and none of their users."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlmodel import delete, select

from backend.documents.tables import Document
from backend.jobs.tables import ModelState
from backend.library.tables import Version
from backend.runtime import Runtime
from backend.settings import Misconfigured, Settings
from backend.voices import Voice
from meditation.audio.codec import LEAD_FRAMES, PADDING_FRAMES
from meditation.audio.frames import SILENCE, frames_in
from meditation.pace import Pace, seconds_to_say
from worker.promoted import Promoted
from worker.studio import Studio
from worker.workshop import Workshop

# Named one by one, so that no database, bucket, broker or alert of the operator's is ever reached.
BORROWED = {
    "cache_dir",
    "model",
    "model_url",
    "model_key",
    "model_budget",
    "fallback_model",
    "fallback_model_url",
    "fallback_model_key",
    "daily_tokens",
    "daily_dollars",
    "approved_only",
    "approved_words_only",
}
# Nobody is listening, so nothing is gained by giving up on a slow model.
MODEL_SECONDS = 600.0


class SilentStudio(Studio):
    """Silence as long as the sentence is estimated to be. None of it reaches the clip cache."""

    def clip(self, text: str, voice: Voice, pace: Pace, due: float) -> bytes:
        return SILENCE * (frames_in(seconds_to_say(text, pace)) + LEAD_FRAMES + PADDING_FRAMES)

    library_clip = clip


def _settings(theirs: Settings, data_dir: Path) -> Settings:
    given = {name: getattr(theirs, name) for name in BORROWED}
    # Constructed, since validating would read the environment again.
    return Settings.model_construct(
        data_dir=data_dir, rate_limits=False, model_timeout=MODEL_SECONDS, **given
    )


def _copy_library(live: Runtime, runtime: Runtime) -> None:
    with live.transaction() as theirs, runtime.transaction() as db:
        db.exec(delete(Version))
        for version in theirs.exec(select(Version)):
            db.add(Version(**version.model_dump(exclude={"author_id"}, warnings=False)))
        db.add_all(Document(**each.model_dump()) for each in theirs.exec(select(Document)))


@contextmanager
def rehearsal(live: Runtime) -> Iterator[Workshop]:
    with tempfile.TemporaryDirectory(prefix="zafu-personas-") as folder:
        runtime = Runtime(_settings(live.settings, Path(folder)), publishes=False)
        _copy_library(live, runtime)
        runtime.load_triage()
        runtime.load_meaning()
        shop = Workshop(runtime)
        shop.studio = SilentStudio(runtime.cache, shop.cpu)
        shop.models.promoted = Promoted(live)
        try:
            shop.models.bring_up()
            if shop.models.trouble or shop.models.state == ModelState.UNAVAILABLE:
                raise Misconfigured(f"the language model is not available: {shop.models.trouble}")
            yield shop
        finally:
            shop.models.stop()
            runtime.engine.dispose()
