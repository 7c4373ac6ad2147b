"""From a check-in to a planned session."""

import json
from dataclasses import dataclass, replace
from datetime import timedelta

from sqlmodel import col, func, select

from agents.triage.verdict import Level
from backend.accounts.service import get_user
from backend.accounts.tables import User
from backend.database import Db, new_id
from backend.flags.raising import standing
from backend.jobs.kinds import JobKind
from backend.jobs.service import enqueue, live_workers
from backend.jobs.tables import ModelState
from backend.problems import Problem
from backend.rates import Rate
from backend.runtime import Runtime
from backend.safety.screening import Screening, screen
from backend.sessions import check_in as check_ins
from backend.sessions.cards import cards_for
from backend.sessions.check_in import CheckIn
from backend.sessions.escalating import warn_others
from backend.sessions.notices import notice
from backend.sessions.schemas import SessionCreate
from backend.sessions.sealed import Details, Heard
from backend.sessions.sitting import Sitting, announce, stop
from backend.sessions.tables import Fallback, SessionRow, Status, WindowRow
from meditation.audio.frames import seconds_in
from meditation.checks.practice import cautions_for
from meditation.choosing import Listener
from meditation.pace import SHORTEST_MINUTES
from meditation.timeline import lay_out

# A window is due this long before it would play, since players fetch ahead.
DUE_MARGIN = 6.0
WORDINGS_REMEMBERED = 3000


@dataclass(frozen=True)
class Retry:
    """What makes a repeated request the same request."""

    key: str
    digest: str

    @classmethod
    def of(cls, runtime: Runtime, key: str | None, *request: object) -> "Retry | None":
        content = json.dumps(request, default=vars, sort_keys=True)
        sign = runtime.signer.digest
        return cls(sign("idempotency", key), sign("request", content)) if key else None


def repeated(db: Db, user_id: str, retry: Retry | None) -> str | None:
    """The id of the session that this request has already made."""
    if retry is None:
        return None
    same = SessionRow.user_id == user_id, SessionRow.idempotency_key == retry.key
    row = db.exec(select(SessionRow).where(*same)).first()
    if row and row.request_digest != retry.digest:
        raise Problem(422, "idempotency_key_reused", "That key was used for a different request.")
    return row.id if row else None


def create(
    db: Db,
    runtime: Runtime,
    *,
    user_id: str,
    asked: SessionCreate,
    retry: Retry | None = None,
    patience: float = 0.0,
    alone: bool = False,
) -> str:
    """`patience` puts off every deadline, for a caller who is not listening yet."""
    session_id, user = new_id(), get_user(db, user_id)
    check_ins.validate(runtime, asked)
    screening = screen(db, runtime, user, asked.note, subject_id=session_id, alone=alone)
    stops = screening.stops or _is_over_the_limit(runtime, user_id, screening)
    if screening.stops and screening.support and not alone:
        warn_others(db, runtime, user_id, screening.support)
    sits = _sits_by_technique(db, user_id)
    check_in = check_ins.resolve(runtime, asked, screening, sum(sits.values()))
    experience = sits.get(check_in.shape.technique.id, 0)
    fallback = _why_no_model(db, runtime, screening)

    details = _details(check_in, screening, fallback)
    if not stops:
        details.cards = cards_for(check_in, mood_stated=bool(asked.mood), sits=experience)
    else:
        details.notices, details.listener = [], None
        if details.support and screening.level < Level.CRISIS:
            details.support = runtime.support.for_limited(details.support)
    sitting = _store(db, runtime, user, session_id, check_in, details, retry)
    if stops:
        sitting.row.seconds = 0
    else:
        _plan(db, runtime, user, sitting, check_in, experience, fallback, patience)
        if _wants_second_opinion(runtime, screening):
            # That job starts the writing, if it agrees.
            enqueue(db, JobKind.OPINION, session_id)
        elif fallback is None:
            enqueue(db, JobKind.PERSONALIZE, session_id)
    _open(db, sitting, Status.SUPPORT if stops else Status.RENDERING)
    return session_id


def _is_over_the_limit(runtime: Runtime, user_id: str, screening: Screening) -> bool:
    """A note that shows a risk gets support and keeps its flag, where another would get a 429."""
    try:
        runtime.rates.count(Rate.NEW_SESSION, user_id)
    except Problem:
        if screening.own_level:
            return True
        raise
    return False


def _wants_second_opinion(runtime: Runtime, screening: Screening) -> bool:
    settings = runtime.settings
    readable = bool(screening.text) and screening.judged
    return readable and settings.second_opinion and settings.model != "none"


