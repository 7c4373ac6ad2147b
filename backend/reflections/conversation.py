"""A reflection with its key, and the writes that the API and the workers share."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel
from sqlmodel import col, select

from backend.accounts.service import hold_user
from backend.accounts.tables import User
from backend.database import Db
from backend.encryption import UserKey
from backend.events import service as events
from backend.problems import not_found
from backend.reflections.schemas import SentenceEvent, StatusEvent
from backend.reflections.sealed import Message
from backend.reflections.tables import MessageRow, ReflectionRow, Status
from backend.runtime import Runtime
from backend.sessions.schemas import Source

Said = tuple[MessageRow, Message]


@dataclass(frozen=True)
class Conversation:
    row: ReflectionRow
    user: User
    key: UserKey

    def messages(self, db: Db, most: int | None = None) -> list[Said]:
        """The oldest first. With `most`, only the latest."""
        theirs = select(MessageRow).where(MessageRow.reflection_id == self.row.id)
        query = theirs.order_by(col(MessageRow.number).desc()).limit(most)
        rows = db.exec(query.execution_options(populate_existing=True)).all()
        return [(row, self.key.read(row.content, Message)) for row in reversed(rows)]

    def may_use(self, row: MessageRow, message: Message) -> bool:
        """A risk is never said back or sent on, and nor is what may hold a deleted memory."""
        forgotten = self.user.forgot_at is not None and row.created_at <= self.user.forgot_at
        return message.judged and not (message.level or forgotten)

    def announce(self, db: Db, news: Sequence[tuple[events.Name, BaseModel]]) -> None:
        ends, row = self.row.status == Status.IDLE, self.row
        events.append(db, self.key, user_id=row.user_id, subject_id=row.id, events=news, ends=ends)

    def say(self, db: Db, reply: Message, sentences: Sequence[str], source: Source) -> None:
        """Add to the reply to the latest message. The conversation must be locked."""
        number, reply.sentences = self.row.asked + 1, [*reply.sentences, *sentences]
        reply.source = "model" if "model" in (source, reply.source) else "library"
        row = db.get(MessageRow, (self.row.id, number))
        row = row or MessageRow(
            reflection_id=self.row.id, number=number, role="assistant", content=b""
        )
        row.content = self.key.seal(reply)
        db.add(row)
        self.announce(
            db,
            [("sentence", SentenceEvent(message=number, text=s, source=source)) for s in sentences],
        )

    def end_reply(self, db: Db, reply: Message) -> None:
        self.row.status = Status.IDLE
        done = StatusEvent(
            status=Status.IDLE, citations=reply.citations, suggestion=reply.suggestion
        )
        self.announce(db, [("status", done)])


def find(db: Db, runtime: Runtime, reflection_id: str) -> Conversation | None:
    query = select(ReflectionRow, User).join(User).where(ReflectionRow.id == reflection_id)
    found = db.exec(query.execution_options(populate_existing=True)).first()
    return Conversation(*found, runtime.keyring.unwrap(found[1].wrapped_key)) if found else None


def owned_by(db: Db, runtime: Runtime, user_id: str, reflection_id: str) -> Conversation:
    talk = find(db, runtime, reflection_id)
    if talk is None or talk.row.user_id != user_id:
        raise not_found("reflection")
    return talk


def lock(db: Db, runtime: Runtime, reflection_id: str) -> Conversation | None:
    hold_user(db, select(ReflectionRow.user_id).where(ReflectionRow.id == reflection_id))
    return find(db, runtime, reflection_id)
