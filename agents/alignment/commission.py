"""What the Expert-Alignment crew is given and gives back. It loads without CrewAI."""

from dataclasses import dataclass
from typing import Literal

from meditation.checks.finding import Severity
from meditation.template import Frozen, Goal, Role, Technique

Critic = Literal["curriculum-critic", "safety-critic"]


@dataclass(frozen=True)
class Commission:
    kind: Literal["goal", "technique"]
    id: str
    name: str
    brief: str
    """Up to 4,000 characters, by a member of staff."""
    start: Goal | Technique | None = None
    """An existing template to keep the settings of and add new wordings to."""


class Correction(Frozen):
    """An expert's edit of one wording, a comment, or both.

    An empty `after` means that the wording was deleted, unless there is a comment: then `before`
    is only what the comment is about. A deletion with a reason is two corrections.
    """

    role: Role | None
    before: str = ""
    after: str = ""
    comment: str = ""
    template: str = ""

    @property
    def is_edit(self) -> bool:
        return self.before != self.after and bool(self.after or not self.comment)


class Remark(Frozen):
    by: Critic
    source: Literal["rules", "model"]
    passage: str | None
    rule: str
    severity: Severity
    text: str
    """The wording or sentence at fault."""
    reason: str = ""


class Provenance(Frozen):
    rounds: int
    """How often the drafter was set to work: once, and once more for each revision."""
    written: int
    borrowed: int
    """Wordings taken from the library instead."""
    concepts: tuple[str, ...]
    examples: tuple[str, ...]
    """The ids of the templates whose wordings were shown to the drafter or borrowed."""
    corrections: int
    """How many were retrieved into prompts or applied."""
    prompt: str


@dataclass(frozen=True)
class Draft:
    template: Goal | Technique
    remarks: tuple[Remark, ...]
    provenance: Provenance
