"""How often one caller may do each thing. Processes share their counts through a Redis broker."""

import math
import time
from collections.abc import Callable
from enum import Enum
from typing import Any

import structlog
from limits import parse_many
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from backend.problems import Problem

log = structlog.get_logger(__name__)


class Rate(Enum):
    SIGN_UP = "120/minute; 2000/day"
    """For each address, which a whole campus may share."""
    REFRESH = "600/minute"
    """For each address."""
    SIGNED_IN = "1200/minute"
    NEW_SESSION = "60/minute; 500/day"
    MESSAGE = "60/minute; 2000/day"
    """New reflections, their messages, and memories that a user writes."""
    GROUNDING = "30/minute"
    """Counted apart, so that nobody who needs it finds it used up."""
    SIGN_IN = "20/minute; 200/hour"
    """For each address, and for each name."""
    STAFF_WORK = "120/minute; 5000/day"
    """Imports, drafts, samples and auditions, which all cost CPU."""
    ACCOUNT = "10/minute; 60/hour"
    """Changes of email and password, and the codes that go with them."""
    WHOLE_ACCOUNT = "6/minute; 30/day"
    """Exports and imports."""
    PUBLIC = "1200/minute"
    """For each address, on routes that need no token."""
    TIMER = "30/minute; 500/day"
    QUESTIONNAIRE = "30/minute; 200/day"
    CREW = "20/minute; 200/day"
    """New plans and exercises, and asking for better recommendations."""
    UPLOAD = "20/minute; 200/day"
    LINK = "6000/minute"
    """For each session's media and events. An hour of audio is about 650 segments."""


# These guard one process from a runaway client, on paths too hot for a round trip.
COUNTED_LOCALLY = (Rate.SIGNED_IN, Rate.PUBLIC, Rate.LINK)
REDIS_SECONDS, REDIS_RESTS_FOR = 0.5, 10.0


class Rates:
    def __init__(self, *, enforced: bool, broker: str, digest: Callable[[str, str], str]) -> None:
        """A caller may be an address or a name, so Redis is given only its `digest`."""
        self._limits = {rate: parse_many(rate.value) if enforced else [] for rate in Rate}
        self._local, self._digest = FixedWindowRateLimiter(MemoryStorage()), digest
        self._shared: FixedWindowRateLimiter | None = None
        self._rests_until = 0.0
        if enforced and broker.startswith(("redis://", "rediss://")):
            waits: dict[str, Any] = dict.fromkeys(
                ("socket_timeout", "socket_connect_timeout"), REDIS_SECONDS
            )
            self._shared = FixedWindowRateLimiter(
                RedisStorage(broker, wrap_exceptions=True, **waits)
            )

    def count(self, rate: Rate, caller: str) -> None:
        if self._shared and rate not in COUNTED_LOCALLY and time.monotonic() > self._rests_until:
            try:
                return self._count(self._shared, rate, self._digest("rate", caller))
            except StorageError:
                log.warning("Redis does not answer; this process counts rates alone")
                self._rests_until = time.monotonic() + REDIS_RESTS_FOR
        return self._count(self._local, rate, caller)

    def _count(self, limiter: FixedWindowRateLimiter, rate: Rate, caller: str) -> None:
        for limit in self._limits[rate]:
            if not limiter.hit(limit, rate.name, caller):
                resets = limiter.get_window_stats(limit, rate.name, caller).reset_time
                wait = str(max(1, math.ceil(resets - time.time())))
                detail = f"The limit is {limit}. Try again in {wait} seconds."
                raise Problem(429, "rate_limited", detail, headers={"Retry-After": wait})
