"""What an admin decides before a study opens."""

import re
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo, field_validator
from pydantic_core import PydanticCustomError

from backend.studies.arms import Treatment
from backend.studies.tables import StudyRow
from meditation.questionnaires.instrument import Id

MOST_ARMS, MOST_DAYS, MOST_QUESTIONNAIRES, MOST_TIMES = 6, 365, 6, 14
# The greatest that JavaScript's numbers hold exactly.
MOST_SEED = 2**53 - 1
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")
# It goes into a CSV file, where a spreadsheet may split cells at signs other than the comma.
PLAIN_NAME = re.compile(r"[^\W\d_][\w -]*")


def _fault(message: str) -> PydanticCustomError:
    return PydanticCustomError("study_design", "{message}", {"message": message})


def _readable(text: str) -> str:
    if CONTROL.search(text := text.replace("\r\n", "\n")):
        raise _fault("must not hold control characters")
    return text


def _plain(name: str) -> str:
    if not PLAIN_NAME.fullmatch(name):
        raise _fault("must begin with a letter, and hold only letters, digits, spaces, - and _")
    return name


Readable = Annotated[str, AfterValidator(_readable)]


class StudyArm(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    name: Annotated[str, Field(min_length=1, max_length=30), AfterValidator(_plain)]
    treatment: Treatment
    weight: int = Field(default=1, ge=1, le=10, description="Its share of the participants.")


class StudyDesign(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    title: Readable = Field(min_length=1, max_length=120)
    consent_text: Readable = Field(min_length=1, max_length=20_000)
    days: int = Field(ge=1, le=MOST_DAYS, description="How long each participant takes part.")
    arms: list[StudyArm] = Field(min_length=2, max_length=MOST_ARMS)
    questionnaires: list[Id] = Field(default=[], max_length=MOST_QUESTIONNAIRES)
    questionnaire_days: list[Annotated[int, Field(ge=0, le=MOST_DAYS)]] = Field(
        default=[],
        max_length=MOST_TIMES,
        validate_default=True,
        description="Days after joining, 0 among them. If empty, the start and the end.",
    )
    seed: int | None = Field(default=None, ge=0, le=MOST_SEED, description="Random if left out.")

    @field_validator("arms")
    @classmethod
    def _named_apart(cls, arms: list[StudyArm]) -> list[StudyArm]:
        if len({arm.name.casefold() for arm in arms}) < len(arms):
            raise _fault("each needs a name of its own")
        return arms

    @field_validator("questionnaires")
    @classmethod
    def _each_once(cls, ids: list[str]) -> list[str]:
        return list(dict.fromkeys(ids))

    @field_validator("questionnaire_days")
    @classmethod
    def _within_the_study(cls, given: list[int], info: ValidationInfo) -> list[int]:
        if "days" not in info.data or "questionnaires" not in info.data:
            return given
        if not info.data["questionnaires"]:
            if given:
                raise _fault("needs a questionnaire to ask")
            return []
        times = sorted(set(given)) or [0, info.data["days"]]
        if times[-1] > info.data["days"]:
            raise _fault(f"must not be after the last day, {info.data['days']}")
        if times[0] or len(times) < 2:
            raise _fault("must hold 0 and a later day, so that there is a change to measure")
        return times


def design_of(study: StudyRow) -> StudyDesign:
    return StudyDesign.model_validate_json(study.design)
