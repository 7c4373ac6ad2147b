"""Segments and files, joined from clips on request so that no plain copy lies on disk."""

from collections.abc import Sequence

from sqlmodel import col, update

from backend.database import Db
from backend.runtime import Runtime
from backend.sessions.sitting import Sitting
from backend.sessions.tables import WindowRow
from meditation.audio.codec import to_m4a
from meditation.audio.frames import laid_out


def mark_served(db: Db, session_id: str, number: int | None = None) -> None:
    """Call this before reading the content that will be sent."""
    filled = update(WindowRow).where(
        col(WindowRow.session_id) == session_id,
        col(WindowRow.content).is_not(None),
        ~col(WindowRow.served),
    )
    if number is not None:
        filled = filled.where(col(WindowRow.number) == number)
    db.exec(filled.values(served=True))


def frames_between(
    runtime: Runtime, sitting: Sitting, windows: Sequence[WindowRow], first: int, last: int
) -> list[bytes]:
    clips = (
        (start, runtime.store.read(placed.clip, sitting.key))
        for window in windows
        if (content := sitting.content(window))
        for placed in content.clips
        if (start := window.start + placed.offset) < last and start + placed.frames > first
    )
    return laid_out(clips, first, last)


def whole_file(runtime: Runtime, sitting: Sitting, windows: Sequence[WindowRow]) -> bytes:
    end = windows[-1].start + windows[-1].frames
    return to_m4a(b"".join(frames_between(runtime, sitting, windows, 0, end)))
