"""What the second opinion makes of a message that the quick layers have judged."""

from dataclasses import replace

from agents.triage.verdict import Level, Verdict
from backend.database import afterwards
from backend.flags.raising import raise_late_flag, standing
from backend.reflections.conversation import lock
from backend.reflections.sealed import Message
from backend.reflections.service import give_support, learn_from
from backend.reflections.tables import MessageRow, Status
from backend.runtime import Runtime
from backend.sessions.escalating import warn_others


def heed_opinion(runtime: Runtime, reflection_id: str, number: int, verdict: Verdict) -> None:
    with runtime.transaction() as db:
        talk, row = lock(db, runtime, reflection_id), db.get(MessageRow, (reflection_id, number))
        if (
            talk is None
            or row is None
            or (message := talk.key.read(row.content, Message)).reconsidered
        ):
            return
        message.reconsidered, user = True, talk.user
        if verdict.level > message.level:
            found = replace(verdict, marks=message.marks)
            support = raise_late_flag(db, runtime, user, reflection_id, message.text, found)
            message.level, message.support = verdict.level, support
            talk.announce(db, [("support", support)])
            if verdict.level == Level.CRISIS:
                warn_others(db, runtime, user.id, support)
                if talk.row.status == Status.REPLYING:
                    give_support(db, talk, support)
        elif not standing(db, runtime, user)[0]:
            afterwards(db, lambda: learn_from(runtime, talk, message))
        row.content = talk.key.seal(message)
