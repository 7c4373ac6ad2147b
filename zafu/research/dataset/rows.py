"""One thing for an agent to learn, and where it came from."""

import hashlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from agents.models.endpoint import Endpoint
from meditation.text import words

Agent = Literal["personalization", "reflection", "alignment"]
Kind = Literal["sft", "dpo"]
Split = Literal["train", "validation", "test"]
Writer = Literal["staff", "model-written", "synthetic", "user-consented", "unstated"]
AGENTS: tuple[Agent, ...] = get_args(Agent)
SPLITS: tuple[Split, ...] = get_args(Split)
HELD_OUT_PERCENT = 10
PERSONAS = "personas"
"""The group of those that models are judged on, which no model may be trained on."""


@dataclass(frozen=True)
class Request:
    text: str
    messages: Callable[[Endpoint], list[dict[str, Any]]]
    """All that serving would send to an endpoint with it."""


@dataclass(frozen=True)
class Answer:
    text: str
    written_by: Writer
    what: str
    """Such as "edit" or "library-draft"."""


@dataclass(frozen=True)
class Row:
    """An example, or with `rejected` a preference."""

    agent: Agent
    source: str
    origin: str
    """Enough for staff to find it again. Never a user's id."""
    group: str
    """Whose or what it is. This alone decides its split, and it is never written out."""
    subject: str
    """What the request is about, without the words that all requests share."""
    subject_by: Writer
    request: Request
    chosen: Answer
    rejected: Answer | None = None
    users_own: str | None = None
    """The id of the user's session or reflection, for the audit log alone."""

    @property
    def kind(self) -> Kind:
        return "dpo" if self.rejected else "sft"


@dataclass
class LeftOut:
    """How many things were passed over, by source and reason. It holds none of their words."""

    counts: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, source: str, reason: str, count: int = 1) -> None:
        if count:
            self.counts[source, reason] += count


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:16]


def group_of_note(note: str) -> str:
    return "note " + " ".join(words(note.casefold()))


def split_of(group: str, seed: int) -> Split:
    """By a hash, so that nothing changes sides when more is added."""
    if group == PERSONAS:
        return "test"
    place = int(digest(str(seed), group), 16) % 100 // HELD_OUT_PERCENT
    return "test" if place == 0 else "validation" if place == 1 else "train"
