"""Draw an exercise's pictures before their modules are shown, since a shown one never changes."""

import time
from functools import partial

import structlog

from agents.models.endpoint import Endpoint, ModelFailed
from backend.experiences import showing
from backend.experiences.sealed import Picture
from backend.experiences.stored import Experience, changing, find
from backend.problems import Problem
from backend.sessions.tables import Status
from backend.spending import service as spending
from backend.uploads.cleaning import clean
from meditation.exercises.library import interventions
from meditation.exercises.modules import Heading, Storyboard
from worker.workshop import Workshop

log = structlog.get_logger(__name__)


def illustrate(shop: Workshop, experience_id: str) -> None:
    """Shows the modules in order, each as soon as it has its pictures."""
    runtime, drawn = shop.runtime, dict[str, bytes]()
    while runtime.settings.image_model:
        with runtime.transaction() as db:
            found = find(db, runtime, experience_id)
        if found is None or found.row.status != Status.RENDERING:
            return
        index, scenes = found.exercise.shown, _scenes(found)
        for scene in scenes:
            if not (picture := drawn.get(scene) or _draw(shop, found, scene)):
                return
            drawn[scene] = picture
        with runtime.transaction() as db, changing(db, runtime, experience_id) as latest:
            if (latest.row.status, latest.exercise.shown) == (Status.RENDERING, index):
                keep = partial(runtime.store.keep_personal, user_id=found.user.id, key=found.key)
                latest.exercise.pictures[index] = [
                    Picture(file=keep(drawn[scene]), alt=scene) for scene in scenes
                ]
                showing.show(latest, index + 1)


def _scenes(found: Experience) -> tuple[str, ...]:
    """Those of the next module. They are the library's, so no prompt holds a user's words."""
    exercise = found.exercise
    module = exercise.modules[exercise.shown]
    scenes = interventions()[exercise.approach.id].scenes if exercise.approach else ()
    if isinstance(module, Storyboard):
        return scenes[: len(module.cards)]
    return scenes[-1:] if isinstance(module, Heading) else ()


def _draw(shop: Workshop, found: Experience, scene: str) -> bytes | None:
    from agents.composing.pictures import draw

    runtime, settings = shop.runtime, shop.runtime.settings
    left = showing.due_at(found, found.exercise.shown).timestamp() - time.time()
    with runtime.transaction() as db:
        if left <= 0 or spending.is_capped(db, runtime, found.user.id):
            return None
    model = settings.image_model or ""
    endpoint = Endpoint(
        model,
        settings.image_model_url,
        settings.image_model_key.get_secret_value() if settings.image_model_key else None,
        timeout=min(left, settings.model_timeout),
        meter=partial(spending.record, runtime, found.user.id, model),
    )
    try:
        cleaned = clean(draw(scene, endpoint))
    except (ModelFailed, Problem) as failure:
        log.warning("image model failed", model=endpoint.model, cause=str(failure))
        return None
    return cleaned.content if cleaned.kind == "photo" else None
