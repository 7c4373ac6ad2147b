"""From a plan to a session's rows and jobs."""

from dataclasses import dataclass
from datetime import timedelta

from backend.accounts.tables import User
from backend.database import Db
from backend.jobs.kinds import JobKind
from backend.jobs.service import enqueue
from backend.retries import Retry
from backend.runtime import Runtime
from backend.safety.screening import Screening
from backend.sessions import sources
from backend.sessions.notices import notice
from backend.sessions.planning import Plan
from backend.sessions.sealed import Details
from backend.sessions.sitting import Sitting, announce
from backend.sessions.tables import (
    DUE_MARGIN,
    TOLD_TO_THE_LISTENER,
    Fallback,
    SessionRow,
    Status,
    WindowRow,
)
from meditation.audio.frames import seconds_in


@dataclass(frozen=True)
class Order:
    id: str
    user: User
    retry: Retry | None = None
    patience: float = 0.0
    """Seconds added to every deadline."""


def begin(
    db: Db,
    runtime: Runtime,
    order: Order,
    plan: Plan,
    screening: Screening,
    fallback: Fallback | None,
) -> None:
    opens = any(window.opening for window in plan.timeline.windows)
    told = [fallback] if opens and fallback in TOLD_TO_THE_LISTENER else []
    details = _details(plan, screening)
    details.listener = None if fallback else plan.listener
    details.reflection = None if fallback else plan.reflection
    details.cards = plan.cards
    details.notices = [notice(code) for code in (*plan.notices, *told)]
    sitting = _store(db, runtime, order, plan, details)
    sitting.row.course, sitting.row.day = plan.course, plan.day
    sources.record(db, sitting.row, plan.templates, anew=True)
    for number, window in enumerate(plan.timeline.windows):
        due_in = seconds_in(window.start) - DUE_MARGIN + order.patience
        db.add(
            WindowRow(
                session_id=order.id,
                number=number,
                start=window.start,
                frames=window.frames,
                is_open=window.opening is not None,
                due_at=sitting.row.created_at + timedelta(seconds=due_in),
                plan=sitting.key.seal(window),
                fallback=fallback if window.opening else None,
            )
        )
    enqueue(db, JobKind.RENDER, order.id)
    _open(db, sitting, Status.RENDERING)


def keep_for_support(
    db: Db, runtime: Runtime, order: Order, plan: Plan, screening: Screening
) -> None:
    """A session with no sound."""
    sitting = _store(db, runtime, order, plan, _details(plan, screening))
    sitting.row.seconds = 0
    _open(db, sitting, Status.SUPPORT)


def _details(plan: Plan, screening: Screening) -> Details:
    return Details(
        note=screening.text,
        mood=plan.mood,
        level=screening.own_level,
        marks=screening.marks,
        cautions=plan.cautions,
        support=screening.support,
    )


def _store(db: Db, runtime: Runtime, order: Order, plan: Plan, details: Details) -> Sitting:
    key, retry = runtime.keyring.unwrap(order.user.wrapped_key), order.retry
    row = SessionRow(
        id=order.id,
        user_id=order.user.id,
        idempotency_key=retry.key if retry else None,
        request_digest=retry.digest if retry else None,
        status=Status.RENDERING,
        goal=plan.goal,
        technique=plan.technique,
        guidance=plan.guidance,
        pace=plan.pace,
        voice=plan.voice,
        bells=plan.bells,
        seconds=plan.minutes * 60,
        review="starter",
        details=key.seal(details),
    )
    db.add(row)
    db.flush()
    return Sitting(row, key)


def _open(db: Db, sitting: Sitting, status: Status) -> None:
    support = sitting.details.support
    announce(db, sitting, [("support", support)] if support else [], status=status)
