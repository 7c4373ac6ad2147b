"""The state of the whole install, read from SQL at each scrape. Only the beat reports it."""

from collections.abc import Iterator
from datetime import datetime

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from sqlalchemy.exc import SQLAlchemyError
from sqlmodel import func, select

from backend.database import Db, now
from backend.flags.tables import Flag, FlagStatus
from backend.jobs.kinds import JobKind
from backend.jobs.service import live_workers
from backend.jobs.tables import Job
from backend.overload import waiting_for_sound
from backend.runtime import Runtime


def _age(oldest: datetime | None) -> float:
    return (now() - oldest).total_seconds() if oldest else 0.0


def _gauges(db: Db) -> Iterator[GaugeMetricFamily]:
    owed = GaugeMetricFamily("zafu_jobs_owed", "Jobs waiting or running.", labels=["kind"])
    age = GaugeMetricFamily(
        "zafu_queue_age_seconds", "Age of the oldest job that no worker holds.", labels=["kind"]
    )
    workers = GaugeMetricFamily("zafu_workers", "Living workers on a queue.", labels=["kind"])
    oldest = func.min(Job.created_at).filter(func.coalesce(Job.lease, "") == "")
    rows = db.exec(select(Job.kind, func.count(), oldest).group_by(Job.kind))
    by_kind = {kind: (count, since) for kind, count, since in rows}
    for kind in JobKind:
        count, since = by_kind.get(kind, (0, None))
        owed.add_metric([kind], count)
        age.add_metric([kind], _age(since))
        workers.add_metric([kind], len(live_workers(db, kind)))
    yield from (owed, age, workers)

    unread = select(func.count(), func.min(Flag.created_at)).where(Flag.status == FlagStatus.OPEN)
    count, since = db.exec(unread).one()
    yield GaugeMetricFamily("zafu_open_flags", "Flags that nobody has acknowledged.", count)
    yield GaugeMetricFamily("zafu_open_flag_age_seconds", "Age of the oldest.", _age(since))
    yield GaugeMetricFamily(
        "zafu_sessions_waiting", "Sessions with a due window unfilled.", waiting_for_sound(db)
    )


class Gauges(Collector):
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    def collect(self) -> Iterator[GaugeMetricFamily]:
        try:
            with self._runtime.transaction() as db:
                gauges = list(_gauges(db))
        except SQLAlchemyError:
            gauges = []
        yield GaugeMetricFamily("zafu_database_up", "1 if the database answered.", bool(gauges))
        yield from gauges
