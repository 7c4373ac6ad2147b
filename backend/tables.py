"""Every feature's tables, gathered for the migrations."""

from sqlmodel import SQLModel

from backend.accounts import tables as accounts
from backend.consents import tables as consents
from backend.documents import tables as documents
from backend.events import tables as events
from backend.experiences import tables as experiences
from backend.feedback import tables as feedback
from backend.flags import tables as flags
from backend.jobs import tables as jobs
from backend.library import tables as library
from backend.memories import tables as memories
from backend.ownership import tables as ownership
from backend.plans import tables as plans
from backend.practice import tables as practice
from backend.questionnaires import tables as questionnaires
from backend.ratings import tables as ratings
from backend.recommendations import tables as recommendations
from backend.reflections import tables as reflections
from backend.reminders import tables as reminders
from backend.sessions import tables as sessions
from backend.simulations import tables as simulations
from backend.spending import tables as spending
from backend.staff import tables as staff
from backend.studies import tables as studies
from backend.tuning import tables as tuning

__all__ = [
    "accounts",
    "consents",
    "documents",
    "events",
    "experiences",
    "feedback",
    "flags",
    "jobs",
    "library",
    "memories",
    "metadata",
    "ownership",
    "plans",
    "practice",
    "questionnaires",
    "ratings",
    "recommendations",
    "reflections",
    "reminders",
    "sessions",
    "simulations",
    "spending",
    "staff",
    "studies",
    "tuning",
]

metadata = SQLModel.metadata
