from pydantic import BaseModel, Field

from backend.accounts.schemas import ProfilePublic
from backend.practice.schemas import CourseProgress, Stats
from backend.questionnaires.schemas import Due
from backend.reminders.schemas import UpcomingReminder
from backend.safety.support import Support
from backend.sessions.schemas import PastSession
from backend.studies.arms import Feature
from backend.studies.schemas import StudyPart


class Home(BaseModel):
    profile: ProfilePublic
    stats: Stats = Field(description="With the last seven days.")
    support: Support | None = Field(description="Set while an earlier risk still stands.")
    recent: list[PastSession]
    favourites: list[PastSession]
    courses: list[CourseProgress]
    questionnaires_due: list[Due]
    next_reminder: UpcomingReminder | None
    consents_needed: list[str] = Field(description="The required purposes that are not granted.")
    features: list[Feature] = Field(description="Those to offer. A study may pause some.")
    study: StudyPart | None = Field(description="Also for three days after their part has ended.")


class AppInfo(BaseModel):
    min_versions: dict[str, str] = Field(description="The oldest app served, by platform.")
    mail: bool = Field(description="Whether codes can be mailed, and so passwords reset.")
    flags_reviewed: bool = Field(description="Whether the operator says that staff read flags.")
