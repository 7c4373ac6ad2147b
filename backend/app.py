"""The HTTP application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

import anyio
from fastapi import Depends, FastAPI, Response

from backend import middleware
from backend.accounts.credential_routes import router as credential
from backend.accounts.routes import router as accounts
from backend.app_versions import require_a_recent_app
from backend.catalog.routes import router as catalog
from backend.consents.routes import router as consents
from backend.contract import document
from backend.dashboard import site as dashboard
from backend.documents.routes import notes_router as notes
from backend.documents.routes import router as documents
from backend.events.routes import router as events
from backend.experiences.routes import router as experiences
from backend.feedback.routes import router as feedback
from backend.flags.routes import router as flags
from backend.health.routes import router as health
from backend.home.routes import router as home
from backend.library.routes import router as library
from backend.library.work_routes import router as library_work
from backend.media.recent import RecentAudio
from backend.media.routes import router as media
from backend.memories.routes import router as memories
from backend.ownership.routes import router as ownership
from backend.plans.routes import router as plans
from backend.practice.routes import router as practice
from backend.questionnaires.routes import router as questionnaires
from backend.ratings.blind_routes import router as blind_ratings
from backend.ratings.routes import router as ratings
from backend.recommendations.routes import router as recommendations
from backend.reflections.routes import router as reflections
from backend.reminders.routes import router as reminders
from backend.runtime import Runtime
from backend.safety.doors import check_doors
from backend.safety.routes import router as support
from backend.sessions.history_routes import router as history
from backend.sessions.routes import router as sessions
from backend.simulations.routes import router as simulations
from backend.sounds.routes import router as sounds
from backend.staff.routes import router as staff
from backend.studies.routes import router as studies
from backend.studies.staff_routes import router as study_work
from backend.webapp.routes import router as webapp

RETRY_LOADING_AFTER = 60.0
NEW_WORK_AT_ONCE = 4
FOR_APPS = (
    health,
    accounts,
    credential,
    consents,
    ownership,
    home,
    catalog,
    sessions,
    history,
    practice,
    reminders,
    media,
    events,
    support,
    feedback,
    reflections,
    memories,
    notes,
    sounds,
    questionnaires,
    recommendations,
    plans,
    experiences,
    studies,
)
FOR_STAFF = (
    flags,
    staff,
    library,
    library_work,
    ratings,
    blind_ratings,
    documents,
    study_work,
    simulations,
)
ROUTERS = (*FOR_APPS, *FOR_STAFF, *dashboard.ROUTERS, webapp)
check_doors(ROUTERS)


@cache
def openapi_text() -> str:
    return document.as_text(document.build(ROUTERS))


def get_openapi() -> Response:
    """FastAPI's own route would hold up the event loop for the second that this takes at first."""
    return Response(openapi_text(), media_type="application/json")


def create_app(runtime: Runtime) -> FastAPI:
    async def keep_loading() -> None:
        while runtime.meaning is None:
            await anyio.sleep(RETRY_LOADING_AFTER)
            await anyio.to_thread.run_sync(runtime.load_understanding, abandon_on_cancel=True)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        runtime.load_understanding()
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(keep_loading)
            yield
            tasks.cancel_scope.cancel()

    # With no `openapi_url` there are no /docs either, which load scripts from a third party.
    app = FastAPI(lifespan=lifespan, dependencies=[Depends(require_a_recent_app)], openapi_url=None)
    app.add_api_route("/openapi.json", get_openapi, include_in_schema=False)
    app.state.runtime = runtime
    app.state.recent_audio = RecentAudio()
    app.state.turns = anyio.Semaphore(NEW_WORK_AT_ONCE)
    middleware.install(app)
    for router in ROUTERS:
        app.include_router(router)
    return app
