"""What is said of a feature that a participant's arm lacks."""

from agents.reflection.intents import has_parked
from agents.reflection.lines import line
from agents.triage.verdict import OVERWHELMED
from backend.database import Db
from backend.problems import Problem
from backend.runtime import Runtime
from backend.safety.screening import Screening
from backend.studies.arms import Feature, lacks

CODE = "paused_for_study"
PAUSED = (
    "This part of Zafu is paused while you take part in a study. "
    "It comes back when your part ends, or as soon as you withdraw."
)


def words_of_care(screening: Screening) -> list[str]:
    """What the feature itself would have said of their state."""
    marks = screening.marks
    if "driving" in marks and not has_parked(screening.text):
        return line("driving")
    called_for = {"overwhelmed": marks & OVERWHELMED, "medical": "medicines" in marks}
    return [sentence for name in called_for if called_for[name] for sentence in line(name)]


def paused(screening: Screening | None = None) -> Problem:
    """After a screening, raise it only once that is committed, or a stated limit would be lost."""
    return Problem(403, CODE, " ".join([*words_of_care(screening or Screening()), PAUSED]))


def require(db: Db, user_id: str, feature: Feature) -> None:
    """For a route that takes no words."""
    if lacks(db, user_id, feature):
        raise paused()


def is_paused(runtime: Runtime, user_id: str, feature: Feature) -> bool:
    with runtime.transaction() as db:
        return lacks(db, user_id, feature)
