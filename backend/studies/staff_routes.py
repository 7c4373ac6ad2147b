from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from sqlalchemy.exc import IntegrityError
from sqlmodel import select

from backend.dependencies import AppRuntime, IdempotencyKey
from backend.paging import Cursor, Limit, Page, newest_first
from backend.problems import Problem
from backend.rates import Rate
from backend.staff.access import Admin, Member, id_for
from backend.staff.service import audit
from backend.staff.tables import Role, Staff
from backend.studies import service
from backend.studies.analysis import analyse
from backend.studies.design import StudyDesign, design_of
from backend.studies.gathering import gather
from backend.studies.schemas import StudyClosing, StudyPublic, StudyResults
from backend.studies.spreadsheets import SHEETS, Sheet, as_csv
from backend.studies.tables import StudyRow

router = APIRouter(prefix="/v1/research/studies", tags=["research"])


async def _overseer(member: Member) -> Staff:
    """A clinician watches for harm, so sees the results too."""
    if member.role not in (Role.ADMIN, Role.CLINICIAN):
        raise Problem(403, "wrong_role", "This needs the admin or clinician role.")
    return member


Overseer = Annotated[Staff, Depends(_overseer)]


@router.get("")
def list_studies(
    runtime: AppRuntime, _member: Overseer, cursor: Cursor = None, limit: Limit = 50
) -> Page[StudyPublic]:
    """The newest first."""
    with runtime.transaction() as db:
        rows, next_cursor = newest_first(db, select(StudyRow), "number", cursor, limit)
    return Page(items=list(map(service.present, rows)), next_cursor=next_cursor)


@router.post("", status_code=201)
def create_study(
    runtime: AppRuntime, admin: Admin, body: StudyDesign, idempotency_key: IdempotencyKey = None
) -> StudyPublic:
    """A draft, which no user sees."""
    runtime.rates.count(Rate.STAFF_WORK, admin.id)
    study_id = id_for(runtime, admin, idempotency_key, body)
    # The id is taken only if this is a repeat.
    with suppress(IntegrityError), runtime.transaction() as db:
        db.add(StudyRow(id=study_id, design=service.as_stored(runtime, body)))
        audit(db, admin, "study.create", [study_id])
    return get_study(runtime, admin, study_id)


@router.get("/{study_id}")
def get_study(runtime: AppRuntime, _member: Overseer, study_id: str) -> StudyPublic:
    """Its design and state."""
    with runtime.transaction() as db:
        return service.present(service.find(db, study_id))


@router.put("/{study_id}")
def redesign_study(
    runtime: AppRuntime, admin: Admin, study_id: str, body: StudyDesign
) -> StudyPublic:
    """Replace a draft's design. With no seed, it keeps the one that it has."""
    with runtime.transaction() as db:
        study = service.draft(db, study_id)
        study.design = service.as_stored(runtime, body, design_of(study).seed)
        audit(db, admin, "study.redesign", [study.id])
    return service.present(study)


@router.delete("/{study_id}", status_code=204)
def delete_study(runtime: AppRuntime, admin: Admin, study_id: str) -> None:
    """Only a draft."""
    with runtime.transaction() as db:
        db.delete(service.draft(db, study_id))
        audit(db, admin, "study.delete", [study_id])


@router.post("/{study_id}/open")
def open_study(runtime: AppRuntime, admin: Admin, study_id: str) -> StudyPublic:
    """Offer it to every user. Its design can no longer change."""
    with runtime.transaction() as db:
        service.open_(runtime, study := service.lock(db, study_id))
        audit(db, admin, "study.open", [study.id])
    return service.present(study)


@router.post("/{study_id}/close")
def close_study(
    runtime: AppRuntime, admin: Admin, study_id: str, body: StudyClosing | None = None
) -> StudyPublic:
    """Take nobody else. A closed study can still be stopped."""
    stop = bool(body and body.stop)
    with runtime.transaction() as db:
        service.close(db, study := service.lock(db, study_id), stop=stop)
        audit(db, admin, "study.stop" if stop else "study.close", [study.id])
    return service.present(study)


@router.get("/{study_id}/results")
def get_study_results(runtime: AppRuntime, member: Overseer, study_id: str) -> StudyResults:
    """Each outcome by arm as it stands now, with intervals and tests."""
    runtime.rates.count(Rate.STAFF_WORK, member.id)
    with runtime.transaction() as db:
        gathered = gather(db, runtime, service.find(db, study_id))
        audit(db, member, "study.results", [study_id])
    return analyse(gathered)


@router.get(
    "/{study_id}/{sheet}.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {"schema": {"type": "string"}}}}},
)
def export_study(runtime: AppRuntime, admin: Admin, study_id: str, sheet: Sheet) -> Response:
    """For admins alone: whoever reads flags or shared sessions could put a name to a row."""
    runtime.rates.count(Rate.STAFF_WORK, admin.id)
    with runtime.transaction() as db:
        gathered = gather(db, runtime, study := service.find(db, study_id))
        audit(db, admin, f"study.export.{sheet}", [study.id])
    headers = {
        "Content-Disposition": f'attachment; filename="study-{study.id[:8]}-{sheet}.csv"',
        "Cache-Control": "no-store",
    }
    return Response(as_csv(SHEETS[sheet](gathered)), media_type="text/csv", headers=headers)
