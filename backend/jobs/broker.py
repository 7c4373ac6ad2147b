"""Celery's side of a job: a message that carries an id and nothing else."""

import sqlite3
from contextlib import closing

import structlog
from celery import Celery

from backend.jobs import polling
from backend.jobs.tables import Job

log = structlog.get_logger(__name__)

TASK = "zafu.run_job"
SQLITE = "sqla+sqlite:///"
REDIS_WAITS = {"socket_timeout": 2, "socket_connect_timeout": 2, "socket_keepalive": True}


class Broker:
    def __init__(self, url: str) -> None:
        self._file = url.removeprefix(SQLITE) if url.startswith(SQLITE) else None
        if self._file:
            polling.quicken()
        self.celery = Celery("zafu", broker=url, set_as_current=False)
        self.celery.conf.update(
            task_ignore_result=True,
            # The sweeper republishes a lost message, so a request never waits on a dead broker.
            task_publish_retry=False,
            broker_connection_timeout=2,
            broker_connection_retry_on_startup=True,
            broker_connection_max_retries=None,
            broker_transport_options={"max_retries": 0} | ({} if self._file else REDIS_WAITS),
            worker_enable_remote_control=False,
            worker_hijack_root_logger=False,
            worker_redirect_stdouts=False,
            # With a limit, a polled broker is not asked again for seconds after it is reached.
            worker_prefetch_multiplier=0 if self._file else 1,
        )

    def publish(self, job: Job) -> None:
        try:
            self.celery.send_task(TASK, [job.id], queue=str(job.kind))
        except Exception:
            log.warning("could not publish a job; the sweeper will", job_id=job.id, exc_info=True)

    def connect(self, queues: list[str]) -> None:
        """Raises if the broker is away. It also makes SQLite's tables, which two may race to do."""
        if self._file:
            with closing(sqlite3.connect(self._file, timeout=20)) as connection:
                connection.execute("PRAGMA journal_mode=WAL")
        with self.celery.connection_for_write() as connection:
            connection.ensure_connection(max_retries=0)
            for queue in queues:
                connection.default_channel.queue_declare(queue, durable=True, auto_delete=False)

    def prune(self) -> None:
        """The SQLite transport never deletes a delivered message."""
        if self._file:
            with closing(sqlite3.connect(self._file, timeout=20)) as connection, connection:
                if connection.execute("PRAGMA table_info(kombu_message)").fetchone():
                    connection.execute("DELETE FROM kombu_message WHERE NOT visible")
