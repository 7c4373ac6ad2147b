from datetime import datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from agents.reflection.situation import Citation, Suggestion
from backend.reflections.tables import Speaker, Status
from backend.safety.support import Support
from backend.safety.unscreened import Unscreened
from backend.sessions.schemas import Source
from meditation.limits import Limit


class MessageCreate(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: Unscreened


class Accepted(BaseModel):
    support: Support | None
    limits: list[Limit] = Field(description="Those that this message set.")
    events_url: str = Field(description="It starts at the reply.")


class MessagePublic(BaseModel):
    number: int
    created_at: datetime
    role: Speaker
    text: str
    source: Source | Literal["user"]
    citations: list[Citation]
    support: Support | None
    fallback: str | None = Field(description="Why the library worded what a model might have.")


class ReflectionSummary(BaseModel):
    id: str
    created_at: datetime
    status: Status


class ReflectionPublic(ReflectionSummary):
    events_url: str
    support: Support | None = Field(description="That of the latest message.")
    suggestion: Suggestion | None = Field(description="Set once a session has been offered.")
    messages: list[MessagePublic]


class SentenceEvent(BaseModel):
    message: int
    text: str
    source: Source


class StatusEvent(BaseModel):
    status: Status
    citations: list[Citation] = []
    suggestion: Suggestion | None = None
