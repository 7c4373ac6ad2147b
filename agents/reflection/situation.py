"""What the agent is given for one reply, and what it plans to say."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from agents.triage.verdict import Level, Mark
from meditation.checks.practice import Caution
from meditation.limits import Limit
from meditation.template import Frozen


class Citation(Frozen):
    id: str
    title: str
    source: Literal["curriculum", "wellbeing", "operator", "memory"]


class Suggestion(Frozen):
    goal: str
    technique: str
    minutes: int


@dataclass(frozen=True)
class Turn:
    role: Literal["user", "assistant"]
    text: str = field(repr=False)
    """Empty if it may not be used again."""
    move: str = ""
    aim: str | None = None
    at_risk: bool = False
    """Said while a risk stood, so no model is ever shown it."""


@dataclass(frozen=True)
class Remembered:
    id: str
    text: str = field(repr=False)
    at: datetime
    painful: bool = False
    similarity: float = 0.0
    in_period: bool = False


@dataclass(frozen=True)
class Practice:
    """The whole history, rolled up to a fixed size. Techniques go by their names."""

    sessions: int = 0
    usual: str | None = None
    helped: str | None = None
    last: str | None = None
    last_at: datetime | None = None
    last_minutes: int = 0
    last_went: Literal["helped", "did_not_help", "worse"] | None = None


@dataclass(frozen=True)
class Passage:
    """Sentences from a note that may be quoted."""

    citation: Citation
    sentences: Sequence[str]


@dataclass(frozen=True)
class Situation:
    text: str = field(repr=False)
    earlier: Sequence[Turn]
    now: datetime
    """In the user's time zone."""
    level: Level = Level.NONE
    """Of this message, or of an earlier one that still stands."""
    own_level: Level = Level.NONE
    marks: frozenset[Mark] = frozenset()
    judged: bool = True
    cautions: frozenset[Caution] = frozenset()
    limits_said: frozenset[Limit] = frozenset()
    remembers: bool = True


@dataclass(frozen=True)
class Sources:
    """Each costs time, so it is called only by the replies that need it."""

    recall: Callable[[str, bool], list[Remembered]]
    """From a query, and whether this conversation's own memories count."""
    latest: Callable[[], list[Remembered]]
    look_up: Callable[[str, str], list[Passage]]
    """From a question and the message before it."""
    practice: Callable[[], Practice]
    suggest: Callable[[], tuple[Suggestion, str] | None]
    """With the technique's name."""
    mood: Callable[[str], str | None]
    is_painful: Callable[[str], bool]


@dataclass(frozen=True)
class Plan:
    """A whole reply from the library. A model may write the `lead` and the `question` anew."""

    move: str
    lead: Callable[[], list[str]]
    link: Sequence[str] = ()
    """Something that they said before."""
    question: str | None = None
    offer: Sequence[str] = ()
    task: Literal["reflect", "answer", "recall"] | None = None
    message: str | None = None
    """What the model is to reflect, where that is clearer than the text as it was sent."""
    aim: str | None = None
    """What the question is about."""
    grounds: Sequence[str] = ()
    """All that an answer may draw on."""
    delicate: bool = False
    """Too painful to leave to a small model."""
    citations: Sequence[Citation] = ()
    suggestion: Suggestion | None = None
