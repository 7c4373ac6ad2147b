from datetime import datetime
from enum import StrEnum

from sqlmodel import AutoString, Field, SQLModel

from backend.database import new_id, now
from backend.jobs.kinds import JobKind


class ModelState(StrEnum):
    NONE = "none"
    ARRIVING = "arriving"
    LOADING = "loading"
    READY = "ready"
    UNAVAILABLE = "unavailable"


class Job(SQLModel, table=True):
    """Work that is owed. The row is deleted when it is done."""

    __tablename__ = "jobs"

    id: str = Field(default_factory=new_id, primary_key=True)
    kind: JobKind = Field(sa_type=AutoString)
    subject_id: str = Field(index=True)
    created_at: datetime = Field(default_factory=now)
    attempts: int = 0
    lease: str | None = None
    """Whose it is, until `stale_at`."""
    stale_at: datetime = Field(index=True)
    """When a lease runs out, or a message is taken for lost."""


class Heartbeat(SQLModel, table=True):
    __tablename__ = "heartbeats"

    worker_id: str = Field(primary_key=True)
    alive_until: datetime
    model_state: ModelState = Field(sa_type=AutoString)
    queues: str | None = None
    """The kinds of job that it takes, separated by spaces. None means all."""
