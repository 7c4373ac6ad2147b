"""Bring the configured language model up, and keep it up."""

import os
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

import structlog

from agents.hub import DownloadFailed
from agents.models.endpoint import Deadline, Endpoint, ModelFailed, UnsupportedModel
from agents.models.local import LocalModel
from agents.models.server import EmbeddedServer
from agents.models.serving import as_tuned, warm
from agents.models.tuned import Manifest
from backend.jobs.tables import ModelState
from backend.runtime import Runtime
from worker.promoted import Promoted

if TYPE_CHECKING:
    from agents.personalization import Personalization
    from agents.reflection.agent import Reflection

log = structlog.get_logger(__name__)

RETRY_SECONDS, FOLLOW_SECONDS = 60.0, 5.0


class Models:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._settings = runtime, runtime.settings
        # CrewAI reads this when it is imported.
        os.environ["CREWAI_STORAGE_DIR"] = str(runtime.settings.data_dir / "crewai")
        self._local = runtime.settings.local_model
        self._server: EmbeddedServer | None = None
        self._manifest: Manifest | None = None
        self.promoted = Promoted(runtime)
        self.personalization: Personalization | None = None
        self.reflection: Reflection | None = None
        self.trouble: str | None = None
        self.state = ModelState.NONE if self._settings.model == "none" else self._starting()

    def _starting(self) -> ModelState:
        arriving = self._local and not self._local.file.exists()
        return ModelState.ARRIVING if arriving else ModelState.LOADING

    @property
    def endpoints(self) -> list[Endpoint]:
        embedded = [self._server.endpoint] if self._server else []
        return embedded + self._settings.hosted_models

    def endpoints_of(self, agent: str) -> list[Endpoint]:
        """The agent's promoted model, if it has one, and then the configured ones."""
        server = self._server
        embedded = [as_tuned(server.endpoint, self._manifest, agent)] if server else []
        return [*self.promoted.endpoints_of(agent), *embedded, *self._settings.hosted_models]

    def is_embedded(self, endpoint: Endpoint) -> bool:
        return endpoint not in self._settings.hosted_models

    def name_of(self, endpoint: Endpoint) -> str:
        is_local = self._local and self.is_embedded(endpoint)
        return endpoint.label or (self._local.name if self._local and is_local else endpoint.model)

    def bring_up(self) -> None:
        if self.state == ModelState.NONE:
            return
        self.state, self.trouble = self._starting(), None
        try:
            if self._local:
                self._local.prepare()
                self.state = ModelState.LOADING
            self._load_agents()
            if self._local:
                self._start(self._local)
        except (DownloadFailed, UnsupportedModel, ModelFailed, OSError) as error:
            # These messages are about files, and were written before any listener's words arrived.
            self.trouble = str(error)
            log.error("the language model is not available", cause=self.trouble)
            self._stop_server()
        self._follow_promotions()
        ready = self.personalization and self.endpoints
        self.state = ModelState.READY if ready else ModelState.UNAVAILABLE

    def _load_agents(self) -> None:
        """Imported late, since CrewAI and LiteLLM take seconds and 400 MB that `none` can spare."""
        if self.personalization:
            return
        from agents.personalization import Personalization
        from agents.reflection.agent import Reflection

        encoder = self._runtime.load_encoder()
        self.reflection = Reflection(encoder)
        self.personalization = Personalization(self._runtime.shelf.with_starters(), encoder)

    def _start(self, local: LocalModel) -> None:
        prefixes, self._manifest = self._settings.cache_dir / "prefixes", local.manifest
        self._server = server = EmbeddedServer(local.file, prefixes, self._settings.model_timeout)
        opinion = ["second_opinion"] if self._settings.second_opinion else []
        for agent in (*opinion, "reflection", "personalization"):
            with server.priming(agent):
                warm(as_tuned(server.endpoint, self._manifest, agent), agent)

    def _follow_promotions(self) -> None:
        try:
            if self.personalization:
                self.promoted.follow()
        except Exception:
            log.exception("promotions could not be followed")

    def serving(self, endpoint: Endpoint, agent: str) -> AbstractContextManager[None]:
        """For one turn on an embedded model. The shared one first recalls the agent's prefix."""
        if (server := self._server) and not endpoint.label:
            server.recall(agent)
        return self.promoted.using(endpoint)

    def wait_while_loading(self, deadline: Deadline) -> None:
        while self.state == ModelState.LOADING and not deadline.has_passed():
            time.sleep(0.2)

    def keep_up(self, stopping: threading.Event, on_change: Callable[[], None]) -> None:
        def follow() -> None:
            while not stopping.wait(FOLLOW_SECONDS):
                self._follow_promotions()

        if self.state != ModelState.NONE:
            threading.Thread(target=follow, name="promotions", daemon=True).start()
        while self.state != ModelState.NONE and not stopping.is_set():
            try:
                self.bring_up()
            except Exception:
                log.exception("the language model could not be loaded")
                self.state = ModelState.UNAVAILABLE
            log.info("model", state=self.state)
            on_change()
            if self.trouble or self.state == ModelState.UNAVAILABLE:
                stopping.wait(RETRY_SECONDS)
                continue
            while not stopping.wait(1.0) and (not self._server or self._server.is_running()):
                pass
            self._stop_server()

    def stop(self) -> None:
        self.promoted.stop()
        self._stop_server()

    def _stop_server(self) -> None:
        server, self._server = self._server, None
        if server:
            server.stop()
