"""A user's whole past, rolled up to a size that does not grow.

It is made afresh from the rows each time, so it never holds what has been deleted.
"""

from collections.abc import Collection
from datetime import datetime
from typing import Literal
from zoneinfo import ZoneInfo

from sqlmodel import col, func, select

from agents.recall import Entry, Found, compress
from agents.reflection.situation import Practice
from backend.accounts.profile import goal_names, stated_by
from backend.accounts.tables import User
from backend.database import Db, now
from backend.feedback.tables import Feedback
from backend.memories import store
from backend.memories.tables import Memory
from backend.runtime import Runtime
from backend.sessions.sitting import Sitting, sat_by, sits_by_technique
from backend.sessions.tables import SessionRow
from backend.studies.arms import Feature, lacks
from meditation.checks.practice import Caution, heeds

HELPED, DID_NOT_HELP = 0.25, -0.25
FACTS_CONSIDERED, FACT_TOKENS = 30, 80
RELATED, MOST_RELATED = 0.3, 3
EXPERIENCE = {
    "new": "New to meditation.",
    "some": "Has meditated a little.",
    "long": "Has meditated for years.",
}


def local_time(user: User) -> datetime:
    return now().astimezone(ZoneInfo(user.timezone))


def practice_of(db: Db, runtime: Runtime, user: User) -> Practice:
    if not stated_by(runtime, user).memory:
        return Practice()
    if not (sits := sits_by_technique(db, user.id)):
        return Practice()
    sat = select(SessionRow).where(sat_by(user.id))
    last = db.exec(sat.order_by(col(SessionRow.created_at).desc()).limit(1)).one()
    rated = select(SessionRow.technique, func.avg(Feedback.score)).join(Feedback)
    means = db.exec(rated.where(Feedback.user_id == user.id).group_by(SessionRow.technique)).all()
    helped = max(((mean, id_) for id_, mean in means if mean and mean >= HELPED), default=None)
    templates = runtime.shelf.with_starters().by_id

    def name(id_: str) -> str:
        return templates[id_].name if id_ in templates else id_.replace("-", " ")

    return Practice(
        sessions=sum(sits.values()),
        usual=name(max(sits, key=sits.__getitem__)),
        helped=name(helped[1]) if helped else None,
        last=name(last.technique),
        last_at=last.created_at,
        last_minutes=last.seconds // 60,
        last_went=_went(db.get(Feedback, last.id)),
    )


def _went(feedback: Feedback | None) -> Literal["helped", "did_not_help", "worse"] | None:
    if feedback is None or feedback.score is None:
        return None
    if feedback.worse:
        return "worse"
    if feedback.score >= HELPED:
        return "helped"
    return "did_not_help" if feedback.score <= DID_NOT_HELP else None


def summary_of(db: Db, runtime: Runtime, user: User, cautions: Collection[Caution]) -> str:
    """It holds nothing painful, so a model may bring any of it up."""
    stated = stated_by(runtime, user)
    goals = [name.lower() for name in goal_names(runtime, stated)]
    parts = [
        EXPERIENCE.get(stated.experience or "", ""),
        f"Came for: {', '.join(goals)}." * bool(goals),
    ]
    if stated.memory:
        practice, key = practice_of(db, runtime, user), runtime.keyring.unwrap(user.wrapped_key)
        if practice.sessions:
            parts.append(
                f"Sessions: {practice.sessions}, mostly {practice.usual}, last {practice.last}."
            )
            parts.append(f"Rated best: {practice.helped}." * bool(practice.helped))
        lasting = col(Memory.kind) == "fact", ~col(Memory.painful)
        facts = filter(store.is_current, store.newest(db, user.id, FACTS_CONSIDERED, *lasting))
        texts = [text for each in facts if heeds(text := store.text_of(key, each), cautions)]
        found = [Found(Entry("", text, b"", None), 0, 0) for text in texts]
        if kept := compress(found, "", FACT_TOKENS):
            parts.append(f"In their words: {' '.join(kept)}")
    return " ".join(filter(None, parts))


def known_for(db: Db, runtime: Runtime, sitting: Sitting) -> list[str]:
    """The facts that bear on a session, and that may be spoken in it."""
    user, details = db.get_one(User, sitting.row.user_id), sitting.details
    at_risk = details.support is not None
    if at_risk or not (runtime.encoder and details.listener and stated_by(runtime, user).memory):
        return []
    if lacks(db, user.id, Feature.REFLECTIONS):
        return []
    query = f"{details.reflection.situation if details.reflection else ''} {details.listener}"
    found = store.recall(
        db,
        sitting.key,
        runtime.encoder,
        user.id,
        query,
        4 * MOST_RELATED,
        except_from=sitting.row.id,
    )
    rows = store.by_id(db, user.id, [each.id for each in found if each.similarity >= RELATED])
    return [
        each.text
        for each in found
        if (row := rows.get(each.id)) and row.kind == "fact" and store.is_current(row)
        if not each.painful and heeds(each.text, details.cautions)
    ][:MOST_RELATED]
