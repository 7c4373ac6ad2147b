"""Turn what a listener has not yet been sent into a grounding."""

from sqlmodel import col, select, update

from backend.accounts.profile import stated_by
from backend.accounts.tables import User
from backend.database import Db
from backend.jobs.kinds import JobKind
from backend.jobs.service import enqueue
from backend.locks import hold
from backend.runtime import Runtime
from backend.sessions import sources
from backend.sessions.sitting import Sitting, windows_of
from backend.sessions.tables import Fallback, Status, WindowRow
from meditation.pace import Pace
from meditation.regrounding import reground


def turn_to_grounding(db: Db, runtime: Runtime, sitting: Sitting, cause: Fallback) -> Status | None:
    """The session must be locked. Gives its next status, or None if all of it has been sent.

    With no grounding in use, or for a driver, the rest is withheld instead.
    """
    row, library = sitting.row, runtime.library
    # Serving a window takes no other lock.
    hold(db, select(WindowRow.number).where(WindowRow.session_id == row.id).order_by("number"))
    rest = [w for w in windows_of(db, row.id) if not w.served and sitting.plan(w).wordings]
    if not rest:
        return None
    unserved = update(WindowRow).where(col(WindowRow.session_id) == row.id, ~col(WindowRow.served))
    goal, asides = library.goals.get("grounding"), library.asides
    if goal is None or row.goal == "driving":
        db.exec(unserved.values(content=None))
        return Status.CANCELLED
    technique, turning = library.suiting(goal)[0], asides.passage("turning") if asides else None
    limits = stated_by(runtime, db.get_one(User, row.user_id)).limits
    plans = reground(
        [sitting.plan(w) for w in rest], goal, technique, Pace(row.pace), turning, limits
    )
    for window, plan in zip(rest, plans, strict=True):
        planned = {"plan": sitting.key.seal(plan), "fallback": cause if window.is_open else None}
        this = unserved.where(col(WindowRow.number) == window.number)
        db.exec(this.values(content=None, **planned))
    sources.record(db, row, [goal, technique, *filter(None, [asides])])
    enqueue(db, JobKind.RENDER, row.id)
    return Status.RENDERING
