"""The worker that `zafu serve` keeps beside it, in a process of its own.

It is started first, so that the two load their libraries at once. It then waits for a line on its
standard input, which the parent sends once the settings have proved sound, and which closes however
the parent ends.
"""

import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import structlog

log = structlog.get_logger(__name__)

RESTART_SECONDS = 2.0


def wait_for_parent() -> None:
    if not sys.stdin.readline():
        raise SystemExit


def stop_with_parent(stop: Callable[[], None]) -> None:
    def watch() -> None:
        sys.stdin.read()
        stop()

    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def supervised_worker(flags: list[str], may_begin: threading.Event) -> Iterator[None]:
    stopping = threading.Event()
    command = [sys.executable, "-P", "-m", "zafu", "worker", "--embedded", *flags]

    def supervise() -> None:
        while not stopping.is_set():
            with subprocess.Popen(command, stdin=subprocess.PIPE, bufsize=0) as worker:
                while not (may_begin.wait(0.2) or stopping.is_set()):
                    pass
                if may_begin.is_set() and worker.stdin:
                    with suppress(BrokenPipeError):
                        worker.stdin.write(b"\n")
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
