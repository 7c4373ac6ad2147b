from datetime import datetime
from typing import Literal

from sqlmodel import AutoString, Field, Index, SQLModel

from backend.database import new_id, now

Kind = Literal["fact", "remark"]
Origin = Literal["note", "reflection", "feedback", "user"]


class Memory(SQLModel, table=True):
    __tablename__ = "memories"
    __table_args__ = (Index(None, "user_id", "number"),)

    number: int | None = Field(default=None, primary_key=True)
    id: str = Field(default_factory=new_id, unique=True)
    user_id: str = Field(foreign_key="users.id", ondelete="CASCADE")
    created_at: datetime = Field(default_factory=now)
    kind: Kind = Field(sa_type=AutoString)
    source: Origin = Field(sa_type=AutoString)
    source_id: str | None = None
    slot: str | None = None
    painful: bool
    lasts_days: int | None = None
    """After this it is still found when asked for, but is no longer taken to be so."""
    content: bytes
    """Its text and its search features, sealed together, so that one row is all there is of it."""
