"""`zafu serve`: the API here, and a worker beside it in a process of its own."""

import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from types import FrameType

import structlog

from backend.jobs.kinds import JobKind
from backend.runtime import Runtime
from backend.settings import Misconfigured
from worker import memory

log = structlog.get_logger(__name__)

RESTART_SECONDS = 2.0
# Longer than a segment, so that a player keeps its connection, and than a proxy keeps an idle one.
KEEP_ALIVE_SECONDS = 75
GRACE_SECONDS = 5


def stop_with_parent(stop: Callable[[], None]) -> None:
    """The parent holds our standard input open, so it closes however the parent ends."""

    def watch() -> None:
        sys.stdin.read()
        stop()

    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _supervised_worker(flags: list[str]) -> Iterator[None]:
    stopping = threading.Event()

    def supervise() -> None:
        while not stopping.is_set():
            command = [sys.executable, "-P", "-m", "zafu", "worker", "--embedded", *flags]
            with subprocess.Popen(command, stdin=subprocess.PIPE) as worker:
                while worker.poll() is None and not stopping.wait(0.2):
                    pass
            if not stopping.wait(RESTART_SECONDS):
                log.error("the worker ended; starting another", code=worker.returncode)

    thread = threading.Thread(target=supervise, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(timeout=10)


def run(
    runtime: Runtime,
    host: str,
    port: int,
    *,
    worker_flags: list[str] | None,
    when_loaded: Callable[[], None],
) -> None:
    """With no `worker_flags` there is no worker."""
    memory.share_one_heap()
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise Misconfigured(f"cannot listen on {host}:{port}: {error.strerror}") from None
    try:
        runtime.broker.connect(list(JobKind))
    except Exception:
        log.warning("the broker does not answer; jobs will wait for it", exc_info=True)

    with nullcontext() if worker_flags is None else _supervised_worker(worker_flags):
        import uvicorn

        from backend.app import create_app

        class Server(uvicorn.Server):
            def handle_exit(self, sig: int, frame: FrameType | None) -> None:
                runtime.stopping.set()
                super().handle_exit(sig, frame)

        app = create_app(runtime)
        runtime.load_understanding()
        memory.settle()
        when_loaded()
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            ws="none",
            forwarded_allow_ips=runtime.settings.trusted_proxies,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=GRACE_SECONDS,
        )
        log.info("listening", url=f"http://{host}:{port}")
        Server(config).run([listener])
