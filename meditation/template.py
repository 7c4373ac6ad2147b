"""Templates and their passages: what teachers write and own."""

import hashlib
from enum import StrEnum
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from meditation.pace import LONGEST_MINUTES, SHORTEST_MINUTES, Guidance
from meditation.text import PAUSE, WORD

Slug = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60)]
Kind = Literal["goal", "technique", "script", "course", "asides"]
Review = Literal["starter", "approved", "draft"]
"""Only a member of staff's preview is ever made from a `draft`."""
Sentence = Annotated[str, Field(min_length=1, max_length=400)]
# What a technique's wording must keep clear of; `meditation.checks.practice` defines each.
Avoidance = Literal["imagery", "steering", "inward", "relaxing"]


class Role(StrEnum):
    WELCOME = "welcome"
    SETTLE = "settle"
    ARRIVAL = "arrival"
    TEACH = "teach"
    RECAP = "recap"
    CUE = "cue"
    APPLY = "apply"
    THEME = "theme"
    RELEASE = "release"
    INTENTION = "intention"
    CLOSE = "close"
    SILENCE = "silence"
    TURNING = "turning"
    LESSON = "lesson"
    SCRIPT = "script"
    ECHO = "echo"
    """The listener's own words said back. No template has it, and its sound is never shared."""


