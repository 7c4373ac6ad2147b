from datetime import datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from backend.studies.arms import Feature, Treatment
from backend.studies.design import StudyDesign
from backend.studies.tables import StudyState

Standing = Literal["taking_part", "finished", "withdrawn"]


class StudyAgreement(BaseModel):
    model_config = ConfigDict(extra="forbid")

    agree: Literal[True] = Field(description="To `consent_text` and `data_notice`, both shown.")


class StudyWithdrawal(BaseModel):
    model_config = ConfigDict(extra="forbid")

    remove_data: bool = Field(default=False, description="Also leave out what was gathered so far.")


class StudyPart(BaseModel):
    """It never names the arm."""

    study_id: str
    status: Standing
    joined_at: datetime
    ends_at: datetime
    data_removed: bool
    features: list[Feature] = Field(description="What it leaves them now: all, once it is over.")


class StudyOffer(BaseModel):
    id: str
    title: str
    days: int
    consent_text: str
    data_notice: str = Field(description="What Zafu itself does. Show it with the consent text.")
    can_join: bool
    part: StudyPart | None


class StudyClosing(BaseModel):
    model_config = ConfigDict(extra="forbid")

    stop: bool = Field(default=False, description="Also end the part of everyone who is in it.")


class StudyPublic(StudyDesign):
    model_config = ConfigDict(extra="ignore")

    id: str
    state: StudyState
    created_at: datetime
    opened_at: datetime | None
    closed_at: datetime | None
    stopped_at: datetime | None
    joined: int


class StudyEstimate(BaseModel):
    n: int = Field(description="Participants.")
    value: float | None = None
    low: float | None = Field(default=None, description="Of the 95% interval.")
    high: float | None = None
    note: str | None = Field(default=None, description="Why a figure is missing.")


class StudyTest(BaseModel):
    name: Literal["Mann-Whitney", "Wilcoxon", "Fisher"]
    statistic: float | None = None
    effect: float | None = Field(default=None, description="Rank-biserial correlation.")
    p: float | None = None
    adjusted_p: float | None = Field(default=None, description="By Holm's method, over all tests.")
    note: str | None = Field(default=None, description="Why there is no test.")


class StudyArmOutcome(BaseModel):
    arm: str
    estimate: StudyEstimate
    within: StudyTest | None = Field(description="For a change: whether it differs from none.")
    by_day: dict[int, StudyEstimate]


class StudyContrast(BaseModel):
    arm: str
    against: str
    difference: StudyEstimate
    test: StudyTest


class StudyOutcome(BaseModel):
    id: str
    title: str
    method: str
    unit: str
    is_share: bool
    arms: list[StudyArmOutcome]
    contrasts: list[StudyContrast]


class StudyArmCounts(BaseModel):
    name: str
    treatment: Treatment
    taking_part: int
    finished: int
    withdrawn: int
    data_removed: int = Field(description="They are in no outcome.")
    adverse_reports: int


class StudyResults(BaseModel):
    arms: list[StudyArmCounts]
    erased: int = Field(description="Participants who have since deleted their accounts.")
    tests: int = Field(description="How many the correction is over.")
    outcomes: list[StudyOutcome]
