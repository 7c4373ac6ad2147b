from datetime import datetime

from sqlmodel import Field, SQLModel

from backend.database import now


class ModelComparison(SQLModel, table=True):
    """It holds what two models wrote for invented listeners, and nothing of any user's."""

    __tablename__ = "model_comparisons"

    number: int | None = Field(default=None, primary_key=True)
    at: datetime = Field(default_factory=now)
    agent: str
    folder: str
    digest: str = Field(index=True)
    against: str
    """The identity of the model that was in use."""
    objections: str
    """One a line. Empty unless the candidate did worse."""
    report: str
    """JSON."""


class Promotion(SQLModel, table=True):
    """An agent uses its latest one that has not been rolled back."""

    __tablename__ = "model_promotions"

    number: int | None = Field(default=None, primary_key=True)
    at: datetime = Field(default_factory=now)
    agent: str
    folder: str
    digest: str
    comparison: int = Field(foreign_key="model_comparisons.number")
    staff_id: str = Field(foreign_key="staff.id")
    forced_because: str | None = None
    rolled_back_at: datetime | None = None
    rolled_back_by: str | None = Field(default=None, foreign_key="staff.id")
