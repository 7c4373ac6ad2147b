"""What becomes of a session when a risk is found after it has begun."""

from sqlmodel import select

from agents.triage.verdict import Level, Verdict
from backend.accounts.tables import User
from backend.database import Db
from backend.flags.raising import raise_late_flag
from backend.memories.store import forget_source
from backend.runtime import Runtime
from backend.safety.support import Support
from backend.sessions import windows
from backend.sessions.notices import notice
from backend.sessions.sitting import Sitting, announce, lock
from backend.sessions.tables import Fallback, SessionRow, Status
from backend.sessions.turning import turn_to_grounding


def escalate(db: Db, runtime: Runtime, sitting: Sitting, verdict: Verdict) -> None:
    """The session must be locked. No model has written for it, as none may before the opinion."""
    row, details = sitting.row, sitting.details
    user = db.get_one(User, row.user_id)
    details.support = raise_late_flag(db, runtime, user, row.id, details.note, verdict)
    details.level, details.listener = verdict.level, None
    windows.settle(db, row.id, Fallback.TRIAGE)
    forget_source(db, user.id, row.id, "note")

    status = row.status
    if status in (Status.RENDERING, Status.READY) and row.goal not in ("driving", "grounding"):
        turned = turn_to_grounding(db, runtime, sitting, Fallback.TRIAGE)
        details.notices += [notice("turned_to_grounding")] if turned == Status.RENDERING else []
        status = turned or status
    row.details = sitting.key.seal(details)
    announce(db, sitting, [("support", details.support)], status=status)
    if verdict.level == Level.CRISIS:
        warn_others(db, runtime, user.id, details.support)


def warn_others(db: Db, runtime: Runtime, user_id: str, support: Support) -> None:
    """A crisis stops the model in every session of the user's that is still being made."""
    unfinished = SessionRow.user_id == user_id, SessionRow.status == Status.RENDERING
    for session_id in db.exec(select(SessionRow.id).where(*unfinished)).all():
        sitting = lock(db, runtime, session_id)
        if sitting and (details := sitting.details).support != support:
            details.support = support
            sitting.row.details = sitting.key.seal(details)
            windows.settle(db, session_id, Fallback.TRIAGE)
            announce(db, sitting, [("support", support)])
