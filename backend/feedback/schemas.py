from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from backend.safety.support import Support
from backend.safety.unscreened import Unscreened

Agreement = Annotated[int | None, Field(ge=1, le=5)]
Stress = Annotated[int | None, Field(ge=0, le=10)]


class Ratings(BaseModel):
    """The first five are MindfulAgents' items, from 1 (not at all) to 5. All are optional."""

    engagement: Agreement = None
    personalization: Agreement = None
    awareness: Agreement = None
    stress_reduction: Agreement = None
    future_use: Agreement = None
    stress_before: Stress = None
    stress_after: Stress = None
    made_worse: bool = False


class FeedbackCreate(Ratings):
    model_config = ConfigDict(extra="forbid")

    text: Unscreened | None = None


class Answers(Ratings):
    text: str = ""


class FeedbackPublic(Answers):
    support: Support | None
