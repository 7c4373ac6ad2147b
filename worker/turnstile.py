"""A lock that goes to whoever has the earliest deadline."""

import itertools
import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

RECHECK_SECONDS = 0.25


class Turnstile:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._tickets = itertools.count()
        self._waiting: set[tuple[float, int]] = set()
        self._taken = False
        self._last_wanted = -math.inf

    @contextmanager
    def turn(self, deadline: float, give_up: Callable[[], bool] = lambda: False) -> Iterator[bool]:
        """Yields False, holding nothing, if `give_up` says so before the turn comes."""
        ticket = (deadline, next(self._tickets))
        with self._changed:
            self._waiting.add(ticket)
        entered = False
        try:
            while not (entered := self._enter(ticket, wait=0)) and not give_up():
                if entered := self._enter(ticket, wait=RECHECK_SECONDS):
                    break
            yield entered
        finally:
            with self._changed:
                self._waiting.discard(ticket)
                self._taken = self._taken and not entered
                if deadline < math.inf:
                    self._last_wanted = time.monotonic()
                self._changed.notify_all()

    def is_wanted(self, within: float = 0.0) -> bool:
        """Whether anyone with a deadline is waiting, or left in the last `within` seconds."""
        with self._changed:
            waiting = any(deadline < math.inf for deadline, _ in self._waiting)
            return waiting or time.monotonic() - self._last_wanted < within

    def _enter(self, ticket: tuple[float, int], wait: float) -> bool:
        with self._changed:
            if not self._changed.wait_for(
                lambda: not self._taken and ticket == min(self._waiting), wait
            ):
                return False
            self._waiting.remove(ticket)
            self._taken = True
            return True
