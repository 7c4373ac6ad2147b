"""A place in a draft that is to be filled."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from meditation.template import Goal, Passage, Role, Technique


@dataclass(eq=False)
class Slot:
    """A place for one new wording, the summary or the tip."""

    part: Role | Literal["summary", "tip"]
    passage: Passage | None
    point: str
    words: int
    place: int = 0
    """Among its passage's new wordings."""
    openers: Sequence[str] = ()
    tries: int = 0
    text: str = ""
    lender: Goal | Technique | None = None
    """The template that the text was borrowed from."""
