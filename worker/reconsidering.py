"""The opinion job: ask the model about a note, and only then let it write for the session."""

import time
from dataclasses import replace

import structlog

from agents.models.endpoint import Deadline, ModelFailed, TooLate
from agents.triage.verdict import Verdict
from backend.jobs.kinds import JobKind
from backend.jobs.service import enqueue
from backend.sessions.escalating import escalate
from backend.sessions.sitting import find, lock
from backend.sessions.tables import Fallback
from worker.personalizing import settle
from worker.workshop import Workshop

log = structlog.get_logger(__name__)

# A late opinion still raises a flag, so this outlasts any window.
PATIENCE = 300.0
MOST_ATTEMPTS = 8


def retry_in(attempts: int) -> float:
    return min(2.0**attempts, 60)


def reconsider(shop: Workshop, session_id: str) -> None:
    runtime = shop.runtime
    with runtime.transaction() as db:
        sitting = find(db, runtime, session_id)
    if sitting is None or sitting.details.reconsidered:
        return
    if not shop.opining.acquire(blocking=False):
        raise ModelFailed("too many opinions are being asked for")
    try:
        verdict = opinion_on(shop, sitting.details.note, PATIENCE)
    except ModelFailed:
        # The session need not wait, though the job goes on trying for the sake of a flag.
        give_up(shop, session_id)
        raise
    finally:
        shop.opining.release()
    log.info("second opinion", risk=verdict.level.name.lower())
    with runtime.transaction() as db:
        sitting = lock(db, runtime, session_id)
        if sitting is None or (details := sitting.details).reconsidered:
            return
        details.reconsidered = True
        sitting.row.details = sitting.key.seal(details)
        if verdict.level > details.level:
            escalate(db, runtime, sitting, replace(verdict, marks=details.marks))
        elif details.listener:
            enqueue(db, JobKind.PERSONALIZE, session_id)


def give_up(shop: Workshop, session_id: str) -> None:
    """With no opinion, the model writes nothing."""
    settle(shop, session_id, Fallback.UNAVAILABLE)


def opinion_on(shop: Workshop, note: str, seconds: float) -> Verdict:
    deadline = Deadline(time.time() + seconds)
    shop.models.wait_while_loading(deadline)
    for endpoint in shop.models.endpoints if shop.models.state == "ready" else ():
        from agents import second_opinion

        try:
            with shop.model_turn(endpoint, "second_opinion", 0, deadline):
                return second_opinion.opinion_of(note, endpoint, deadline)
        except (ModelFailed, TooLate) as failure:
            log.warning("model failed", model=shop.models.name_of(endpoint), cause=str(failure))
    raise ModelFailed("no model gave an opinion")
