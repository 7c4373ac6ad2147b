"""An exercise with its key: found, changed under its lock, and announced."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pydantic import BaseModel
from sqlmodel import select

from backend.accounts.service import hold_user
from backend.accounts.tables import User
from backend.database import Db
from backend.encryption import UserKey
from backend.events import service as events
from backend.experiences.modules import Links, present_modules
from backend.experiences.schemas import ExperienceNotice, ExperienceStatus
from backend.experiences.sealed import Exercise
from backend.experiences.tables import ExperienceRow
from backend.jobs.kinds import JobKind
from backend.jobs.service import enqueue
from backend.problems import not_found
from backend.runtime import Runtime
from backend.sessions.tables import Status
from meditation.exercises.library import wording
from meditation.exercises.modules import Audio


@dataclass
class Experience:
    row: ExperienceRow
    user: User
    key: UserKey
    exercise: Exercise

    @property
    def notices(self) -> list[ExperienceNotice]:
        messages = wording().notices
        return [ExperienceNotice(code=c, message=messages[c]) for c in self.exercise.notices]


def find(db: Db, runtime: Runtime, experience_id: str) -> Experience | None:
    query = select(ExperienceRow).where(ExperienceRow.id == experience_id)
    row = db.exec(query.execution_options(populate_existing=True)).first()
    if row is None or (user := db.get(User, row.user_id)) is None:
        return None
    key = runtime.keyring.unwrap(user.wrapped_key)
    return Experience(row, user, key, key.read(row.content, Exercise))


def owned_by(db: Db, runtime: Runtime, user_id: str, experience_id: str) -> Experience:
    found = find(db, runtime, experience_id)
    if found is None or found.row.user_id != user_id:
        raise not_found("experience")
    return found


def lock(db: Db, runtime: Runtime, experience_id: str) -> Experience | None:
    hold_user(db, select(ExperienceRow.user_id).where(ExperienceRow.id == experience_id))
    return find(db, runtime, experience_id)


@contextmanager
def changing(db: Db, runtime: Runtime, experience_id: str) -> Iterator[Experience]:
    """A 404 if it has been deleted."""
    if (found := lock(db, runtime, experience_id)) is None:
        raise not_found("experience")
    before, status = found.exercise.model_copy(deep=True), found.row.status
    yield found
    save(db, runtime, found, before, status)


def save(
    db: Db, runtime: Runtime, found: Experience, before: Exercise, status: Status | None
) -> None:
    """Seal it, tell its followers what differs from `before`, and ask a worker for what is owed."""
    row, exercise = found.row, found.exercise
    row.content = found.key.seal(exercise)
    old, new = (present_modules(each, Links()) for each in (before, exercise))
    linked = present_modules(exercise, Links.of(runtime, exercise.base_url, row.id))
    news: list[tuple[events.Name, BaseModel]] = []
    if exercise.support and exercise.support != before.support:
        news.append(("support", exercise.support))
    if row.status != Status.SUPPORT:
        news += [("module", linked[each.index]) for each in new if each not in old]
    if (row.status, exercise.notices) != (status, before.notices):
        news.append(("status", ExperienceStatus(status=row.status, notices=found.notices)))
    settled = row.status != Status.RENDERING and not row.reply_due_at
    events.append(db, found.key, user_id=row.user_id, subject_id=row.id, events=news, ends=settled)

    newly_shown = exercise.modules[before.shown : exercise.shown]
    if (
        (status is None and row.status == Status.RENDERING)
        or any(isinstance(each, Audio) for each in newly_shown)
        or (row.reply_due_at and exercise.answers != before.answers)
        or len(exercise.unweighed) > len(before.unweighed)
    ):
        enqueue(db, JobKind.COMPOSE, row.id)
