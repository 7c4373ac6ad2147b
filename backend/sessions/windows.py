"""Filling windows. Any process may try; the first to commit wins."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from sqlmodel import col, select, update

from backend import metrics
from backend.database import Db, afterwards, now
from backend.jobs.kinds import JobKind
from backend.jobs.service import enqueue
from backend.runtime import Runtime
from backend.sessions.schemas import Sentence, Source
from backend.sessions.sealed import Content, Placed
from backend.sessions.sitting import Sitting, announce, lock
from backend.sessions.tables import DUE_MARGIN, Fallback, Status, WindowRow
from meditation.audio.bell import bell_clip
from meditation.audio.codec import LEAD_FRAMES, PADDING_FRAMES
from meditation.audio.frames import seconds_in, split
from meditation.audio.placing import place
from meditation.pace import Pace
from meditation.template import Role
from meditation.text import Line, lines
from meditation.timeline import Window

_EMPTY = col(WindowRow.content).is_(None)


@dataclass(frozen=True)
class Spoken:
    line: Line
    clip: bytes
    source: Source = "library"


def library_lines(plan: Window, wording: str) -> list[Line]:
    return [*lines(wording), *lines(plan.notice or "")]


def sentences_of(window: WindowRow, content: Content) -> list[Sentence]:
    def time(frames: int) -> float:
        return round(seconds_in(window.start + frames), 2)

    return [
        Sentence(
            start=time(placed.offset + LEAD_FRAMES),
            end=time(placed.offset + placed.frames - PADDING_FRAMES),
            text=placed.text,
            source=placed.source,
        )
        for placed in content.clips
        if placed.text
    ]


def plays_in(window: WindowRow) -> float:
    """Seconds until it plays, for a listener who started at once."""
    return (window.due_at - now()).total_seconds() + DUE_MARGIN


def wants_library(window: WindowRow) -> bool:
    return not window.is_open or window.fallback is not None or window.due_at <= now()


def arrange(
    runtime: Runtime, sitting: Sitting, window: WindowRow, spoken: Sequence[Spoken]
) -> list[Placed] | None:
    """Store the clips and place them. None if they cannot fit: speech is never cut."""
    lengths = [len(split(each.clip)) for each in spoken]
    is_echo = sitting.plan(window).role == Role.ECHO
    offsets = place([s.line for s in spoken], lengths, window.frames, Pace(sitting.row.pace))
    if offsets is None:
        return None
    return [
        Placed(
            clip=runtime.store.keep_personal(each.clip, sitting.row.user_id, sitting.key)
            if is_echo or each.source == "model"
            else runtime.store.keep_shared(each.clip),
            offset=offset,
            frames=length,
            text=each.line.text,
            source=each.source,
        )
        for each, offset, length in zip(spoken, offsets, lengths, strict=True)
    ]


def commit(runtime: Runtime, sitting: Sitting, window: WindowRow, content: Content) -> bool:
    """False if the window was filled, planned anew or given another voice in the meantime."""
    with runtime.transaction() as db:
        won = _compare_and_set(db, runtime, sitting, window, content)
    for placed in () if won else content.clips:
        runtime.store.discard_personal(placed.clip)
    return won


def _compare_and_set(
    db: Db, runtime: Runtime, sitting: Sitting, window: WindowRow, content: Content
) -> bool:
    current = lock(db, runtime, window.session_id)
    if not current or (current.row.status, current.row.voice) != ("rendering", sitting.row.voice):
        return False
    row = db.get_one(WindowRow, (window.session_id, window.number))
    if row.content or row.plan != window.plan:
        return False
    if content.model and row.fallback == Fallback.TRIAGE:
        return False
    row.content = sitting.key.seal(content)
    if content.model:
        row.fallback = None
    elif row.is_open:
        row.fallback = row.fallback or Fallback.LATE
    afterwards(db, partial(_count, row))
    left = select(WindowRow.number).where(WindowRow.session_id == row.session_id, _EMPTY)
    announce(
        db,
        current,
        [("sentence", sentence) for sentence in sentences_of(row, content)],
        status=Status.READY if db.exec(left).first() is None else None,
    )
    return True


def _count(window: WindowRow) -> None:
    metrics.WINDOWS.inc()
    if window.is_open:
        metrics.OPEN_PASSAGES.labels(window.fallback or "model").inc()
    # The first window's wait is the time to first audio.
    if window.number and window.asked_for and plays_in(window) < 0:
        metrics.LATE_WINDOWS.inc()


def commit_cached(
    runtime: Runtime, sitting: Sitting, window: WindowRow, *, any_wording: bool
) -> bool:
    """Fill a window without a voice, if the cache allows. True if there is no need to try again."""
    plan, row = sitting.plan(window), sitting.row
    if not plan.wordings:
        bell = runtime.store.keep_shared(bell_clip())
        placed = Placed(clip=bell, offset=0, frames=len(split(bell_clip())))
        commit(runtime, sitting, window, Content(clips=[placed]))
        return True
    if plan.role == Role.ECHO:
        # It is never in the cache, and is the one passage that a session can do without.
        if any_wording:
            commit(runtime, sitting, window, Content(clips=[]))
        return any_wording
    choices = [library_lines(plan, wording) for wording in plan.wordings]
    # When the sound is about to stop, even the notice of a silence can go.
    for said in [*choices, *map(lines, plan.wordings)] if any_wording else choices[:1]:
        clips = [runtime.cache.get(line.text, row.voice, Pace(row.pace)) for line in said]
        spoken = [Spoken(line, clip) for line, clip in zip(said, clips, strict=True) if clip]
        if all(clips) and (arranged := arrange(runtime, sitting, window, spoken)):
            commit(runtime, sitting, window, Content(clips=arranged))
            return True
    return False


def settle(db: Db, session_id: str, cause: Fallback, *, number: int | None = None) -> None:
    """Stop waiting for the model, for one window or all, and have the library fill in."""
    waiting = update(WindowRow).where(
        col(WindowRow.session_id) == session_id,
        col(WindowRow.is_open),
        col(WindowRow.fallback).is_(None),
        _EMPTY,
    )
    if number is not None:
        waiting = waiting.where(col(WindowRow.number) == number)
    if db.exec(waiting.values(fallback=cause)).rowcount:
        enqueue(db, JobKind.RENDER, session_id)
