"""Opening a conversation, and taking the user's messages."""

from sqlmodel import col, select

from agents.reflection.intents import Intent, intent_of
from agents.reflection.lines import line
from agents.reflection.opening import gentle_opening, opening
from agents.reflection.situation import Suggestion
from agents.triage.verdict import OVERWHELMED, Level
from backend.accounts.profile import goal_names, stated_by
from backend.accounts.service import lock_user
from backend.accounts.tables import User
from backend.database import Db, afterwards, new_id
from backend.events.service import last_number
from backend.flags.raising import standing
from backend.jobs.kinds import JobKind
from backend.jobs.service import enqueue
from backend.memories import store
from backend.memories.learning import Source, learn, stop_using_the_past
from backend.memories.summary import local_time, practice_of
from backend.memories.tables import Memory
from backend.problems import Problem, invalid
from backend.rates import Rate
from backend.reflections.conversation import Conversation, lock
from backend.reflections.schemas import StatusEvent
from backend.reflections.sealed import Message
from backend.reflections.tables import ID_PREFIX, MessageRow, ReflectionRow, Status
from backend.runtime import Runtime
from backend.safety.screening import Screening, count_unless_at_risk, screen
from backend.safety.support import Support
from backend.safety.unscreened import Unscreened
from backend.sessions.escalating import warn_others
from backend.studies.arms import Feature, lacks
from backend.studies.withholding import PAUSED, words_of_care
from meditation.pace import SHORTEST_MINUTES
from meditation.text import sentences

MOST_MESSAGES = 400
# The rest are about the conversation itself.
WORTH_LEARNING = frozenset(Intent) - {
    Intent.FORGET,
    Intent.LIFT,
    Intent.MISHEARD,
    Intent.NO_QUESTIONS,
}
TRIAGE_LOOKS_BACK, NEWS_CONSIDERED = 24, 10


def begin(db: Db, runtime: Runtime, user_id: str, key: str | None) -> str:
    user = lock_user(db, user_id)
    same = ReflectionRow.user_id == user_id, ReflectionRow.idempotency_key == key
    if key and (earlier := db.exec(select(ReflectionRow.id).where(*same)).first()):
        return earlier
    runtime.rates.count(Rate.MESSAGE, user_id)
    said, reply = _opening(db, runtime, user)
    row = ReflectionRow(id=ID_PREFIX + new_id(), user_id=user_id, idempotency_key=key)
    db.add(row)
    db.flush()
    talk = Conversation(row, user, runtime.keyring.unwrap(user.wrapped_key))
    talk.say(db, reply, said, "library")
    if reply.support:
        talk.announce(db, [("support", reply.support)])
    return row.id


def _opening(db: Db, runtime: Runtime, user: User) -> tuple[list[str], Message]:
    level, kinds = standing(db, runtime, user)
    if level:
        support = runtime.support.for_earlier_risk(level, kinds, user.country)
        return gentle_opening(), Message(move="open", support=support)
    if lacks(db, user.id, Feature.REFLECTIONS):
        return sentences(PAUSED), Message(move="paused")
    stated, key = stated_by(runtime, user), runtime.keyring.unwrap(user.wrapped_key)
    answered = select(ReflectionRow.created_at).where(
        ReflectionRow.user_id == user.id, ReflectionRow.asked > 0
    )
    since = db.exec(answered.order_by(col(ReflectionRow.created_at).desc()).limit(1)).first()
    fresh = col(Memory.created_at) > (since or user.created_at)
    news = store.newest(db, user.id, NEWS_CONSIDERED, fresh) if stated.memory else []
    # Something that was coming up is the likeliest to matter now.
    pressing = sorted(news, key=lambda each: (each.kind != "fact", each.lasts_days is None))
    said, citations = opening(
        local_time(user),
        [store.remembered(key, each) for each in pressing],
        practice_of(db, runtime, user),
        next(iter(goal_names(runtime, stated)), None),
        stated.limits,
    )
    return said, Message(move="open", citations=citations)


