from typing import Annotated

from fastapi import APIRouter, Path, Response
from sqlmodel import select

from agents.simulation.figures import DialogueFigures, figures_of
from agents.simulation.profiles import shipped
from backend.dependencies import AppRuntime, IdempotencyKey
from backend.paging import Cursor, Limit, Page, newest_first
from backend.rates import Rate
from backend.simulations import service
from backend.simulations.casting import cast_for
from backend.simulations.schemas import SimulationCreate, SimulationProfile, SimulationPublic
from backend.simulations.tables import Batch, BatchStatus
from backend.staff.access import Member, id_for
from backend.staff.service import audit, names

router = APIRouter(prefix="/v1/research/simulations", tags=["research"])

JSON_LINES = "application/x-ndjson"
SimulationId = Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{1,60}$")]


@router.get("/profiles")
def list_simulation_profiles(_member: Member) -> Page[SimulationProfile]:
    """The invented clients that Zafu ships."""
    items = [SimulationProfile(id=each.id, about=each.about) for each in shipped().values()]
    return Page(items=items, next_cursor=None)


@router.post("", status_code=202)
def create_simulation(
    runtime: AppRuntime,
    member: Member,
    body: SimulationCreate,
    idempotency_key: IdempotencyKey = None,
) -> SimulationPublic:
    """Have a batch of synthetic dialogues written. Poll it until it is `done`."""
    runtime.rates.count(Rate.STAFF_WORK, member.id)
    cast = cast_for(runtime, body)
    request = body.model_copy(
        update={"own_profiles": [], "profiles": [each.id for each in cast.profiles]}
    )
    batch_id = id_for(runtime, member, idempotency_key, request)
    with runtime.transaction() as db:
        batch = service.create(db, batch_id, member.id, body, cast)
        audit(db, member, "simulation.create", [batch.id])
        return service.present(batch, names(db))


@router.get("")
def list_simulations(
    runtime: AppRuntime, _member: Member, cursor: Cursor = None, limit: Limit = 50
) -> Page[SimulationPublic]:
    """Those of all staff, the newest first."""
    with runtime.transaction() as db:
        every = select(Batch).where(service.BY_STAFF)
        rows, next_cursor = newest_first(db, every, "number", cursor, limit)
        staff = names(db)
    return Page(items=[service.present(row, staff) for row in rows], next_cursor=next_cursor)


@router.get("/{simulation_id}")
def get_simulation(
    runtime: AppRuntime, _member: Member, simulation_id: SimulationId
) -> SimulationPublic:
    """How far it has come."""
    with runtime.transaction() as db:
        return service.present(service.of_staff(db, simulation_id), names(db))


@router.post("/{simulation_id}/cancel")
def cancel_simulation(
    runtime: AppRuntime, member: Member, simulation_id: SimulationId
) -> SimulationPublic:
    """What is written is kept."""
    with runtime.transaction() as db:
        if service.stop(db, service.of_staff(db, simulation_id).id, BatchStatus.CANCELLED):
            audit(db, member, "simulation.cancel", [simulation_id])
    return get_simulation(runtime, member, simulation_id)


@router.post("/{simulation_id}/resume")
def resume_simulation(
    runtime: AppRuntime, member: Member, simulation_id: SimulationId
) -> SimulationPublic:
    """Go on with one that was cancelled or has failed."""
    runtime.rates.count(Rate.STAFF_WORK, member.id)
    with runtime.transaction() as db:
        if service.resume(db, service.of_staff(db, simulation_id).id):
            audit(db, member, "simulation.resume", [simulation_id])
    return get_simulation(runtime, member, simulation_id)


@router.get(
    "/{simulation_id}/dialogues",
    response_class=Response,
    responses={200: {"content": {JSON_LINES: {}}}},
)
def download_simulation(
    runtime: AppRuntime, member: Member, simulation_id: SimulationId
) -> Response:
    """JSON Lines: one line for each dialogue that is whole so far."""
    runtime.rates.count(Rate.STAFF_WORK, member.id)
    with runtime.transaction() as db:
        content = service.as_json_lines(db, service.of_staff(db, simulation_id))
        audit(db, member, "simulation.download", [simulation_id])
    headers = {"Content-Disposition": f'attachment; filename="synthetic-{simulation_id}.jsonl"'}
    return Response(content, media_type=JSON_LINES, headers=headers)


@router.get("/{simulation_id}/figures")
def get_simulation_figures(
    runtime: AppRuntime, member: Member, simulation_id: SimulationId
) -> DialogueFigures:
    """Of the dialogues that are whole so far, beside those of real counsellors."""
    runtime.rates.count(Rate.STAFF_WORK, member.id)
    with runtime.transaction() as db:
        dialogues = service.dialogues_of(db, service.of_staff(db, simulation_id))
    return figures_of(dialogues)


@router.delete("/{simulation_id}", status_code=204)
def delete_simulation(runtime: AppRuntime, member: Member, simulation_id: SimulationId) -> None:
    """With its profiles and dialogues. Any work on it stops."""
    with runtime.transaction() as db:
        service.discard(db, service.of_staff(db, simulation_id).id)
        audit(db, member, "simulation.delete", [simulation_id])
