"""Take a recalled version's words out of a session.

This is done when the session is next asked for, and not when the version is recalled. So a recall
is instant however many sessions it touches, and cannot miss one that is being made just then.
"""

from collections.abc import Sequence
from datetime import timedelta
from functools import partial

from sqlmodel import col, select

from backend.database import Db, afterwards, now
from backend.events.service import forget_sentences
from backend.library.tables import Version
from backend.runtime import Runtime
from backend.sessions.notices import notice
from backend.sessions.sealed import Content
from backend.sessions.sitting import Sitting, announce, lock, windows_of
from backend.sessions.tables import Fallback, SourceRow, Status
from backend.sessions.turning import turn_to_grounding

# Past its end by this much, nobody is taken to be still listening.
PAUSED_FOR = timedelta(minutes=15)


def heed_recalls(runtime: Runtime, session_id: str) -> int:
    """Call this before giving out any of a session. The number changes whenever its audio may."""
    with runtime.transaction() as db:
        recalled = _recalled(db, session_id)
        if not all(source.withdrawn for source in recalled) and (
            sitting := lock(db, runtime, session_id)
        ):
            pending = [source for source in _recalled(db, session_id) if not source.withdrawn]
            for source in pending:
                source.withdrawn = True
            if pending:
                _withdraw(db, runtime, sitting)
    return len(recalled)


def _recalled(db: Db, session_id: str) -> Sequence[SourceRow]:
    theirs = select(SourceRow).join(Version).where(SourceRow.session_id == session_id)
    query = theirs.where(col(Version.recalled)).execution_options(populate_existing=True)
    return db.exec(query).all()


def _withdraw(db: Db, runtime: Runtime, sitting: Sitting) -> None:
    row, details = sitting.row, sitting.details
    contents = filter(None, map(sitting.content, windows_of(db, row.id)))
    clips = [placed.clip for content in contents for placed in content.clips]
    may_be_playing = now() < row.created_at + timedelta(seconds=row.seconds) + PAUSED_FOR
    goes_on = (
        may_be_playing
        and row.status in (Status.RENDERING, Status.READY)
        and turn_to_grounding(db, runtime, sitting, Fallback.RECALLED) == Status.RENDERING
    )
    for window in windows_of(db, row.id):
        if not goes_on:
            window.content, window.served = None, False
        elif window.served and sitting.plan(window).wordings:
            # A player part of the way through it goes on in silence, where an error would stop it.
            window.content = sitting.key.seal(Content(clips=[]))
    codes = ["recalled", "turned_to_grounding"] if goes_on else ["recalled"]
    details.notices += [notice(code) for code in codes if notice(code) not in details.notices]
    details.cards, details.listener = [], None
    row.details = sitting.key.seal(details)
    announce(db, sitting, status=Status.RENDERING if goes_on else Status.CANCELLED)
    forget_sentences(db, row.id)
    for clip in clips:
        afterwards(db, partial(runtime.store.discard_personal, clip))
