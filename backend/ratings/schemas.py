from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from backend.library.schemas import Number, Prose, Strict
from backend.sessions.schemas import Id, Notice, Personalization, Source, TemplateUsed
from backend.sessions.tables import Status
from meditation.pace import LONGEST_MINUTES, SHORTEST_MINUTES, Guidance
from meditation.template import Role, Slug

Score = Annotated[int, Field(ge=1, le=5)]
Side = Literal["a", "b"]


class Persona(Strict):
    id: Slug
    name: str
    note: str
    mood: str | None = None
    sits: int = Field(default=0, description="Earlier sessions with any technique.")


class SampleCreate(Strict):
    persona: Slug | None = None
    note: Prose = Field(
        default="", description="Your own invented check-in, in the persona's place."
    )
    template: Slug | None = None
    version: Number | None = Field(default=None, description="Of `template`, in any state.")
    day: int = Field(default=1, ge=1, le=100, description="If it is a course.")
    minutes: int = Field(default=5, ge=SHORTEST_MINUTES, le=LONGEST_MINUTES)
    guidance: Guidance | None = None
    voice: Id | None = None


class RatingCreate(Strict):
    alignment: Score = Field(description="How true it is to the technique.")
    personalization: Score = Field(description="How well it fits this listener.")
    overall: Score
    comment: Prose = ""


class RatingPublic(RatingCreate):
    staff: str
    at: datetime


class Said(BaseModel):
    start: float
    text: str
    role: Role | None
    source: Source | Literal["pending"] | None = Field(description="Null while it is blind.")


class SessionSummary(BaseModel):
    """It holds nothing that a user wrote."""

    id: str
    created_at: datetime
    persona: str | None = Field(description="Null for a real user's session.")
    status: Status
    goal: str
    technique: str
    minutes: int
    rated: bool = Field(description="By you.")


class SessionReview(SessionSummary):
    note: str
    review: str
    templates: list[TemplateUsed]
    notices: list[Notice]
    personalization: Personalization
    passages: list[Said]
    own_rating: RatingPublic | None
    ratings: list[RatingPublic] = Field(description="Empty until you have given yours.")


class Average(BaseModel):
    template: str
    version: int
    ratings: int
    alignment: float
    personalization: float
    overall: float


class ChoiceCreate(Strict):
    preferred: Side | Literal["neither"]
    comment: Prose = ""


class ComparisonSummary(BaseModel):
    id: str
    created_at: datetime
    persona: str
    chosen: bool = Field(description="By you.")


class SidePublic(BaseModel):
    side: Side
    passages: list[Said]
    made_by: str | None = Field(description="Null until you have chosen, as is `votes`.")
    votes: int | None


class ComparisonPublic(ComparisonSummary):
    status: Status
    note: str
    sides: list[SidePublic] = Field(description="Empty until both are ready.")
    choice: ChoiceCreate | None
