"""Run jobs under a lease. Every job is safe to run twice, so the lease only saves work."""

import threading
import time
from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

import structlog

from backend import metrics
from backend.database import Db, now
from backend.jobs import service as jobs
from backend.jobs.kinds import JobKind
from backend.jobs.tables import Job
from backend.outages import outage_in
from worker import (
    alerting,
    auditioning,
    composing,
    drafting,
    importing,
    mailing,
    personalizing,
    planning,
    recommending,
    reconsidering,
    rendering,
    replying,
    restoring,
    simulating,
)
from worker.workshop import Workshop

log = structlog.get_logger(__name__)

OUTAGE_RETRY_SECONDS, SLOWEST_RETRY_SECONDS, LONGEST_OUTAGE = 2.0, 30.0, timedelta(days=1)


class Handler(NamedTuple):
    run: Callable[[Workshop, str], None]
    give_up: Callable[[Workshop, str], None]
    most_attempts: int = 5
    retry_in: Callable[[int], float] = float
    """Seconds to wait, from the number of attempts made."""


HANDLERS = {
    JobKind.RENDER: Handler(rendering.render, rendering.give_up),
    JobKind.PERSONALIZE: Handler(personalizing.personalize, personalizing.give_up),
    JobKind.REPLY: Handler(replying.reply, replying.give_up, 2),
    JobKind.OPINION: Handler(
        reconsidering.reconsider,
        reconsidering.give_up,
        reconsidering.MOST_ATTEMPTS,
        reconsidering.retry_in,
    ),
    JobKind.ALERT: Handler(
        alerting.alert, alerting.give_up, alerting.MOST_ATTEMPTS, alerting.retry_in
    ),
    JobKind.DRAFT: Handler(drafting.draft, drafting.give_up, 3, lambda attempts: 20.0 * attempts),
    JobKind.AUDITION: Handler(auditioning.audition, lambda *_: None, 2),
    JobKind.RESTORE: Handler(restoring.restore, restoring.give_up),
    JobKind.MAIL: Handler(mailing.mail, mailing.give_up, mailing.MOST_ATTEMPTS, mailing.retry_in),
    JobKind.IMPORT: Handler(importing.read_in, importing.give_up),
    JobKind.RECOMMEND: Handler(recommending.recommend, recommending.give_up, 2),
    JobKind.PLAN: Handler(planning.plan, planning.give_up, 2),
    JobKind.COMPOSE: Handler(composing.compose, composing.give_up, 2),
    JobKind.SIMULATE: Handler(simulating.simulate, simulating.give_up),
}


def _outage_wait(age: timedelta) -> float:
    """Longer as it goes on, since each attempt may pay for a model's call before it fails."""
    return min(max(OUTAGE_RETRY_SECONDS, age.total_seconds() / 10), SLOWEST_RETRY_SECONDS)


class Runner:
    def __init__(self, shop: Workshop) -> None:
        self._shop, self._runtime = shop, shop.runtime
        self._lease_seconds = shop.runtime.settings.lease_seconds
        self._held: dict[str | None, Job] = {}
        self._lock = threading.Lock()

    def held(self) -> list[Job]:
        with self._lock:
            return list(self._held.values())

    def run(self, job_id: str) -> None:
        if self._runtime.stopping.is_set():
            return
        try:
            with self._runtime.transaction() as db:
                job = jobs.claim(db, job_id, self._lease_seconds)
            if job:
                self._hold(job)
        except Exception:
            log.exception("a job could not be taken or handed back", job_id=job_id)

    def _hold(self, job: Job) -> None:
        if job.attempts == 1:
            waited = (now() - job.created_at).total_seconds()
            metrics.JOB_WAIT_SECONDS.labels(job.kind).observe(waited)
        with self._lock:
            self._held[job.lease] = job
        try:
            with structlog.contextvars.bound_contextvars(job_id=job.id, job=job.kind):
                began, outcome = time.monotonic(), self._attempt(job)
                metrics.JOBS.labels(job.kind, outcome).inc()
                log.info("job ended", outcome=outcome, ms=round(1000 * (time.monotonic() - began)))
        finally:
            with self._lock:
                del self._held[job.lease]

    def _attempt(self, job: Job) -> str:
        handler = HANDLERS[job.kind]
        gives_up = job.attempts > handler.most_attempts
        try:
            (handler.give_up if gives_up else handler.run)(self._shop, job.subject_id)
        except Exception as error:
            log.exception("job failed", attempt=job.attempts)
            age = now() - job.created_at
            waits = bool(outage_in(error)) and age < LONGEST_OUTAGE
            retry_in = _outage_wait(age) if waits else handler.retry_in(job.attempts)
            self._record(lambda db: jobs.release(db, job, retry_in, counts=not waits))
            return "put_off" if waits else "failed"
        self._record(lambda db: jobs.complete(db, job))
        return "given_up" if gives_up else "done"

    def _record(self, ending: Callable[[Db], None]) -> None:
        """It outlasts an outage, which would otherwise cost an attempt or send a mail twice."""
        while True:
            try:
                with self._runtime.transaction() as db:
                    return ending(db)
            except Exception as error:
                log.warning("the end of a job could not be saved", cause=outage_in(error))
                if not outage_in(error) or self._runtime.stopping.wait(OUTAGE_RETRY_SECONDS):
                    raise

    def renew_leases(self, db: Db) -> None:
        if held := self.held():
            jobs.renew(db, held, self._lease_seconds)

    def release_all(self, db: Db) -> None:
        for job in self.held():
            jobs.release(db, job, retry_in=0, counts=False)
