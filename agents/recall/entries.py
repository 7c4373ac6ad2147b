"""What search takes and gives."""

from dataclasses import dataclass, field
from datetime import datetime


@dataclass(frozen=True)
class Entry:
    id: str
    # A repr can end up in a log.
    text: str = field(repr=False)
    features: bytes = field(repr=False)
    at: datetime | None
    thread: str = ""
    """The conversation that it is from. Without one, an entry has no neighbours."""
    speaker: str = ""
    feedback: float = 0
    """How the session that it belongs to went, from -1 to 1."""


@dataclass(frozen=True)
class Found:
    entry: Entry
    score: float
    """Comparable only within one search."""
    similarity: float
    """The plain cosine of this entry and the query, for a floor on relevance."""
    in_period: bool = False
    """It dates from a time that the query names, so it may be wanted despite a low similarity."""
