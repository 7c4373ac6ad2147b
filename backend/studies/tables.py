from datetime import datetime
from enum import StrEnum

from sqlmodel import AutoString, Field, SQLModel, UniqueConstraint

from backend.database import now


class StudyState(StrEnum):
    DRAFT = "draft"
    OPEN = "open"
    CLOSED = "closed"


class StudyRow(SQLModel, table=True):
    __tablename__ = "studies"

    number: int | None = Field(default=None, primary_key=True)
    id: str = Field(unique=True)
    created_at: datetime = Field(default_factory=now)
    state: StudyState = Field(default=StudyState.DRAFT, sa_type=AutoString)
    design: str
    """`StudyDesign` as JSON."""
    places_given: int = 0
    """It never falls, so that an erasure moves nobody's place in the sequence of arms."""
    opened_at: datetime | None = None
    closed_at: datetime | None = None
    stopped_at: datetime | None = None
    """When everyone's part was ended early."""


class Participant(SQLModel, table=True):
    __tablename__ = "study_participants"
    __table_args__ = (UniqueConstraint("study_id", "place"),)

    user_id: str = Field(foreign_key="users.id", ondelete="CASCADE", primary_key=True)
    study_id: str = Field(foreign_key="studies.id", primary_key=True)
    place: int
    arm: int
    """Its position in the design."""
    treatment: str
    pseudonym: str
    """Random, so that no key or id can lead to it."""
    consent_text: str
    joined_at: datetime
    agreed_at: datetime
    """Later than `joined_at` for someone who withdrew and came back."""
    ends_at: datetime
    withdrew_at: datetime | None = None
    data_removed: bool = False
