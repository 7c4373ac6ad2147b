"""Answer a segment's request, or hold it until its window is filled.

Asking early costs nothing: the window stays open for the model however often a player asks, gives
up and asks again. Library wording is settled for only when the window is due, when the listener has
jumped ahead, or when one request has been held for as long as is allowed.
"""

from sqlmodel import col, select

from backend import metrics
from backend.database import Db, now
from backend.media.assembly import frames_between, mark_served
from backend.problems import Problem, not_found
from backend.runtime import Runtime
from backend.sessions import windows
from backend.sessions.sitting import Sitting, find
from backend.sessions.tables import Fallback, Status, WindowRow
from backend.voices import VOICES
from meditation.audio import hls

# Requests sent together arrive in any order, so one that is alone for this long is a jump.
SEEK_AFTER = 1.0
# This near to a stall, any cached wording beats the freshest one.
LAST_MOMENT = 2.0
# A remote voice may be down. The worker finds out first, so that the voice need not change later.
REMOTE_VOICE_GRACE = 6.0
LAST_CHANCE = 5.0


def try_window(
    runtime: Runtime, session_id: str, number: int, part: int, *, held: float
) -> list[bytes] | None:
    """Every segment of the window that this part belongs to. None means not yet."""
    with runtime.transaction() as db:
        sitting, window = find(db, runtime, session_id), db.get(WindowRow, (session_id, number))
        if not sitting or not window or part >= len(hls.segments(window.start, window.frames)):
            raise not_found("segment")
        content = sitting.content(window)
        is_owed = not (content and content.is_whole)
        if is_owed and sitting.row.status in (Status.CANCELLED, Status.FAILED):
            raise Problem(410, "session_stopped", f"This session is {sitting.row.status}.")
        if not content:
            _wait_for(db, runtime, sitting, window, held)
    # Audio that has expired can only wait for its own words to be spoken again.
    if is_owed and (content or not _fill(runtime, sitting, window, held)):
        if held > runtime.settings.longest_hold_seconds + LAST_CHANCE or runtime.stopping.is_set():
            raise Problem(
                503,
                "not_rendered",
                "No worker has spoken this part yet.",
                headers={"Retry-After": "1"},
            )
        return None
    if not window.served:
        with runtime.transaction() as db:
            mark_served(db, session_id, number)
            window = db.get(WindowRow, (session_id, number))
        if not (window and window.served):
            return None
        if number == 0:
            metrics.FIRST_AUDIO_SECONDS.observe((now() - sitting.row.created_at).total_seconds())
    frames = frames_between(runtime, sitting, [window], window.start, window.start + window.frames)
    return [
        hls.timestamp_tag(first) + b"".join(frames[first - window.start : last - window.start])
        for first, last in hls.segments(window.start, window.frames)
    ]


def _wait_for(db: Db, runtime: Runtime, sitting: Sitting, window: WindowRow, held: float) -> None:
    window.asked_for = True
    if not window.is_open or window.fallback:
        return
    if window.due_at <= now() or held > runtime.settings.longest_hold_seconds:
        windows.settle(db, window.session_id, Fallback.LATE, number=window.number)
    elif held > SEEK_AFTER and _has_jumped(db, window):
        windows.settle(db, window.session_id, Fallback.SEEK, number=window.number)


def _has_jumped(db: Db, window: WindowRow) -> bool:
    """Whether the player passed over the window before without ever asking for it."""
    skipped = select(WindowRow.number).where(
        WindowRow.session_id == window.session_id,
        WindowRow.number == window.number - 1,
        ~col(WindowRow.asked_for),
        ~col(WindowRow.served),
    )
    return db.exec(skipped).first() is not None


def _fill(runtime: Runtime, sitting: Sitting, window: WindowRow, held: float) -> bool:
    age = (now() - sitting.row.created_at).total_seconds()
    speaks = bool(sitting.plan(window).wordings)
    if speaks and VOICES[sitting.row.voice].engine == "edge" and age < REMOTE_VOICE_GRACE:
        return False
    is_near = windows.plays_in(window) < LAST_MOMENT
    pressed = is_near or held > runtime.settings.longest_hold_seconds
    return windows.wants_library(window) and windows.commit_cached(
        runtime, sitting, window, any_wording=pressed
    )
