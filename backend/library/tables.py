from datetime import datetime
from enum import StrEnum
from typing import Literal

from sqlmodel import AutoString, Field, SQLModel, UniqueConstraint

from backend.database import now


class State(StrEnum):
    STARTER = "starter"
    """Shipped with Zafu, and read by no expert."""
    DRAFT = "draft"
    IN_REVIEW = "in_review"
    APPROVED = "approved"
    REJECTED = "rejected"
    RETIRED = "retired"
    """Taken out of use, or replaced by a later version."""


OPEN = (State.DRAFT, State.IN_REVIEW)
"""A template has at most one version in these states, and at most one approved."""


class Origin(StrEnum):
    SHIPPED = "shipped"
    EDIT = "edit"
    COPY = "copy"
    IMPORT = "import"
    CREW = "crew"


class Version(SQLModel, table=True):
    """Only `state` and `recalled` ever change."""

    __tablename__ = "versions"
    __table_args__ = (UniqueConstraint("template_id", "number"),)

    id: int | None = Field(default=None, primary_key=True)
    template_id: str
    number: int
    kind: str
    name: str
    state: State = Field(sa_type=AutoString, index=True)
    recalled: bool = False
    origin: Origin = Field(sa_type=AutoString)
    author_id: str | None = Field(default=None, foreign_key="staff.id")
    created_at: datetime = Field(default_factory=now)
    parent: int | None = None
    """The number of the version that it was made from."""
    note: str = ""
    digest: str
    errors: int = 0
    warnings: int = 0
    """Both as counted when it was saved."""
    corrections: str = "[]"
    """JSON: how its author reworded the parent, for the crew to learn from."""
    remarks: str = "[]"
    """JSON: the findings that the checks cannot make again, such as a critic's."""
    provenance: str | None = None
    content: str


class Step(SQLModel, table=True):
    """Something that was said or done about a version."""

    __tablename__ = "version_steps"

    id: int | None = Field(default=None, primary_key=True)
    version_id: int = Field(foreign_key="versions.id", index=True)
    staff_id: str | None = Field(default=None, foreign_key="staff.id")
    at: datetime = Field(default_factory=now)
    action: str
    passage: str | None = None
    text: str = ""
    idempotency_key: str | None = None


class Progress(StrEnum):
    WAITING = "waiting"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


class Brief(SQLModel, table=True):
    """A request to the Expert-Alignment crew."""

    __tablename__ = "briefs"

    number: int | None = Field(default=None, primary_key=True)
    id: str = Field(unique=True)
    staff_id: str = Field(foreign_key="staff.id")
    created_at: datetime = Field(default_factory=now)
    kind: Literal["goal", "technique"] = Field(sa_type=AutoString)
    template_id: str
    name: str
    text: str
    status: Progress = Field(default=Progress.WAITING, sa_type=AutoString)
    version: int | None = None
