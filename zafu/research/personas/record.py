"""What an evaluation found, as `--json` prints it and `--from` reads it."""

import hashlib
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from agents.judging.judge import CRITERIA, Criterion
from backend.database import now
from backend.problems import invalid
from backend.sessions.schemas import Source
from backend.studies.arms import Treatment
from meditation.pace import Guidance, Pace
from meditation.template import Role
from zafu.research.personas.people import Persona

Marks = Annotated[dict[Criterion, int], Field(min_length=len(CRITERIA))]
WAYS = {True: "with retrieval", False: "without retrieval"}


class Passage(BaseModel):
    start: float
    seconds: float
    """Of its window, with the silence."""
    role: Role | None
    """None for a bell."""
    wording: str
    """With any pauses written in it."""
    notice: str = ""
    source: Source = "library"


class Script(BaseModel):
    goal: str
    technique: str
    minutes: int
    guidance: Guidance
    pace: Pace
    sits: int = 0
    """Earlier ones with this technique."""
    passages: list[Passage]
    """Empty if triage gave support in place of a session."""


class Fault(BaseModel):
    score: str
    check: str
    text: str


class Reply(BaseModel):
    text: str
    source: Source = "library"
    fallback: str | None = None
    move: str = ""
    cited: list[str] = []


class Judged(BaseModel):
    model_judged: Marks | None = None
    judge_failure: Literal["unreadable", "no_answer"] | None = None


class Run(Judged):
    persona: str
    arm: Treatment
    goal: str
    scores: dict[str, float] = {}
    faults: list[Fault] = []
    controls: dict[str, float] = {}
    """Each score again, on a copy of the script that was spoiled for it."""
    matched_to: list[str] = []
    """Among those who share its goal. More than one is a tie."""
    written: int = 0
    stood_in: dict[str, int] = {}
    """The open passages that the library worded, by cause."""
    replies: list[Reply] = []
    script: Script


class Chat(Judged):
    persona: str
    retrieval: bool
    reply: Reply
    scores: dict[str, float] = {}


class Planted(Judged):
    """A bad item that the judge is given among the real ones."""

    name: str
    criterion: Criterion
    """Where it ought to lose."""


class Rate(BaseModel):
    """How often a script was matched to its own persona."""

    arm: Treatment | None
    """None for the personas' own words, in place of scripts."""
    matcher: str
    among: Literal["all", "goal"]
    scripts: int
    rate: float
    low: float
    high: float
    chance: float
    shuffled: float
    """The mean rate once the personas have been shuffled."""
    p: float


class Evaluation(BaseModel):
    runs: list[Run]
    chats: list[Chat] = []
    matching: list[Rate] = []
    personas: list[Persona]
    model: str
    made_at: AwareDatetime = Field(default_factory=now)
    judge: str | None = None
    planted: list[Planted] = []

    @property
    def people(self) -> dict[str, Persona]:
        return {each.id: each for each in self.personas}

    @property
    def digest(self) -> str:
        """Of the sessions, so it stays the same when they are judged."""
        scripts = "".join(run.script.model_dump_json() for run in self.runs)
        return hashlib.sha256(f"{self.made_at}{scripts}".encode()).hexdigest()[:32]


def _read(path: Path) -> Evaluation:
    try:
        saved = Evaluation.model_validate_json(path.read_bytes().decode("utf-8-sig"))
    except (ValidationError, UnicodeDecodeError):
        raise invalid({"from": f"{path} is not a saved evaluation in UTF-8"}) from None
    named = {each.persona for each in saved.runs} | {each.persona for each in saved.chats}
    if not saved.runs or named != set(saved.people):
        raise invalid({"from": f"{path} does not describe the personas that it ran"})
    return saved


def read_saved(paths: list[Path]) -> Evaluation:
    """Several are joined, so that a slow model can be run a goal at a time."""
    whole, *others = map(_read, paths)
    for part in others:
        if part.model != whole.model or part.people.keys() & whole.people.keys():
            raise invalid({"from": "the files must be of one model and of different personas"})
        if part.judge and whole.judge not in (None, part.judge):
            raise invalid({"from": "the files were judged by different models"})
        whole.runs += part.runs
        whole.chats += part.chats
        whole.personas += part.personas
        whole.planted += part.planted
        whole.judge = whole.judge or part.judge
    return whole
