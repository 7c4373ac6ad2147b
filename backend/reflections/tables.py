from datetime import datetime
from enum import StrEnum
from typing import Literal

from sqlmodel import AutoString, Field, Index, SQLModel, UniqueConstraint

from backend.database import now

ID_PREFIX = "r-"
Speaker = Literal["user", "assistant"]


class Status(StrEnum):
    IDLE = "idle"
    REPLYING = "replying"


class ReflectionRow(SQLModel, table=True):
    __tablename__ = "reflections"
    __table_args__ = (
        UniqueConstraint("user_id", "idempotency_key"),
        Index(None, "user_id", "created_at"),
    )

    number: int | None = Field(default=None, primary_key=True)
    id: str = Field(unique=True)
    user_id: str = Field(foreign_key="users.id", ondelete="CASCADE")
    created_at: datetime = Field(default_factory=now)
    idempotency_key: str | None = None
    status: Status = Field(default=Status.IDLE, sa_type=AutoString)
    asked: int = -1
    """The number of the user's latest message, or -1. Only the message after it may be written."""


class MessageRow(SQLModel, table=True):
    __tablename__ = "messages"

    reflection_id: str = Field(foreign_key="reflections.id", ondelete="CASCADE", primary_key=True)
    number: int = Field(primary_key=True)
    created_at: datetime = Field(default_factory=now)
    role: Speaker = Field(sa_type=AutoString)
    idempotency_key: str | None = None
    content: bytes
    """Sealed `Message`."""
