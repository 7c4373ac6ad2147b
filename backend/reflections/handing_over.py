"""From a conversation to the session that follows it."""

from dataclasses import replace
from datetime import timedelta

from sqlmodel import col

from agents.recall.terms import terms
from agents.reflection.brief import about_them, brief_from
from agents.reflection.intents import Intent, has_parked, intent_of
from agents.triage.verdict import Mark
from backend.database import Db, now
from backend.memories import store
from backend.memories.tables import Memory
from backend.reflections.conversation import Conversation
from backend.runtime import Runtime
from backend.safety.screening import Screening
from backend.sessions.check_in import History

MESSAGES_READ, MEMORIES_READ, MOST_CHARACTERS = 24, 12, 2000
# Someone who was driving or in a panic is taken to be so for this long.
MARKS_LAST = timedelta(minutes=30)
# Telling words. With the painful part left out, "the days are all right" must not be said back.
STANDS_ALONE = 3


def hand_over(
    db: Db, runtime: Runtime, talk: Conversation, screening: Screening, history: History
) -> tuple[Screening, History]:
    """It is read afresh from the messages, so that nothing deleted since can be in it."""
    situation, need, asked_for_need = _still_remembered(db, talk), "", False
    marks, requests = set[Mark](), list[str]()
    for row, message in talk.messages(db, MESSAGES_READ):
        if row.role == "assistant":
            asked_for_need = message.aim == "need"
            continue
        # "My breath makes me panic" sets a limit, and says nothing of how they are now.
        if row.created_at > now() - MARKS_LAST:
            marks |= message.marks & {"driving"} if message.limits else message.marks
            marks -= {"driving"} if has_parked(message.text) else set()
        unchecked = runtime.settings.second_opinion_is_on and not message.reconsidered
        if unchecked or message.support or not talk.may_use(row, message):
            continue
        if intent_of(message.text) == Intent.BEGIN:
            requests.append(message.text)
        if (told := about_them(message.text)[:MOST_CHARACTERS]) and asked_for_need and not need:
            need = told
        elif told:
            situation.append(told)
    brief = brief_from(situation, need, screening.limits, runtime.encoder)
    is_a_remnant = len(terms(brief.situation)) < len(terms(" ".join(situation)))
    if is_a_remnant and len(terms(brief.clause or "")) < STANDS_ALONE:
        brief = brief.model_copy(update={"clause": None})
    # "Let's start" says nothing of a goal, but "a meditation for sleep" does.
    asked = [each for each in requests if " for " in each or " to " in each]
    # A message need not end in a full stop, but it must not run into the next.
    ended = (m if m[-1] in ".!?…" else f"{m}." for m in (*situation, need, *asked) if m)
    talked = " ".join(ended)[-MOST_CHARACTERS:]
    marked = replace(screening, marks=screening.marks | marks)
    return marked, replace(history, talked=talked, brief=brief)


def _still_remembered(db: Db, talk: Conversation) -> list[str]:
    """What stands in for the messages from before a deletion."""
    if talk.user.forgot_at is None:
        return []
    theirs = col(Memory.source_id) == talk.row.id, col(Memory.created_at) <= talk.user.forgot_at
    kept = store.newest(db, talk.user.id, MEMORIES_READ, *theirs, ~col(Memory.painful))
    return [store.text_of(talk.key, memory) for memory in reversed(kept)]
