"""What a user may do with a past session."""

from functools import partial

from sqlmodel import col, delete, func, select

from agents.triage.verdict import Level
from backend.accounts.profile import stated_by
from backend.accounts.tables import User
from backend.database import Db, afterwards, now
from backend.events.tables import Event
from backend.feedback.service import keep_avoiding, made_worse
from backend.flags.raising import standing
from backend.memories.learning import stop_using_the_past
from backend.memories.store import forget_source
from backend.problems import Problem
from backend.runtime import Runtime
from backend.safety.support import Support
from backend.sessions.check_in import STATE_BY_GOAL, UNFIT_GOALS, UNSETTLING
from backend.sessions.presenting import script_of
from backend.sessions.schemas import AnotherCreate, SessionCreate
from backend.sessions.sitting import Sitting, windows_of
from backend.sessions.tables import SessionRow, Status
from backend.studies.arms import Treatment, part_of
from meditation.checks.practice import heeds
from meditation.pace import SHORTEST_MINUTES

MOST_FAVOURITES = 500


def mark_favourite(db: Db, row: SessionRow) -> None:
    marked = SessionRow.user_id == row.user_id, col(SessionRow.favourite_at).is_not(None)
    if not row.favourite_at:
        if db.exec(select(func.count()).where(*marked)).one() >= MOST_FAVOURITES:
            detail = f"An account may have {MOST_FAVOURITES} favourites. Remove one first."
            raise Problem(409, "too_many_favourites", detail)
        row.favourite_at = now()


def clear_for_replay(db: Db, runtime: Runtime, user: User, sitting: Sitting) -> Support | None:
    """Its words cannot change, so it is refused if they no longer suit. Gives today's support."""

    def refusal(reason: str) -> Problem:
        return Problem(409, "not_replayable", f"{reason} Another like it can be made.")

    row, limits = sitting.row, stated_by(runtime, user).limits
    if row.status not in (Status.READY, Status.RENDERING):
        raise refusal("This session was never finished, or has been withdrawn.")
    if not all(heeds(each.text, limits) for each in script_of(sitting, windows_of(db, row.id))):
        raise refusal("This session has something that you have since asked to leave out.")
    part = part_of(db, user.id)
    is_from_outside = part and (row.imported or row.created_at < part.agreed_at)
    if part and is_from_outside and part.treatment != Treatment.FULL and row.goal != "grounding":
        raise refusal("Sessions from before your study are paused until your part in it ends.")
    level, kinds = standing(db, runtime, user)
    if not level:
        return None
    goal = runtime.shelf.with_starters().goals.get(row.goal)
    if (
        row.technique in UNSETTLING
        or any(row.goal in UNFIT_GOALS.get(kind, ()) for kind in kinds)
        or (level == Level.CRISIS and not (goal and goal.outward))
    ):
        raise refusal("Something steadier would be kinder just now.")
    return runtime.support.for_earlier_risk(level, kinds, user.country)


def like(db: Db, runtime: Runtime, row: SessionRow, asked: AnotherCreate) -> SessionCreate:
    """Its settings without its note, a technique that made things worse, or what is retired."""
    library = runtime.library

    def offered(id_: str | None) -> str | None:
        template = library.by_id.get(id_ or "")
        return id_ if template and template.listed else None

    course = library.courses.get(offered(row.course) or "")
    if course and row.day and row.day <= len(course.days):
        chosen: dict[str, object] = {"course": course.id, "day": row.day}
    elif row.technique in library.scripts:
        chosen = {"script": offered(row.technique)}
    else:
        technique = None if row.technique in made_worse(db, row.user_id) else row.technique
        chosen = {
            "goal": row.goal if row.goal in STATE_BY_GOAL else offered(row.goal),
            "technique": offered(technique),
        }
    settings = SessionCreate(
        minutes=asked.minutes or max(row.seconds // 60, SHORTEST_MINUTES),
        guidance=row.guidance,
        voice=row.voice if row.voice in runtime.voices else None,
        pace=row.pace,
        bells=row.bells,
    )
    return settings.model_copy(update={**chosen, "note": asked.note})


def remove(db: Db, runtime: Runtime, user: User, sitting: Sitting) -> None:
    """The user and the session must be locked."""
    session_id = sitting.row.id
    contents = filter(None, map(sitting.content, windows_of(db, session_id)))
    for placed in (placed for content in contents for placed in content.clips):
        afterwards(db, partial(runtime.store.discard_personal, placed.clip))
    keep_avoiding(db, sitting.row)
    db.delete(sitting.row)
    db.exec(delete(Event).where(col(Event.subject_id) == session_id))
    forget_source(db, user.id, session_id, "note")
    forget_source(db, user.id, session_id, "feedback")
    stop_using_the_past(db, user)
