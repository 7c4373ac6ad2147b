"""The API's process."""

import socket
from types import FrameType

import structlog
import uvicorn
from fastapi import FastAPI

from backend.jobs.kinds import JobKind
from backend.runtime import Runtime
from backend.settings import Misconfigured

log = structlog.get_logger(__name__)

# Longer than a segment, so that a player keeps its connection, and than a proxy keeps an idle one.
KEEP_ALIVE_SECONDS = 75
GRACE_SECONDS = 5


def open_doors(runtime: Runtime, host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise Misconfigured(f"cannot listen on {host}:{port}: {error.strerror}") from None
    try:
        runtime.broker.connect(list(JobKind))
    except Exception:
        log.warning("the broker does not answer; jobs will wait for it", exc_info=True)
    return listener


def run(runtime: Runtime, app: FastAPI, listener: socket.socket) -> None:
    class Server(uvicorn.Server):
        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            runtime.stopping.set()
            super().handle_exit(sig, frame)

    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        ws="none",
        forwarded_allow_ips=runtime.settings.trusted_proxies,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
    host, port, *_ = listener.getsockname()
    log.info("listening", url=f"http://{host}:{port}")
    Server(config).run([listener])
