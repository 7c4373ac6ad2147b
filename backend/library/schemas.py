from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from agents.alignment.commission import Provenance
from backend.library.tables import Origin, Progress, State
from meditation.checks.finding import Severity
from meditation.differences import Change
from meditation.template import Kind, Slug

Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=4000)]
Reason = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4000)]
Number = Annotated[int, Field(ge=1, le=1_000_000)]
Finder = Literal["checks", "reader", "merge", "curriculum-critic", "safety-critic"]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class FindingPublic(BaseModel):
    by: Finder
    passage: str | None = None
    rule: str
    severity: Severity = Field(description="An error stands in the way of approval.")
    text: str = Field(description="The words at fault.")
    reason: str = ""


class VersionSummary(BaseModel):
    template: str
    number: int
    kind: Kind
    name: str
    state: State
    recalled: bool
    origin: Origin
    author: str | None
    created_at: datetime
    parent: int | None
    note: str
    errors: int
    warnings: int
    approved_by: list[str]


class StepPublic(BaseModel):
    at: datetime
    version: int
    staff: str | None
    action: str
    passage: str | None
    text: str


class CrewRecord(Provenance):
    model: str | None


class VersionPublic(VersionSummary):
    served: bool = Field(description="New sessions are made from it.")
    latest: int = Field(description="The number of the version to edit next.")
    approvals_needed: int
    needed_by: list[str] = Field(description="What could not be served without this template.")
    content: dict[str, Any]
    findings: list[FindingPublic]
    compared_with: int | None
    changes: list[Change]
    steps: list[StepPublic] = Field(description="Its own, and those of the drafts that led to it.")
    crew: CrewRecord | None


class VersionCreate(Strict):
    base: Number | None = Field(
        default=None, description="The version that was edited. Leave it out for a new template."
    )
    content: dict[str, Any]
    note: Prose = ""
    submit: bool = False


class Verdict(Strict):
    note: Prose = ""


class Refusal(Strict):
    note: Reason


class Recall(Refusal):
    every_version: bool = Field(
        default=True, description="Versions share most of their words, so by default all go."
    )


class Submission(Verdict):
    replace: bool = Field(default=False, description="Send a copy though a later version exists.")


class CommentCreate(Strict):
    text: Reason
    passage: Slug | None = None


class Standing(BaseModel):
    """Where one template stands."""

    id: str
    kind: Kind
    name: str
    latest: int
    state: State = Field(description="Of the latest version.")
    live: int | None = Field(description="The version in use, if starters are allowed.")
    review: Literal["starter", "approved"] | None
    served: bool


class GoalCoverage(BaseModel):
    id: str
    name: str
    category: str
    safety: bool = Field(description="Triage sends people to it.")
    covered: bool = Field(description="It and a technique that suits it are approved.")
    lacks: list[str] = Field(description="The templates to approve next.")


class Coverage(BaseModel):
    approved_only: bool
    approved_words_only: bool
    asides_approved: bool
    goals: list[GoalCoverage]


class Imported(BaseModel):
    file: str
    error: str | None = None
    template: str | None = None
    version: int | None = None
    unchanged: bool = Field(default=False, description="That version already has this content.")
    left_out: list[str] = Field(default=[], description="What is in the file, and is not spoken.")
    errors: int = 0
    warnings: int = 0


class BriefCreate(Strict):
    kind: Literal["goal", "technique"]
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
    template: Slug | None = Field(
        default=None, description="Default: from the name. One that exists gains wordings."
    )
    text: Reason


class BriefPublic(BriefCreate):
    id: str
    created_at: datetime
    staff: str
    status: Progress
    version: int | None
