"""A consenting user's reflections, as dialogues."""

from collections.abc import Iterator, Sequence

from sqlmodel import col, select

from backend.reflections.conversation import Said, find
from backend.reflections.tables import ReflectionRow
from backend.runtime import Runtime
from zafu.research.dataset.consenting import EARLIER, Consenter
from zafu.research.dataset.dialogues import Dialogue, Exchange
from zafu.research.dataset.rows import Answer, LeftOut

SOURCE = "users-reflections"


def conversations_of(runtime: Runtime, user: Consenter, left_out: LeftOut) -> Iterator[Dialogue]:
    theirs = select(ReflectionRow.id).where(ReflectionRow.user_id == user.user_id)
    with runtime.transaction() as db:
        ids = db.exec(theirs.order_by(col(ReflectionRow.number))).all()
    for id_ in ids:
        with runtime.transaction() as db:
            talk = find(db, runtime, id_)
            said = talk.messages(db) if talk else []
        if not talk:
            continue
        models = (user.bars_model(message.model) for _, message in said if message.model)
        # Even the opening of an imported conversation is not judged.
        imported = None if all(m.judged for row, m in said if row.role != "user") else EARLIER
        if (
            reason := user.bars_conversation(talk, said)
            or imported
            or next(filter(None, models), "")
        ):
            left_out.add(SOURCE, reason)
            continue
        exchanges = tuple(_exchanges(said))
        if any(each.target for each in exchanges):
            origin = "a consenting user's reflection"
            yield Dialogue(SOURCE, origin, user.group, "user-consented", exchanges, id_)
        else:
            left_out.add(SOURCE, "no model wrote any of it")


def _exchanges(said: Sequence[Said]) -> Iterator[Exchange]:
    """A reply that brings up a memory is dropped, since the memory is from another day."""
    waiting: list[str] = []
    for row, message in said:
        if row.role == "user":
            waiting.append(message.text)
            continue
        recalls = any(cited.source == "memory" for cited in message.citations)
        reply = "" if recalls else message.text
        # With an offer of a session, most of the reply is the library's.
        is_whole = message.source == "model" and not (message.fallback or message.suggestion)
        target = Answer(reply, "model-written", "unrated-reply") if reply and is_whole else None
        yield Exchange("\n".join(waiting), reply, target, aim=message.aim)
        waiting = []
