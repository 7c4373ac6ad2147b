"""Every feature's tables, gathered for the migrations."""

from sqlmodel import SQLModel

from backend.accounts import tables as accounts
from backend.documents import tables as documents
from backend.events import tables as events
from backend.feedback import tables as feedback
from backend.flags import tables as flags
from backend.jobs import tables as jobs
from backend.library import tables as library
from backend.memories import tables as memories
from backend.ratings import tables as ratings
from backend.reflections import tables as reflections
from backend.sessions import tables as sessions
from backend.staff import tables as staff

__all__ = [
    "accounts",
    "documents",
    "events",
    "feedback",
    "flags",
    "jobs",
    "library",
    "memories",
    "metadata",
    "ratings",
    "reflections",
    "sessions",
    "staff",
]

metadata = SQLModel.metadata
