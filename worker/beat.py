"""Upkeep on a timer. One beat is enough for an install, and a second does no harm.

It runs its chores itself. Celery's own beat would send them through the broker, and one of them is
to make up for a broker that has lost its messages.
"""

import threading
from collections.abc import Callable

import structlog

from backend.accounts.codes import forget_old
from backend.accounts.tokens import forget_expired
from backend.jobs.service import forget_dead_workers, republish_stale
from backend.ownership.erasing import discard_orphaned_files
from backend.plans.renewing import renew_due
from backend.runtime import Runtime
from backend.sessions.expiry import expire_old

log = structlog.get_logger(__name__)

SWEEP_SECONDS, TIDY_SECONDS = 2.0, 600


def every(seconds: float, work: Callable[[], None], stopping: threading.Event) -> None:
    while not stopping.is_set():
        try:
            work()
        except Exception:
            log.exception("upkeep failed")
        stopping.wait(seconds)


def sweep(runtime: Runtime) -> None:
    """Every worker does this too, so that no job is lost for want of a beat."""
    with runtime.transaction() as db:
        republish_stale(db)


def _forget(runtime: Runtime) -> None:
    with runtime.transaction() as db:
        forget_expired(db)
        forget_old(db)
        forget_dead_workers(db)
    runtime.broker.prune()


def tidy(runtime: Runtime) -> None:
    for chore in (_forget, discard_orphaned_files, expire_old, renew_due):
        try:
            chore(runtime)
        except Exception:
            log.exception("upkeep failed", chore=chore.__name__)


def run(runtime: Runtime, stopping: threading.Event) -> None:
    log.info("beat started")
    tidying = TIDY_SECONDS, lambda: tidy(runtime), stopping
    threading.Thread(target=every, args=tidying, daemon=True).start()
    every(SWEEP_SECONDS, lambda: sweep(runtime), stopping)
