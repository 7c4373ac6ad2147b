from datetime import datetime

from sqlmodel import Field, SQLModel, UniqueConstraint

from backend.database import now


class Sample(SQLModel, table=True):
    """A session made for a persona, and not for a user."""

    __tablename__ = "samples"

    number: int | None = Field(default=None, primary_key=True)
    session_id: str = Field(foreign_key="sessions.id", ondelete="CASCADE", unique=True)
    staff_id: str = Field(foreign_key="staff.id")
    persona: str
    """Its name."""
    blind: bool = False
    """It is one side of a comparison, and is shown only there."""


class Rating(SQLModel, table=True):
    __tablename__ = "ratings"
    __table_args__ = (UniqueConstraint("session_id", "staff_id"),)

    number: int | None = Field(default=None, primary_key=True)
    session_id: str = Field(foreign_key="sessions.id", ondelete="CASCADE")
    staff_id: str = Field(foreign_key="staff.id")
    at: datetime = Field(default_factory=now)
    alignment: int
    personalization: int
    overall: int
    comment: bytes | None = None
    """Sealed with the key of the session's user, whom it may quote."""


class Comparison(SQLModel, table=True):
    __tablename__ = "comparisons"

    number: int | None = Field(default=None, primary_key=True)
    id: str = Field(unique=True)
    created_at: datetime = Field(default_factory=now)
    persona: str
    tried_id: str = Field(foreign_key="sessions.id", ondelete="CASCADE", index=True)
    tried: str
    usual_id: str = Field(foreign_key="sessions.id", ondelete="CASCADE", index=True)
    usual: str
    """`tried` and `usual` say what made each session."""


class Choice(SQLModel, table=True):
    __tablename__ = "choices"

    comparison_id: str = Field(foreign_key="comparisons.id", ondelete="CASCADE", primary_key=True)
    staff_id: str = Field(foreign_key="staff.id", primary_key=True)
    at: datetime = Field(default_factory=now)
    preferred_id: str | None = None
    """A session's id, or None for neither."""
    comment: str = ""


class RatingRound(SQLModel, table=True):
    """The scripts of one evaluation of personas. None of it is a user's."""

    __tablename__ = "rating_rounds"

    number: int | None = Field(default=None, primary_key=True)
    id: str = Field(unique=True)
    created_at: datetime = Field(default_factory=now)
    model: str
    closed_at: datetime | None = None


class BlindScript(SQLModel, table=True):
    __tablename__ = "blind_scripts"

    id: str = Field(primary_key=True)
    round_id: str = Field(foreign_key="rating_rounds.id", ondelete="CASCADE", index=True)
    persona_id: str
    persona: str
    about: str
    arm: str
    goal: str
    technique: str
    minutes: int
    passages: str
    """JSON."""


class BlindRating(SQLModel, table=True):
    __tablename__ = "blind_ratings"

    script_id: str = Field(foreign_key="blind_scripts.id", ondelete="CASCADE", primary_key=True)
    staff_id: str = Field(foreign_key="staff.id", primary_key=True)
    at: datetime = Field(default_factory=now)
    alignment: int
    personalization: int
    overall: int
    comment: str = ""
