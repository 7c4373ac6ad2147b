"""Gather what a reply may draw on. Every query is bound to the one user of the conversation."""

from collections.abc import Sequence

from sqlmodel import col, or_

from agents.memory.facts import LEANS_ON_THE_REST
from agents.memory.painful import is_painful
from agents.reflection.intents import minutes_in
from agents.reflection.situation import Practice, Remembered, Situation, Sources, Suggestion, Turn
from backend.accounts.profile import stated_by
from backend.database import Db
from backend.flags.raising import standing
from backend.memories import store
from backend.memories.summary import local_time, practice_of
from backend.memories.tables import Memory
from backend.reflections.conversation import Conversation, Said
from backend.reflections.handing_over import hand_over
from backend.reflections.sealed import Message
from backend.reflections.tables import MessageRow
from backend.runtime import Runtime
from backend.safety.screening import Screening
from backend.sessions import check_in
from backend.sessions.schemas import SessionCreate
from backend.sessions.service import history_of
from meditation.pace import LONGEST_MINUTES, SHORTEST_MINUTES
from worker.workshop import Workshop

RECALLED, USUAL_MINUTES = 6, 10


def situation_of(db: Db, runtime: Runtime, talk: Conversation, said: Sequence[Said]) -> Situation:
    """`said` ends with the message to answer. Any sent just before it, unanswered, count too."""
    stated, message = stated_by(runtime, talk.user), said[-1][1]
    unanswered = [message]
    for earlier_row, earlier in reversed(said[:-1]):
        if earlier_row.role != "user" or not talk.may_use(earlier_row, earlier):
            break
        unanswered.insert(0, earlier)

    def usable(row: MessageRow, each: Message) -> str:
        recalls = each.move == "open" or any(cited.source == "memory" for cited in each.citations)
        return each.text if talk.may_use(row, each) and (stated.memory or not recalls) else ""

    return Situation(
        text="\n".join(each.text for each in unanswered),
        earlier=[
            Turn(row.role, usable(row, each), each.move, each.aim, each.support is not None)
            for row, each in said[: -len(unanswered)]
        ],
        now=local_time(talk.user),
        level=max(standing(db, runtime, talk.user)[0], message.level),
        own_level=message.level,
        marks=frozenset().union(*(each.marks for each in unanswered)),
        judged=message.judged,
        cautions=frozenset(stated.limits),
        limits_said=frozenset(limit for each in unanswered for limit in each.limits),
        remembers=stated.memory,
    )


def sources_for(shop: Workshop, talk: Conversation, situation: Situation) -> Sources:
    runtime, user, encoder = shop.runtime, talk.user, shop.runtime.load_encoder()

    def recall(query: str, with_own: bool) -> list[Remembered]:
        with runtime.transaction() as db:
            except_from = None if with_own else talk.row.id
            asked = [turn.text for turn in situation.earlier if turn.role == "user"]
            context = " ".join(asked[-1:]) if LEANS_ON_THE_REST.search(query.lower()) else ""
            return store.recall(
                db,
                talk.key,
                encoder,
                user.id,
                query,
                RECALLED,
                context=context,
                at=situation.now,
                except_from=except_from,
            )

    def latest() -> list[Remembered]:
        elsewhere = or_(col(Memory.source_id).is_(None), col(Memory.source_id) != talk.row.id)
        with runtime.transaction() as db:
            rows = store.newest(db, user.id, RECALLED, elsewhere) or store.newest(
                db, user.id, RECALLED
            )
        return [store.remembered(talk.key, row) for row in rows]

    def practice() -> Practice:
        with runtime.transaction() as db:
            return practice_of(db, runtime, user)

    def suggest() -> tuple[Suggestion, str] | None:
        """What a session made from this conversation would be."""
        runtime.load_meaning()
        with runtime.transaction() as db:
            level, kinds = standing(db, runtime, user)
            state = Screening(
                level=level, kinds=tuple(kinds), limits=frozenset(stated_by(runtime, user).limits)
            )
            state, history = hand_over(db, runtime, talk, state, history_of(db, runtime, user))
        said = [turn.text for turn in situation.earlier if turn.role == "user"]
        minutes = (
            minutes_in(" ".join([*said, situation.text]))
            or practice().last_minutes
            or USUAL_MINUTES
        )
        asked = SessionCreate(minutes=min(max(minutes, SHORTEST_MINUTES), LONGEST_MINUTES))
        try:
            shape = check_in.resolve(runtime, runtime.library, asked, state, history).shape
        except check_in.NothingToServe:
            return None
        chosen = Suggestion(goal=shape.goal.id, technique=shape.technique.id, minutes=shape.minutes)
        return chosen, shape.technique.name

    return Sources(
        recall=recall,
        latest=latest,
        look_up=lambda question, context: shop.reference.look_up(
            question, context, situation.cautions
        ),
        practice=practice,
        suggest=suggest,
        mood=lambda text: runtime.load_meaning().read(text, runtime.library).mood,
        is_painful=lambda text: is_painful(text, encoder),
    )
