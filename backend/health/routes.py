from fastapi import APIRouter
from pydantic import BaseModel
from sqlalchemy.exc import DBAPIError

from backend.dependencies import AppRuntime
from backend.jobs.kinds import JobKind
from backend.jobs.service import live_workers
from backend.jobs.tables import ModelState
from backend.problems import Problem

router = APIRouter(tags=["health"])


class Health(BaseModel):
    status: str = "ok"


class Readiness(Health):
    model: ModelState
    """Sessions are served in every state, from the library unless it is `ready` or `loading`."""


def _not_ready(cause: str) -> Problem:
    return Problem(503, "not_ready", cause, headers={"Retry-After": "1"})


@router.get("/healthz")
async def check_alive() -> Health:
    """200 while the API runs."""
    return Health()


@router.get("/readyz")
def check_ready(runtime: AppRuntime) -> Readiness:
    """200 when the database answers and a worker that speaks is alive."""
    try:
        with runtime.transaction() as db:
            speakers, states = live_workers(db, JobKind.RENDER), live_workers(db)
    except DBAPIError:
        raise _not_ready("The database does not answer.") from None
    if not speakers:
        raise _not_ready("No worker is running yet.")
    if not states:
        is_off = runtime.settings.model == "none"
        return Readiness(model=ModelState.NONE if is_off else ModelState.UNAVAILABLE)
    return Readiness(model=ModelState.READY if ModelState.READY in states else states[0])
