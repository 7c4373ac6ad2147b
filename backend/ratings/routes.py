from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from sqlmodel import col, select

from backend.dependencies import AppRuntime, IdempotencyKey
from backend.library.work_routes import M4A
from backend.locks import hold_name
from backend.media.ranges import respond
from backend.paging import Cursor, Limit, Page, newest_first
from backend.rates import Rate
from backend.ratings import comparing, reading, samples
from backend.ratings.schemas import (
    Average,
    ChoiceCreate,
    ComparisonPublic,
    ComparisonSummary,
    Persona,
    RatingCreate,
    SampleCreate,
    SessionReview,
    SessionSummary,
    Side,
)
from backend.ratings.tables import Choice, Comparison, Sample
from backend.runtime import Runtime
from backend.sessions.expiry import open_session
from backend.sessions.recalls import heed_recalls
from backend.sessions.sitting import lock
from backend.sessions.tables import SessionRow
from backend.staff.access import Member, Teacher, id_for

router = APIRouter(prefix="/v1/review", tags=["review"])

TimeCursor = Annotated[str | None, Query(pattern=r"^[0-9]{1,16}$")]


@router.get("/personas")
def list_personas(_member: Member) -> Page[Persona]:
    """The invented listeners that samples are made for."""
    return Page(items=list(samples.personas().values()), next_cursor=None)


@router.post("/samples", status_code=201)
def create_sample(
    runtime: AppRuntime, member: Member, body: SampleCreate, idempotency_key: IdempotencyKey = None
) -> SessionReview:
    """Preview a session for a persona, from any version or from the library as it stands."""
    runtime.rates.count(Rate.STAFF_WORK, member.id)
    session_id = id_for(runtime, member, idempotency_key, body)
    with runtime.transaction() as db:
        ready = samples.planned(runtime, samples.recipe_for(db, runtime, body))
        hold_name(db, session_id)
        if not lock(db, runtime, session_id):
            samples.make(db, runtime, member, session_id, ready)
    return review_session(runtime, member, session_id)


@router.get("/samples")
def list_samples(
    runtime: AppRuntime, member: Member, cursor: Cursor = None, limit: Limit = 50
) -> Page[SessionSummary]:
    """The newest first, without those in blind comparisons."""
    with runtime.transaction() as db:
        query = select(Sample).where(~col(Sample.blind))
        found, next_cursor = newest_first(db, query, "number", cursor, limit)
        rows = [db.get_one(SessionRow, sample.session_id) for sample in found]
        return Page(items=reading.summaries(db, member, rows), next_cursor=next_cursor)


@router.get("/sessions")
def list_shared_sessions(
    runtime: AppRuntime, teacher: Teacher, cursor: TimeCursor = None, limit: Limit = 50
) -> Page[SessionSummary]:
    """Real users' sessions, for as long as they choose to share them."""
    with runtime.transaction() as db:
        rows, next_cursor = reading.shared(db, cursor, limit)
        return Page(items=reading.summaries(db, teacher, rows), next_cursor=next_cursor)


@router.get("/sessions/{session_id}")
def review_session(runtime: AppRuntime, member: Member, session_id: str) -> SessionReview:
    """A sample, or a session that its user shares."""
    heed_recalls(runtime, session_id)
    with runtime.transaction() as db:
        shown = reading.review(
            db, member, reading.readable(db, runtime, member, session_id, "read")
        )
    open_session(runtime, session_id)
    return shown


@router.get("/sessions/{session_id}/session.m4a", response_class=Response, responses=M4A)
def hear_session(
    request: Request, runtime: AppRuntime, member: Member, session_id: str
) -> Response:
    """There is no signed link, since one would outlast the user's consent."""
    heed_recalls(runtime, session_id)
    with runtime.transaction() as db:
        audio = reading.audio(
            db, runtime, reading.readable(db, runtime, member, session_id, "hear")
        )
    return respond(request, audio, "audio/mp4")


@router.put("/sessions/{session_id}/rating")
def rate_session(
    runtime: AppRuntime, member: Member, session_id: str, body: RatingCreate
) -> SessionReview:
    """Give or change your own rating."""
    heed_recalls(runtime, session_id)
    with runtime.transaction() as db:
        lock(db, runtime, session_id)
        sitting = reading.readable(db, runtime, member, session_id, "rate")
        reading.rate(db, member, sitting, body)
        return reading.review(db, member, sitting)


@router.get("/ratings")
def list_averages(runtime: AppRuntime, _member: Member) -> Page[Average]:
    """The mean ratings of each version's sessions."""
    with runtime.transaction() as db:
        return Page(items=reading.averages(db), next_cursor=None)


@router.post("/comparisons", status_code=201)
def create_comparison(
    runtime: AppRuntime, member: Member, body: SampleCreate, idempotency_key: IdempotencyKey = None
) -> ComparisonPublic:
    """A version against the one in use, or with no version, the model against the library."""
    runtime.rates.count(Rate.STAFF_WORK, member.id)
    comparison_id = id_for(runtime, member, idempotency_key, body)
    with runtime.transaction() as db:
        comparing.create(db, runtime, member, comparison_id, body)
    return get_comparison(runtime, member, comparison_id)


@router.get("/comparisons")
def list_comparisons(
    runtime: AppRuntime, member: Member, cursor: Cursor = None, limit: Limit = 50
) -> Page[ComparisonSummary]:
    """The newest first."""
    with runtime.transaction() as db:
        rows, next_cursor = newest_first(db, select(Comparison), "number", cursor, limit)
        chosen = set(db.exec(select(Choice.comparison_id).where(Choice.staff_id == member.id)))
    items = [ComparisonSummary(**row.model_dump(), chosen=row.id in chosen) for row in rows]
    return Page(items=items, next_cursor=next_cursor)


def _heeding_recalls(runtime: Runtime, comparison_id: str) -> Comparison:
    with runtime.transaction() as db:
        comparison = comparing.get_comparison(db, comparison_id)
    for session_id in (comparison.tried_id, comparison.usual_id):
        heed_recalls(runtime, session_id)
    return comparison


@router.get("/comparisons/{comparison_id}")
def get_comparison(runtime: AppRuntime, member: Member, comparison_id: str) -> ComparisonPublic:
    """Both sides, which are blind until you have chosen."""
    comparison = _heeding_recalls(runtime, comparison_id)
    with runtime.transaction() as db:
        return comparing.present(db, runtime, member, comparison)


@router.get("/comparisons/{comparison_id}/{side}.m4a", response_class=Response, responses=M4A)
def hear_side(
    request: Request, runtime: AppRuntime, member: Member, comparison_id: str, side: Side
) -> Response:
    """One side's audio, once both are ready."""
    comparison = _heeding_recalls(runtime, comparison_id)
    with runtime.transaction() as db:
        comparing.must_be_ready(both := comparing.sides(db, runtime, member, comparison))
        return respond(request, reading.audio(db, runtime, both[side]), "audio/mp4")


@router.put("/comparisons/{comparison_id}/choice")
def choose_side(
    runtime: AppRuntime, member: Member, comparison_id: str, body: ChoiceCreate
) -> ComparisonPublic:
    """The answer says which was which, so a choice cannot be changed."""
    with runtime.transaction() as db:
        comparing.choose(db, runtime, member, comparison_id, body)
    return get_comparison(runtime, member, comparison_id)
