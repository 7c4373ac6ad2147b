"""From a check-in to a planned session."""

from dataclasses import replace

from agents.triage.verdict import OVERWHELMED, Level
from backend.accounts.profile import stated_by
from backend.accounts.service import get_user
from backend.accounts.tables import User
from backend.database import Db, afterwards, new_id
from backend.feedback.service import made_worse
from backend.jobs.kinds import JobKind
from backend.jobs.service import enqueue, live_workers
from backend.jobs.tables import ModelState
from backend.memories.learning import Source, learn
from backend.rates import Rate
from backend.reflections.conversation import owned_by
from backend.reflections.handing_over import hand_over
from backend.retries import Retry
from backend.runtime import Runtime
from backend.safety.screening import Screening, count_unless_at_risk, screen, standing_support
from backend.sessions import check_in as check_ins
from backend.sessions.check_in import History, NothingToServe
from backend.sessions.escalating import warn_others
from backend.sessions.planning import Plan, plan_session
from backend.sessions.schemas import SessionCreate
from backend.sessions.sealed import Heard
from backend.sessions.sitting import Sitting, sits_by_technique, stop
from backend.sessions.storing import Order, begin, keep_for_support
from backend.sessions.tables import Fallback, Status
from backend.studies.arms import Treatment, narrowed, treatment_of
from meditation.library import starter_library
from meditation.pace import SHORTEST_MINUTES, Pace

WORDINGS_REMEMBERED = 3000


def create(
    db: Db,
    runtime: Runtime,
    *,
    user_id: str,
    asked: SessionCreate,
    retry: Retry | None = None,
    patience: float = 0.0,
    alone: bool = False,
    treatment: Treatment | None = None,
) -> str:
    """`patience` puts off every deadline, for a caller who is not listening yet.

    `treatment` takes the place of the user's own.
    """
    session_id, user, library = new_id(), get_user(db, user_id), runtime.library
    treatment = treatment or treatment_of(db, user_id)
    check_ins.validate(runtime, library, asked)
    asked, marks = check_ins.as_a_state(asked)
    talk = owned_by(db, runtime, user_id, asked.reflection_id) if asked.reflection_id else None
    screening = screen(db, runtime, user, asked.note, subject_id=session_id, alone=alone)
    screening = replace(screening, marks=screening.marks | marks)
    limited = not screening.stops and not count_unless_at_risk(
        runtime, Rate.NEW_SESSION, user_id, screening
    )
    if screening.stops and screening.support and not alone:
        warn_others(db, runtime, user_id, screening.support)
    order, history = Order(session_id, user, retry, patience), history_of(db, runtime, user)
    if talk:
        screening, history = hand_over(db, runtime, talk, screening, history)

    if limited and screening.support and screening.level < Level.CRISIS:
        screening = replace(screening, support=runtime.support.for_limited(screening.support))
    if screening.stops or limited:
        return _support_alone(db, runtime, order, asked, screening)
    try:
        plan = plan_session(runtime, library, *narrowed(treatment, asked, screening, history))
    except NothingToServe:
        # Support is owed, and a flag must be kept, even when there is nothing to play.
        if not (screening.level or screening.marks & OVERWHELMED):
            raise
        return _support_alone(db, runtime, order, asked, screening)

    fallback: Fallback | None
    if treatment == Treatment.STATIC:
        # The mood chose nothing, but it is still theirs to look back on.
        plan, fallback = replace(plan, mood=asked.mood), Fallback.NO_MODEL
    else:
        fallback = why_no_model(db, runtime, screening)
    begin(db, runtime, order, plan, screening, fallback)
    _remember(runtime, user, history, plan)
    if screening.may_be_kept and not alone:
        afterwards(db, lambda: learn(runtime, user_id, screening.text, Source("note", session_id)))
    if screening.text and screening.judged and runtime.settings.second_opinion_is_on:
        # That job starts the writing, if it agrees.
        enqueue(db, JobKind.OPINION, session_id)
    elif fallback is None:
        enqueue(db, JobKind.PERSONALIZE, session_id)
    return session_id


def _support_alone(
    db: Db, runtime: Runtime, order: Order, asked: SessionCreate, screening: Screening
) -> str:
    support = screening.support or runtime.support.for_nothing_to_play(order.user.country)
    # Nothing is played, so the shipped library only gives it a goal and technique by name.
    bare = SessionCreate(minutes=asked.minutes, mood=asked.mood, voice=asked.voice)
    named = plan_session(runtime, starter_library(), bare, screening, History())
    keep_for_support(db, runtime, order, named, replace(screening, support=support))
    return order.id


def ask_for_opinion(db: Db, runtime: Runtime, user: User, screening: Screening) -> None:
    """On words that nothing was made from. A session with no sound, in no list, holds them."""
    wanted = runtime.settings.second_opinion_is_on and screening.judged and not screening.stops
    if wanted and screening.text:
        order, asked = Order(new_id(), user), SessionCreate(minutes=SHORTEST_MINUTES)
        enqueue(db, JobKind.OPINION, _support_alone(db, runtime, order, asked, screening))


def ground(
    db: Db, runtime: Runtime, user_id: str, *, earlier: Sitting | None, retry: Retry | None = None
) -> str:
    """A short grounding from the library, in place of any session that is making things harder."""
    user, asked = get_user(db, user_id), SessionCreate(minutes=SHORTEST_MINUTES, bells=False)
    runtime.rates.count(Rate.GROUNDING, user.id)
    if row := earlier and earlier.row:
        stop(db, runtime, row.id, Status.CANCELLED)
        asked.voice, asked.pace = row.voice if row.voice in runtime.voices else None, Pace(row.pace)
    state = Screening(
        marks=frozenset({"driving" if row and row.goal == "driving" else "dissociation"}),
        limits=frozenset(stated_by(runtime, user).limits),
    )
    support = standing_support(db, runtime, user)
    order, state = Order(new_id(), user, retry), replace(state, support=support)
    history = replace(history_of(db, runtime, user), sits={})
    try:
        plan = plan_session(runtime, runtime.library, asked, state, history)
    except NothingToServe:
        return _support_alone(db, runtime, order, asked, state)
    begin(db, runtime, order, replace(plan, cards=[]), state, Fallback.TRIAGE)
    _remember(runtime, user, history, plan)
    return order.id


def history_of(db: Db, runtime: Runtime, user: User) -> History:
    key = runtime.keyring.unwrap(user.wrapped_key)
    heard = key.read(user.heard, Heard).wordings if user.heard else []
    stated, sits = stated_by(runtime, user), sits_by_technique(db, user.id)
    return History(sits, heard, stated.goals, stated.experience == "new", made_worse(db, user.id))


def _remember(runtime: Runtime, user: User, history: History, plan: Plan) -> None:
    latest_first = list(dict.fromkeys(reversed([*history.heard, *plan.timeline.heard])))
    heard = Heard(wordings=latest_first[:WORDINGS_REMEMBERED][::-1])
    user.heard = runtime.keyring.unwrap(user.wrapped_key).seal(heard)


def why_no_model(db: Db, runtime: Runtime, screening: Screening) -> Fallback | None:
    if runtime.settings.approved_words_only:
        return Fallback.APPROVED_WORDS_ONLY
    if runtime.settings.model == "none":
        return Fallback.NO_MODEL
    if not screening.allows_model:
        return Fallback.TRIAGE
    if runtime.load.pressure:
        return Fallback.BUSY
    states = set(live_workers(db))
    if states == {ModelState.ARRIVING}:
        return Fallback.ARRIVING
    return Fallback.UNAVAILABLE if states == {ModelState.UNAVAILABLE} else None