def ground(db: Db, runtime: Runtime, *, earlier: Sitting, retry: Retry | None = None) -> str:
    """A short grounding from the library, in place of a session that is making things harder."""
    row, user = earlier.row, get_user(db, earlier.row.user_id)
    runtime.rates.count(Rate.GROUNDING, user.id)
    stop(db, runtime, row.id, Status.CANCELLED)
    voice = row.voice if row.voice in runtime.voices else None
    asked = SessionCreate(minutes=SHORTEST_MINUTES, voice=voice, pace=row.pace, bells=False)
    state = Screening(marks=frozenset({"driving" if row.goal == "driving" else "dissociation"}))
    check_in = check_ins.resolve(runtime, asked, state, 0)
    level, kinds = standing(db, runtime, user)
    support = runtime.support.for_earlier_risk(level, kinds, user.country) if level else None
    details = _details(check_in, replace(state, support=support), Fallback.TRIAGE)
    sitting = _store(db, runtime, user, new_id(), check_in, details, retry)
    _plan(db, runtime, user, sitting, check_in, 0, Fallback.TRIAGE, 0.0)
    _open(db, sitting, Status.RENDERING)
    return sitting.row.id


def _sits_by_technique(db: Db, user_id: str) -> dict[str, int]:
    sat = SessionRow.user_id == user_id, col(SessionRow.status).in_(["ready", "rendering"])
    counts = select(SessionRow.technique, func.count()).where(*sat).group_by(SessionRow.technique)
    return dict(db.exec(counts).all())


def _why_no_model(db: Db, runtime: Runtime, screening: Screening) -> Fallback | None:
    if runtime.settings.model == "none":
        return Fallback.NO_MODEL
    if not screening.allows_model:
        return Fallback.TRIAGE
    states = set(live_workers(db))
    if states == {ModelState.ARRIVING}:
        return Fallback.ARRIVING
    return Fallback.UNAVAILABLE if states == {ModelState.UNAVAILABLE} else None


def _details(check_in: CheckIn, screening: Screening, fallback: Fallback | None) -> Details:
    goal, technique = check_in.shape.goal, check_in.shape.technique
    told = [fallback] if fallback in (Fallback.ARRIVING, Fallback.UNAVAILABLE) else []
    return Details(
        note=screening.text,
        mood=check_in.mood,
        listener=None if fallback else check_in.listener,
        level=screening.own_level,
        marks=screening.marks,
        cautions=cautions_for(goal, technique),
        templates={goal.id: goal.version, technique.id: technique.version},
        notices=[notice(code) for code in (*check_in.notices, *told)],
        support=screening.support,
    )


def _store(
    db: Db,
    runtime: Runtime,
    user: User,
    session_id: str,
    check_in: CheckIn,
    details: Details,
    retry: Retry | None,
) -> Sitting:
    shape, key = check_in.shape, runtime.keyring.unwrap(user.wrapped_key)
    approved = shape.goal.review == shape.technique.review == "approved"
    row = SessionRow(
        id=session_id,
        user_id=user.id,
        idempotency_key=retry.key if retry else None,
        request_digest=retry.digest if retry else None,
        status=Status.RENDERING,
        goal=shape.goal.id,
        technique=shape.technique.id,
        guidance=shape.guidance,
        pace=shape.pace,
        voice=check_in.voice,
        bells=shape.bells,
        seconds=shape.minutes * 60,
        review="approved" if approved else "starter",
        details=key.seal(details),
    )
    db.add(row)
    db.flush()
    return Sitting(row, key)


def _plan(
    db: Db,
    runtime: Runtime,
    user: User,
    sitting: Sitting,
    check_in: CheckIn,
    experience: int,
    fallback: Fallback | None,
    patience: float,
) -> None:
    row, key = sitting.row, sitting.key
    heard = key.read(user.heard, Heard).wordings if user.heard else []
    listener = Listener(heard, check_in.situations, sitting.details.cautions, experience)
    timeline = lay_out(check_in.shape, listener, runtime.library.silences)
    latest_first = list(dict.fromkeys(reversed([*heard, *timeline.heard])))
    user.heard = key.seal(Heard(wordings=latest_first[:WORDINGS_REMEMBERED][::-1]))
    for number, window in enumerate(timeline.windows):
        due_in = seconds_in(window.start) - DUE_MARGIN + patience
        db.add(
            WindowRow(
                session_id=row.id,
                number=number,
                start=window.start,
                frames=window.frames,
                is_open=window.opening is not None,
                due_at=row.created_at + timedelta(seconds=due_in),
                plan=key.seal(window),
                fallback=fallback if window.opening else None,
            )
        )
    enqueue(db, JobKind.RENDER, row.id)


def _open(db: Db, sitting: Sitting, status: Status) -> None:
    support = sitting.details.support
    announce(db, sitting, [("support", support)] if support else [], status=status)
