from datetime import datetime

from pydantic import BaseModel, Field

from backend.ratings.schemas import RatingCreate
from backend.studies.arms import Treatment


class BlindPassage(BaseModel):
    start: int
    text: str


class Queued(BaseModel):
    persona_id: str
    persona: str
    about: str
    arm: Treatment
    goal: str
    technique: str
    minutes: int
    passages: list[BlindPassage]


class RatingRoundSummary(BaseModel):
    id: str
    created_at: datetime
    model: str
    closed: bool
    scripts: int
    rated: int = Field(description="By you.")


class BlindScriptSummary(BaseModel):
    id: str
    persona: str
    goal: str
    rated: bool = Field(description="By you.")
    arm: Treatment | None = Field(description="Null until the round is closed.")


class OwnRating(RatingCreate):
    """As you last gave it."""


class BlindScriptPublic(BlindScriptSummary):
    round_id: str
    about: str
    technique: str
    minutes: int
    passages: list[BlindPassage]
    own_rating: OwnRating | None
    next_id: str | None = Field(description="The next that you have not rated.")


class MeanRating(BaseModel):
    mean: float = Field(description="Of the personas' means.")
    p: float | None = Field(description="Wilcoxon's test against `static`, paired by persona.")


class RatingsOfArm(BaseModel):
    arm: Treatment
    personas: int
    ratings: int
    alignment: MeanRating
    personalization: MeanRating
    overall: MeanRating


class RatingRoundPublic(RatingRoundSummary):
    items: list[BlindScriptSummary] = Field(description="In an order that is yours alone.")
    arms: list[RatingsOfArm] = Field(description="Empty until the round is closed.")