OPEN_ROLES = frozenset({Role.ARRIVAL, Role.APPLY, Role.INTENTION})


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Wording(Frozen):
    text: str = Field(min_length=1, max_length=2000)
    situation: str | None = Field(default=None, max_length=400)
    """A check-in that this wording was written for. Without one, it suits anybody."""

    @model_validator(mode="before")
    @classmethod
    def _from_plain_text(cls, value: object) -> object:
        return {"text": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not WORD.search(PAUSE.sub("", self.text)):
            raise ValueError("the wording has nothing to say")
        if any(float(seconds) > LONGEST_MINUTES * 60 for seconds in PAUSE.findall(self.text)):
            raise ValueError(f"a pause is too long: the limit is {LONGEST_MINUTES} minutes")
        return self

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()[:10]


class Passage(Frozen):
    id: Slug
    role: Role
    purpose: str | None = Field(default=None, max_length=400)
    words: int | None = Field(default=None, ge=15, le=80)
    """The most that the model may write for an open passage."""
    rousing: bool = False
    """It works against drowsiness, so a session that fades into sleep leaves it out."""
    wordings: tuple[Wording, ...] = Field(min_length=1, max_length=60)

    @property
    def is_open(self) -> bool:
        return self.role in OPEN_ROLES

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.is_open and not (self.purpose and self.words):
            raise ValueError(f"open passage {self.id} needs a purpose and a word budget")
        if all(wording.situation for wording in self.wordings):
            raise ValueError(f"passage {self.id} needs a wording without a situation")
        return self


class Template(Frozen):
    KIND: ClassVar[Kind]
    REQUIRED: ClassVar[frozenset[Role]]
    OPTIONAL: ClassVar[frozenset[Role]] = frozenset()

    id: Slug
    name: str = Field(min_length=1, max_length=80)
    summary: str = Field(min_length=1, max_length=300)
    version: int = Field(default=1, ge=1)
    review: Review = "starter"
    listed: bool = True
    """Unlisted templates are chosen by triage alone."""
    outward: bool = False
    """Attention stays on the surroundings, as panic, flashbacks and dissociation need."""
    examples: tuple[Sentence, ...] = Field(default=(), max_length=100)
    """Check-ins that call for this template, matched by meaning."""
    tips: tuple[Sentence, ...] = Field(default=(), max_length=20)
    passages: tuple[Passage, ...] = Field(max_length=100)

    @property
    def content(self) -> str:
        """What was written, as JSON, without the version and review that Zafu gives it."""
        return self.model_dump_json(exclude={"version", "review"}, exclude_defaults=True)

    def passage(self, id_: str) -> Passage | None:
        return next((passage for passage in self.passages if passage.id == id_), None)

    def having(self, role: Role) -> list[Passage]:
        return [passage for passage in self.passages if passage.role == role]

    @model_validator(mode="after")
    def _has_its_roles(self) -> Self:
        roles = {passage.role for passage in self.passages}
        if missing := self.REQUIRED - roles:
            raise ValueError(f"no passage has the role {', '.join(sorted(missing))}")
        if stray := roles - self.REQUIRED - self.OPTIONAL:
            raise ValueError(f"the role {', '.join(sorted(stray))} does not belong here")
        ids = [passage.id for passage in self.passages]
        if repeated := {id_ for id_ in ids if ids.count(id_) > 1}:
            raise ValueError(f"two passages have the id {', '.join(sorted(repeated))}")
        return self


class Goal(Template):
    KIND = "goal"
    REQUIRED = frozenset({Role.WELCOME, Role.SETTLE, Role.ARRIVAL, Role.INTENTION, Role.CLOSE})
    OPTIONAL = frozenset({Role.THEME})

    tips: tuple[Sentence, ...] = Field(min_length=1, max_length=20)
    category: Slug
    suits: tuple[Slug, ...] = Field(min_length=1, max_length=100)
    """Techniques to choose from, the best first."""
    never: tuple[Slug, ...] = Field(default=(), max_length=100)
    ending: Literal["bell", "fade"] = "bell"

    def allows(self, technique: "Technique") -> bool:
        if technique.id in self.never or (self.outward and not technique.outward):
            return False
        return technique.id in self.suits or (self.listed and technique.listed)


class Technique(Template):
    KIND = "technique"
    REQUIRED = frozenset({Role.TEACH, Role.CUE, Role.APPLY})
    OPTIONAL = frozenset({Role.RECAP, Role.RELEASE})

    tips: tuple[Sentence, ...] = Field(min_length=1, max_length=20)
    labels: tuple[Slug, ...] = Field(default=(), max_length=20)
    """The only words that the listener may be asked to note with."""
    avoid: tuple[Avoidance, ...] = Field(default=(), max_length=4)


class FixedScript(Template):
    """A teacher's whole meditation, spoken in order and word for word, with its own pauses."""

    KIND = "script"
    REQUIRED = frozenset({Role.SCRIPT})

    goal: Slug
    """What it is filed under. That goal's cautions apply to it."""
    passages: tuple[Passage, ...] = Field(max_length=300)


class Day(Frozen):
    title: str = Field(min_length=1, max_length=80)
    goal: Slug
    technique: Slug
    minutes: int = Field(ge=SHORTEST_MINUTES, le=LONGEST_MINUTES)
    guidance: Guidance
    lesson: Slug
    """The passage that is spoken once the listener has settled."""
    homework: Sentence
    """Something to try before the next day, shown as a card."""


class Course(Template):
    KIND = "course"
    REQUIRED = frozenset({Role.LESSON})

    days: tuple[Day, ...] = Field(min_length=1, max_length=100)

    @model_validator(mode="after")
    def _has_its_lessons(self) -> Self:
        if missing := [day.lesson for day in self.days if not self.passage(day.lesson)]:
            raise ValueError(f"a day's lesson is {missing[0]}, and no passage has that id")
        return self


class Asides(Template):
    """What any session may say. There is one, and the timeline knows its passages by id."""

    KIND = "asides"
    REQUIRED = frozenset({Role.SILENCE, Role.TURNING})

    id: Literal["asides"]

    @model_validator(mode="after")
    def _has_its_passages(self) -> Self:
        needed = {
            "short-silence": Role.SILENCE,
            "long-silence": Role.SILENCE,
            "turning": Role.TURNING,
        }
        if {passage.id: passage.role for passage in self.passages} != needed:
            raise ValueError(
                "its passages must be short-silence, long-silence and turning, as shipped"
            )
        return self


SHAPES: dict[str, type[Template]] = {
    shape.KIND: shape for shape in (Goal, Technique, FixedScript, Course, Asides)
}


class Concept(Frozen):
    """A short teaching note. Agents retrieve these and answers quote them, but no session does."""

    id: Slug
    title: str
    techniques: tuple[Slug, ...] = ()
    """The techniques that it belongs to. Empty means all."""
    gist: str
    """The note in one sentence, for a model with little room."""
    text: str
