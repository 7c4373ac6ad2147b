from datetime import datetime
from enum import StrEnum

from sqlmodel import AutoString, Field, SQLModel

from backend.database import new_id, now


class Role(StrEnum):
    """Every role may write, review and rate the curriculum."""

    TEACHER = "teacher"
    """Also rates the sessions that users have chosen to share."""
    CLINICIAN = "clinician"
    """The same, and reads and handles flags."""
    ADMIN = "admin"
    """Also manages staff and reads the audit log, and never reads a user's words."""


class Staff(SQLModel, table=True):
    """Never deleted, because the audit log names them."""

    __tablename__ = "staff"

    id: str = Field(default_factory=new_id, primary_key=True)
    name: str = Field(unique=True)
    role: Role = Field(sa_type=AutoString)
    token_digest: str | None = Field(default=None, unique=True)
    token_expires_at: datetime | None = None
    password_hash: str | None = None
    invitation_digest: str | None = Field(default=None, index=True)
    invitation_expires_at: datetime | None = None


class Visit(SQLModel, table=True):
    """A browser that is signed in to the dashboard."""

    __tablename__ = "staff_visits"

    digest: str = Field(primary_key=True)
    staff_id: str = Field(foreign_key="staff.id", index=True)
    expires_at: datetime


class AuditEntry(SQLModel, table=True):
    """It holds ids only, and outlives what they name."""

    __tablename__ = "audit"

    id: int | None = Field(default=None, primary_key=True)
    at: datetime = Field(default_factory=now)
    staff_id: str = Field(foreign_key="staff.id")
    action: str
    subjects: str
    """The ids of what was shown or changed, separated by spaces."""
