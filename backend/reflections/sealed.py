"""The shapes that are stored encrypted. Old data must still read, so new fields need defaults."""

from pydantic import BaseModel

from agents.reflection.situation import Citation, Suggestion
from agents.triage.verdict import Level, Mark
from backend.safety.support import Support
from backend.sessions.schemas import Source
from meditation.limits import Limit


class Message(BaseModel):
    sentences: list[str] = []
    """A user's message is one item."""
    support: Support | None = None

    level: Level = Level.NONE
    marks: frozenset[Mark] = frozenset()
    judged: bool = True
    reconsidered: bool = False
    limits: list[Limit] = []
    """Those that it set."""
    after: int = 0
    """The last event before it."""

    source: Source = "library"
    """`model` if a model wrote any sentence of the reply."""
    move: str = ""
    aim: str | None = None
    """What its question was about."""
    citations: list[Citation] = []
    suggestion: Suggestion | None = None
    model: str | None = None
    prompt: str | None = None
    fallback: str | None = None
    """Why the library worded what a model might have."""

    @property
    def text(self) -> str:
        return " ".join(self.sentences)