def receive(
    db: Db, runtime: Runtime, talk: Conversation, words: Unscreened, key: str | None
) -> Message:
    """A message that comes during a reply ends that reply, and is answered in its place."""
    earlier, user = talk.messages(db, TRIAGE_LOOKS_BACK), talk.user
    if repeat := _repeated(db, talk, key):
        return repeat
    theirs = [message.text for row, message in earlier if row.role == "user"]
    before = " ".join(message.text for _, message in earlier[-2:])
    screening = screen(
        db, runtime, user, words, subject_id=talk.row.id, conversation=theirs, before=before
    )
    if not screening.text:
        raise invalid({"text": "must not be empty"})
    count_unless_at_risk(runtime, Rate.MESSAGE, user.id, screening)
    must_be_kept = screening.own_level or screening.limits_said
    if earlier[-1][0].number >= MOST_MESSAGES and not must_be_kept:
        detail = f"A reflection holds {MOST_MESSAGES} messages. Begin another."
        raise Problem(409, "reflection_full", detail)

    asks_to_forget = intent_of(screening.text) == Intent.FORGET
    locked = lock(db, runtime, talk.row.id)
    assert locked
    if repeat := _repeated(db, locked, key):
        # The same request, sent twice at once. Its flag has been raised already.
        db.rollback()
        db.info.clear()
        return repeat
    message = _store(db, locked, screening, key)
    if screening.stops and screening.support:
        warn_others(db, runtime, user.id, screening.support)
        give_support(db, locked, screening.support)
    elif lacks(db, user.id, Feature.REFLECTIONS):
        _give_care_alone(db, runtime, locked, screening)
    else:
        enqueue(db, JobKind.REPLY, talk.row.id)
    if asks_to_forget:
        store.forget_source(db, user.id, talk.row.id, "reflection")
        stop_using_the_past(db, lock_user(db, user.id))
    elif screening.may_be_kept and not runtime.settings.second_opinion_is_on:
        afterwards(db, lambda: learn_from(runtime, locked, message))
    return message


def _give_care_alone(db: Db, runtime: Runtime, talk: Conversation, screening: Screening) -> None:
    """The whole reply in a study's arm that has no reflections."""
    reply, said = Message(move="paused", support=screening.support), words_of_care(screening)
    if screening.level == Level.CRISIS:
        said = line("still_here")
    elif screening.own_level:
        said = [*line("concern"), *said]
    library, marks = runtime.library, screening.marks
    if marks & OVERWHELMED and "driving" not in marks and (goal := library.goals.get("grounding")):
        technique = library.suiting(goal)[0].id
        reply.suggestion = Suggestion(goal=goal.id, technique=technique, minutes=SHORTEST_MINUTES)
    talk.say(
        db, reply, said if screening.level and said else [*said, *sentences(PAUSED)], "library"
    )
    talk.end_reply(db, reply)
    if runtime.settings.second_opinion_is_on:
        # The job asks for the opinion first, and then finds that no reply is owed.
        enqueue(db, JobKind.REPLY, talk.row.id)


def learn_from(runtime: Runtime, talk: Conversation, message: Message) -> None:
    if intent_of(message.text) in WORTH_LEARNING:
        learn(runtime, talk.user.id, message.text, Source("reflection", talk.row.id))


def _repeated(db: Db, talk: Conversation, key: str | None) -> Message | None:
    same = MessageRow.reflection_id == talk.row.id, MessageRow.idempotency_key == key
    row = db.exec(select(MessageRow).where(*same)).first() if key else None
    return talk.key.read(row.content, Message) if row else None


def _store(db: Db, talk: Conversation, screening: Screening, key: str | None) -> Message:
    message = Message(
        sentences=[screening.text],
        support=screening.support,
        level=screening.own_level,
        marks=screening.marks,
        judged=screening.judged,
        limits=sorted(screening.limits_said),
        after=last_number(db, talk.row.id),
    )
    row = talk.row
    row.asked, row.status = talk.messages(db, 1)[0][0].number + 1, Status.REPLYING
    db.add(
        MessageRow(
            reflection_id=row.id,
            number=row.asked,
            role="user",
            idempotency_key=key,
            content=talk.key.seal(message),
        )
    )
    talk.announce(db, [("status", StatusEvent(status=Status.REPLYING))])
    if message.support:
        talk.announce(db, [("support", message.support)])
    return message


def give_support(db: Db, talk: Conversation, support: Support) -> None:
    """The whole reply to a crisis. It waits for no worker and no model."""
    reply = Message(move="support", support=support, fallback="triage")
    talk.say(db, reply, sentences(support.message), "library")
    talk.end_reply(db, reply)
