from datetime import datetime
from enum import StrEnum

from sqlmodel import AutoString, Field, Index, SQLModel

from backend.database import new_id, now


class FlagStatus(StrEnum):
    OPEN = "open"
    ACKNOWLEDGED = "acknowledged"
    CLOSED = "closed"


class Outcome(StrEnum):
    HANDLED = "handled"
    FALSE_ALARM = "false_alarm"
    """The flag no longer shapes the user's sessions."""


class Alert(StrEnum):
    """What became of the webhook."""

    OFF = "off"
    PENDING = "pending"
    SENT = "sent"
    FAILED = "failed"
    COVERED = "covered"
    """An alert of this level and kind about this user has just been raised, and is unanswered."""


class Flag(SQLModel, table=True):
    __tablename__ = "flags"
    __table_args__ = (Index(None, "user_id", "created_at"),)

    number: int | None = Field(default=None, primary_key=True)
    id: str = Field(default_factory=new_id, unique=True)
    user_id: str = Field(foreign_key="users.id", ondelete="CASCADE")
    subject_id: str
    """The session, reflection or memory that the words were written for."""
    created_at: datetime = Field(default_factory=now)
    level: int
    finding: bytes
    """Sealed `Finding`."""
    status: FlagStatus = Field(default=FlagStatus.OPEN, sa_type=AutoString, index=True)
    outcome: Outcome | None = Field(default=None, sa_type=AutoString)
    alert: Alert = Field(sa_type=AutoString)


class FlagStep(SQLModel, table=True):
    """Something that a clinician did about a flag."""

    __tablename__ = "flag_steps"

    number: int | None = Field(default=None, primary_key=True)
    flag_id: str = Field(foreign_key="flags.id", ondelete="CASCADE", index=True)
    staff_id: str = Field(foreign_key="staff.id")
    at: datetime = Field(default_factory=now)
    action: str
    note: bytes | None = None
    """Sealed with the user's key."""
    idempotency_key: str | None = None
