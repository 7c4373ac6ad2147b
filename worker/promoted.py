"""Keep a server running for each agent that has a promoted model, as the database says."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace

import structlog

from agents.models.endpoint import Endpoint, ModelFailed, UnsupportedModel
from agents.models.server import EmbeddedServer
from agents.models.serving import start_for
from agents.models.tunable import Tunable
from backend.runtime import Runtime
from backend.tuning import service as tuning
from backend.tuning.tables import Promotion

log = structlog.get_logger(__name__)

RETRY_SECONDS = 60.0
# A job that was given a server may still be waiting for its turn, or be between two calls.
LINGER_SECONDS = 120.0

Version = tuple[int | None, str]
"""A promotion's number, and the stamp of its files."""


@dataclass(eq=False)
class _Running:
    version: Version
    server: EmbeddedServer
    is_busy: bool = False
    wanted_at: float = field(default_factory=time.monotonic)


class Promoted:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._following = runtime, threading.Lock()
        self._current: dict[str, _Running] = {}
        self._all: list[_Running] = []
        self._failed: dict[Tunable, tuple[Version, float]] = {}

    def endpoints_of(self, agent: str) -> list[Endpoint]:
        running = self._current.get(agent)
        if running is None or not running.server.is_running():
            return []
        running.wanted_at = time.monotonic()
        return [running.server.endpoint]

    @contextmanager
    def using(self, endpoint: Endpoint) -> Iterator[None]:
        """Its server is not stopped during this block, whatever has been promoted since."""
        used = [each for each in self._all if each.server.endpoint.url == endpoint.url]
        for each in used:
            each.is_busy = True
        try:
            yield
        finally:
            for each in used:
                each.wanted_at, each.is_busy = time.monotonic(), False

    def follow(self) -> None:
        """A new server is warm before it is offered, and the old one works until then."""
        with self._following:
            with self._runtime.transaction() as db:
                wanted = tuning.in_force(db)
            for agent in Tunable:
                if agent in wanted and (running := self._running_for(agent, wanted[agent])):
                    self._current[agent] = running
                else:
                    self._current.pop(agent, None)
            self._retire()

    def _running_for(self, agent: Tunable, promotion: Promotion) -> _Running | None:
        weights, stamp = tuning.weights_of(promotion, self._runtime.settings), ""
        with suppress(OSError):
            stamp = weights.stamp()
        version, running = (promotion.number, stamp), self._current.get(agent)
        if running and running.version == version and running.server.is_running():
            return running
        failed, when = self._failed.get(agent, (None, 0.0))
        if failed == version and time.monotonic() - when < RETRY_SECONDS:
            return None
        try:
            if fault := tuning.fault_in(promotion, self._runtime.settings):
                raise UnsupportedModel(fault)
            server = start_for(agent, weights, self._runtime.settings.model_timeout)
        except (UnsupportedModel, ModelFailed, OSError) as error:
            log.error("a promoted model is not available", agent=agent, cause=str(error))
            self._failed[agent] = version, time.monotonic()
            return None
        label = f"{weights.name}@{promotion.digest[:8]}"
        server.endpoint = replace(server.endpoint, label=label)
        log.info("a promoted model is ready", agent=agent, model=label)
        self._all = [*self._all, running := _Running(version, server)]
        return running

    def _retire(self) -> None:
        for each in self._all:
            is_idle = not each.is_busy and time.monotonic() - each.wanted_at >= LINGER_SECONDS
            if is_idle and each not in self._current.values():
                each.server.stop()
                self._all = [other for other in self._all if other is not each]

    def stop(self) -> None:
        running, self._all, self._current = self._all, [], {}
        for each in running:
            each.server.stop()
