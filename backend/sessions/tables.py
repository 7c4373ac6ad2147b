from datetime import datetime
from enum import StrEnum

from sqlmodel import AutoString, Field, Index, SQLModel, UniqueConstraint

from backend.database import now
from meditation.pace import Guidance, Pace

# A window is due this long before it would play, since players fetch ahead.
DUE_MARGIN = 6.0


class Status(StrEnum):
    RENDERING = "rendering"
    READY = "ready"
    FAILED = "failed"
    CANCELLED = "cancelled"
    SUPPORT = "support"


class Audio(StrEnum):
    KEPT = "kept"
    SHARED = "shared"
    """It is old, and was found to have no personal clip to expire."""
    EXPIRED = "expired"
    RETURNING = "returning"


class Fallback(StrEnum):
    """Why an open passage has library wording."""

    NO_MODEL = "no_model"
    APPROVED_WORDS_ONLY = "approved_words_only"
    TRIAGE = "triage"
    FORGOTTEN = "forgotten"
    RECALLED = "recalled"
    ARRIVING = "model_arriving"
    UNAVAILABLE = "model_unavailable"
    BUSY = "busy"
    CAPPED = "daily_cap"
    REFUSED = "refused"
    LATE = "late"
    VOICE = "voice"
    SEEK = "seek"
    FINISH = "finish"


TOLD_TO_THE_LISTENER = (Fallback.ARRIVING, Fallback.UNAVAILABLE, Fallback.BUSY, Fallback.CAPPED)


class SessionRow(SQLModel, table=True):
    __tablename__ = "sessions"
    __table_args__ = (
        UniqueConstraint("user_id", "idempotency_key"),
        Index(None, "user_id", "created_at"),
        Index(None, "user_id", "favourite_at"),
        Index(None, "audio", "created_at"),
    )

    id: str = Field(primary_key=True)
    user_id: str = Field(foreign_key="users.id", ondelete="CASCADE")
    created_at: datetime = Field(default_factory=now)
    idempotency_key: str | None = None
    request_digest: str | None = None
    status: Status = Field(sa_type=AutoString)
    goal: str
    technique: str
    guidance: Guidance = Field(sa_type=AutoString)
    pace: Pace = Field(sa_type=AutoString)
    voice: str
    bells: bool
    seconds: int
    review: str
    course: str | None = None
    day: int | None = None
    details: bytes
    """Sealed `Details`."""
    imported: bool = Field(default=False, sa_column_kwargs={"server_default": "0"})
    favourite_at: datetime | None = None
    opened_at: datetime | None = None
    """When it was last asked for, to within a day. None if never since it was made."""
    audio: Audio = Field(
        default=Audio.KEPT, sa_type=AutoString, sa_column_kwargs={"server_default": "kept"}
    )


class SourceRow(SQLModel, table=True):
    """A version that a session's words come from."""

    __tablename__ = "session_sources"

    session_id: str = Field(foreign_key="sessions.id", ondelete="CASCADE", primary_key=True)
    version_id: int = Field(foreign_key="versions.id", primary_key=True)
    withdrawn: bool = False
    """It was recalled, and its words have been taken out of the session."""


class WindowRow(SQLModel, table=True):
    __tablename__ = "windows"

    session_id: str = Field(foreign_key="sessions.id", ondelete="CASCADE", primary_key=True)
    number: int = Field(primary_key=True)
    start: int
    frames: int
    is_open: bool
    due_at: datetime
    plan: bytes
    """Sealed `Window`."""
    content: bytes | None = None
    """Sealed `Content`, set by compare-and-set."""
    fallback: Fallback | None = Field(default=None, sa_type=AutoString)
    """Once this is set, the window waits for the model no longer."""
    asked_for: bool = False
    """A player is, or was, waiting for it."""
    served: bool = False
    """Some of its audio has been sent, so it may never change."""
