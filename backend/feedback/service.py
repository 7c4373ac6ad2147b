from functools import cache
from statistics import fmean

from sqlalchemy import BindParameter, bindparam
from sqlmodel import col, false, func, select, true, union_all
from sqlmodel.sql.expression import SelectOfScalar

from backend.database import Db, now
from backend.encryption import UserKey
from backend.feedback.schemas import Answers
from backend.feedback.tables import Avoided, Feedback
from backend.sessions.tables import SessionRow

# A fall in stress of this much counts as the best that a session can do.
FULL_RELIEF = 4


def score_of(answers: Answers) -> float | None:
    if answers.made_worse:
        return -1.0
    items = (answers.engagement, answers.awareness, answers.stress_reduction, answers.future_use)
    parts = [(item - 3) / 2 for item in items if item]
    if answers.stress_before is not None and answers.stress_after is not None:
        parts.append(max(-1, min(1, (answers.stress_before - answers.stress_after) / FULL_RELIEF)))
    return fmean(parts) if parts else None


def keep(db: Db, key: UserKey, session: SessionRow, answers: Answers) -> None:
    """A second answer replaces the first."""
    db.merge(
        Feedback(
            session_id=session.id,
            user_id=session.user_id,
            score=score_of(answers),
            worse=answers.made_worse,
            answers=key.seal(answers),
        )
    )


@cache
def _still_worse() -> SelectOfScalar[str]:
    """Built once, since building it takes far longer than running it."""
    user_id: BindParameter[str] = bindparam("user")
    given = select(Feedback.at, SessionRow.technique).join(SessionRow)
    theirs = given.where(Feedback.user_id == user_id)
    left = select(Avoided.at, Avoided.technique).where(Avoided.user_id == user_id)
    bad = union_all(theirs.where(col(Feedback.worse) == true()), left).subquery()
    last = select(bad.c.technique, func.max(bad.c.at).label("at")).group_by(bad.c.technique)
    latest = last.subquery()
    since = theirs.where(SessionRow.technique == latest.c.technique, Feedback.at > latest.c.at)
    mended = since.where(col(Feedback.worse) == false()).exists()
    return select(latest.c.technique).where(~mended)


def made_worse(db: Db, user_id: str) -> set[str]:
    """The techniques whose latest feedback says so."""
    return set(db.exec(_still_worse(), params={"user": user_id}))


def keep_avoiding(db: Db, session: SessionRow) -> None:
    """Call this before deleting a session. One that went badly is the likeliest to be deleted."""
    given = db.get(Feedback, session.id)
    if given and given.worse and session.technique in made_worse(db, session.user_id):
        db.merge(Avoided(user_id=session.user_id, technique=session.technique, at=now()))
