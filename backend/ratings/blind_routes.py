from fastapi import APIRouter
from sqlmodel import select

from backend.dependencies import AppRuntime
from backend.paging import Cursor, Limit, Page, newest_first
from backend.ratings import blind
from backend.ratings.blind_schemas import BlindScriptPublic, RatingRoundPublic, RatingRoundSummary
from backend.ratings.schemas import RatingCreate
from backend.ratings.tables import RatingRound
from backend.staff.access import Admin, Member

router = APIRouter(prefix="/v1/review", tags=["review"])


@router.get("/rating-rounds")
def list_rating_rounds(
    runtime: AppRuntime, member: Member, cursor: Cursor = None, limit: Limit = 50
) -> Page[RatingRoundSummary]:
    """What `zafu eval personas --queue` has queued, the newest first."""
    with runtime.transaction() as db:
        rows, next_cursor = newest_first(db, select(RatingRound), "number", cursor, limit)
        return Page(items=[blind.summary(db, member, row) for row in rows], next_cursor=next_cursor)


@router.get("/rating-rounds/{round_id}")
def get_rating_round(runtime: AppRuntime, member: Member, round_id: str) -> RatingRoundPublic:
    """Its scripts, and once it is closed, the ratings by arm."""
    with runtime.transaction() as db:
        return blind.present_round(db, runtime, member, round_id)


@router.post("/rating-rounds/{round_id}/close")
def close_rating_round(runtime: AppRuntime, admin: Admin, round_id: str) -> RatingRoundPublic:
    """End the rating for everyone, and show the arms. It cannot be undone."""
    with runtime.transaction() as db:
        blind.close(db, admin, round_id)
    return get_rating_round(runtime, admin, round_id)


@router.get("/blind-scripts/{blind_script_id}")
def get_blind_script(
    runtime: AppRuntime, member: Member, blind_script_id: str
) -> BlindScriptPublic:
    """A persona's script, with nothing to say what made it."""
    with runtime.transaction() as db:
        return blind.present_script(db, runtime, member, blind.get_script(db, blind_script_id))


@router.put("/blind-scripts/{blind_script_id}/rating")
def rate_blind_script(
    runtime: AppRuntime, member: Member, blind_script_id: str, body: RatingCreate
) -> BlindScriptPublic:
    """Give or change your own rating, while its round is open."""
    with runtime.transaction() as db:
        blind.rate(db, member, blind.get_script(db, blind_script_id), body)
    return get_blind_script(runtime, member, blind_script_id)
