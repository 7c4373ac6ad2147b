from datetime import datetime
from enum import StrEnum

from sqlmodel import AutoString, Field, SQLModel

from backend.database import now


class BatchStatus(StrEnum):
    WRITING = "writing"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"
    SUPPORT = "support"
    """A profile showed a crisis."""


class Batch(SQLModel, table=True):
    """Nothing in it is a user's, so nothing is sealed."""

    __tablename__ = "simulation_batches"

    number: int | None = Field(default=None, primary_key=True)
    id: str = Field(unique=True)
    staff_id: str | None = Field(default=None, foreign_key="staff.id")
    """None for one that `zafu simulate` is writing."""
    created_at: datetime = Field(default_factory=now)
    status: BatchStatus = Field(default=BatchStatus.WRITING, sa_type=AutoString)
    cast: str
    """A `Cast`, as JSON."""
    dialogues: int
    turns: int
    seed: int
    dialogues_written: int = 0
    turns_written: int = 0
    """It only rises, so it also tells a writer whether another has been here since."""


class DialogueRow(SQLModel, table=True):
    __tablename__ = "simulated_dialogues"

    batch_id: str = Field(foreign_key="simulation_batches.id", ondelete="CASCADE", primary_key=True)
    number: int = Field(primary_key=True)
    content: str
    """A `Dialogue`, as JSON. It is whole once its number is below `dialogues_written`."""
