"""Every feature's tables, gathered for the migrations."""

from sqlmodel import SQLModel

from backend.accounts import tables as accounts
from backend.events import tables as events
from backend.flags import tables as flags
from backend.jobs import tables as jobs
from backend.library import tables as library
from backend.ratings import tables as ratings
from backend.sessions import tables as sessions
from backend.staff import tables as staff

__all__ = [
    "accounts",
    "events",
    "flags",
    "jobs",
    "library",
    "metadata",
    "ratings",
    "sessions",
    "staff",
]

metadata = SQLModel.metadata
