"""Failures of what Zafu stands on. They pass, so a client is told to retry and a job waits."""

import errno

from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as NoConnection

from backend.media.clips import StorageAway


def outage_in(error: BaseException) -> str | None:
    """What is away, in words for a client. None for any other failure."""
    if isinstance(error, BaseExceptionGroup):
        return next(filter(None, map(outage_in, error.exceptions)), None)
    if isinstance(error, OperationalError | InterfaceError | NoConnection) or (
        isinstance(error, DBAPIError) and error.connection_invalidated
    ):
        return "The database is away or full."
    if isinstance(error, StorageAway):
        return "The audio storage is away or full."
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "The disk is full."
    return None
