"""Which of a user's sessions and conversations may be copied into examples."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from sqlmodel import col, func, select

from backend.accounts.tables import User
from backend.consents.service import standing
from backend.consents.tables import Consent
from backend.database import Db
from backend.flags.tables import Flag
from backend.memories.tables import Memory
from backend.reflections.conversation import Conversation, Said
from backend.reflections.tables import ReflectionRow
from backend.runtime import Runtime
from backend.sessions.sitting import Sitting
from backend.sessions.tables import SessionRow

PURPOSE = "training"
NO_CONSENT = "no consent to train"
EARLIER = "from before the consent was given"
AT_RISK = "flagged, or made while a risk stood"
FORGOTTEN = "may hold something that the user has had forgotten"
REMEMBERED = "may draw on what was said before the consent was given"


@dataclass(frozen=True)
class Consenter:
    user_id: str
    since: datetime
    forgot_at: datetime | None
    flagged: frozenset[str]
    has_older_memories: bool
    has_closed_conversations: bool
    """Any that is flagged or older than the consent."""
    embedded: str | None
    """The name of the one model that is known never to be shown a memory."""

    @property
    def group(self) -> str:
        return f"user {self.user_id}"

    def bars_session(self, sitting: Sitting) -> str | None:
        row, details = sitting.row, sitting.details
        if row.imported:
            return EARLIER
        if details.level or details.support:
            return AT_RISK
        # Which conversation a session came from is not kept.
        from_a_closed_one = details.reflection and self.has_closed_conversations
        return self._bars(row.id, row.created_at) or (REMEMBERED if from_a_closed_one else None)

    def bars_conversation(self, talk: Conversation, said: list[Said]) -> str | None:
        if any(message.level or message.support for _, message in said):
            return AT_RISK
        return self._bars(talk.row.id, talk.row.created_at)

    def bars_model(self, model: str | None) -> str | None:
        return REMEMBERED if self.has_older_memories and model != self.embedded else None

    def _bars(self, subject_id: str, began: datetime) -> str | None:
        if began < self.since:
            return EARLIER
        if subject_id in self.flagged:
            return AT_RISK
        return FORGOTTEN if self.forgot_at and began <= self.forgot_at else None


def consenters(db: Db, runtime: Runtime) -> Iterator[Consenter]:
    """Those who hold the present text. Turning it off and on again begins anew."""
    asked = select(Consent.user_id).where(Consent.purpose == PURPOSE)
    local = runtime.settings.local_model
    for user in db.exec(select(User).where(col(User.id).in_(asked))).all():
        consent = standing(db, runtime, user)[PURPOSE]
        if not (consent.granted and consent.at):
            continue
        flagged = frozenset(db.exec(select(Flag.subject_id).where(Flag.user_id == user.id)))
        first_memory, first_session = (
            db.exec(select(func.min(each.created_at)).where(each.user_id == user.id)).one()
            for each in (Memory, SessionRow)
        )
        talks = db.exec(select(ReflectionRow).where(ReflectionRow.user_id == user.id))
        closed = [each for each in talks if each.created_at < consent.at or each.id in flagged]
        # A memory that a newer one replaced leaves no trace, but what it came from is still there.
        began = [each for each in (first_memory, first_session) if each]
        is_older = bool(first_memory and (closed or min(began) < consent.at))
        yield Consenter(
            user_id=user.id,
            since=consent.at,
            forgot_at=user.forgot_at,
            flagged=flagged,
            has_older_memories=is_older,
            has_closed_conversations=bool(closed),
            embedded=local.name if local else None,
        )
