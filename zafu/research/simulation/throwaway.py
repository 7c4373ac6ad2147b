"""A whole install in this process, in a temporary folder, on a clock that can be put forward.

The clock is the process's own, so no server or worker has any way to move time.
"""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import time_machine
from fastapi.testclient import TestClient
from pydantic_settings import PydanticBaseSettingsSource
from sqlmodel import col, func, select

from backend.app import create_app
from backend.jobs.tables import Job
from backend.runtime import Runtime
from backend.settings import Misconfigured, Settings
from backend.tables import metadata
from backend.voices import Voice
from meditation.audio.frames import SILENCE, frames_in
from meditation.pace import Pace
from meditation.text import words
from worker import beat
from worker.runner import Runner
from worker.studio import Studio
from worker.workshop import Workshop

SECONDS_A_WORD = 0.3


class RequestFailed(Exception):
    """The message names the route and the answer."""


class _OwnSettings(Settings):
    """Nothing comes from the environment, which may name the operator's database or bucket."""

    @classmethod
    def settings_customise_sources(
        cls, *_: Any, **sources: Any
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return (sources["init_settings"],)


class _Mute(Studio):
    """Silence as long as the speech would be. None of it may reach the shared cache."""

    def clip(self, text: str, voice: Voice, pace: Pace, due: float) -> bytes:
        return SILENCE * frames_in(SECONDS_A_WORD * (len(words(text)) + 1))

    def library_clip(self, text: str, voice: Voice, pace: Pace, due: float) -> bytes:
        return self.clip(text, voice, pace, due)


class _Errors(logging.Handler):
    """A job, and work that follows a commit, fail without any request failing."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.seen: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        event = record.msg if isinstance(record.msg, dict) else {"event": record.msg}
        self.seen.append(" ".join(str(event.get(key, "")) for key in ("event", "job", "error")))


@dataclass
class Install:
    runtime: Runtime
    http: TestClient
    runner: Runner
    clock: time_machine.Traveller
    errors: list[str]
    costs: list[tuple[str, float]] = field(default_factory=list)
    """Each request's route, and its milliseconds of processor time."""

    def send(self, route: str, body: Any = None, token: str | None = None, **ids: str) -> Any:
        method, path = route.split()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        began = time.process_time()
        reply = self.http.request(method, path.format(**ids), json=body, headers=headers)
        self.costs.append((route.partition("?")[0], 1000 * (time.process_time() - began)))
        if not reply.is_success:
            raise RequestFailed(f"{route} gave {reply.status_code} {reply.text[:200]}")
        return reply.json()

    def work(self) -> None:
        """Run each job that is owed, and those that it adds, once."""
        tried = set[str]()
        while True:
            with self.runtime.transaction() as db:
                owed = db.exec(select(Job.id).where(col(Job.id).not_in(tried))).all()
            if not owed:
                return
            tried.update(owed)
            for job_id in owed:
                self.runner.run(job_id)

    def wait_until(self, at: datetime) -> None:
        self.clock.move_to(max(at.timestamp(), time.time()))
        beat.tidy(self.runtime)
        self.work()

    def rows(self) -> dict[str, int]:
        with self.runtime.transaction() as db:
            return {
                name: db.exec(select(func.count()).select_from(table)).one()
                for name, table in metadata.tables.items()
            }


@contextmanager
def throwaway(cache_dir: Path, start: datetime) -> Iterator[Install]:
    with TemporaryDirectory(prefix="zafu-soak-") as folder:
        settings = _OwnSettings(data_dir=Path(folder), cache_dir=cache_dir, model="none")
        runtime, errors = Runtime(settings, publishes=False), _Errors()
        # By the true clock, since a download checks its certificate's dates.
        runtime.load_understanding()
        if runtime.meaning is None:
            raise Misconfigured("the models that read notes are not there; run `zafu doctor`")
        shop = Workshop(runtime)
        shop.studio = _Mute(runtime.cache, shop.cpu)
        logging.getLogger().addHandler(errors)
        try:
            with (
                TestClient(create_app(runtime), raise_server_exceptions=False) as http,
                time_machine.travel(start.timestamp()) as clock,
            ):
                yield Install(runtime, http, Runner(shop), clock, errors.seen)
        finally:
            logging.getLogger().removeHandler(errors)
            runtime.engine.dispose()
