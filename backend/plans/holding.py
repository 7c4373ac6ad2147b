"""A plan with its owner and key. Whoever changes one holds the owner's lock."""

from dataclasses import dataclass
from datetime import timedelta

from pydantic import BaseModel
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from agents.planning.week import DAYS
from backend.accounts.service import lock_user
from backend.accounts.tables import User
from backend.database import Db, now
from backend.encryption import UserKey
from backend.events import service as events
from backend.plans.schemas import PlanStatusEvent
from backend.plans.sealed import Kept, Reason
from backend.plans.tables import PlanRow
from backend.practice.days import today_of
from backend.problems import not_found
from backend.runtime import Runtime
from backend.sessions.tables import Status

# After this the plan is `ready` as it stands, whatever has become of its job.
CREW_HAS = timedelta(minutes=4)


@dataclass(frozen=True)
class Held:
    row: PlanRow
    user: User
    key: UserKey
    kept: Kept

    @property
    def is_overdue(self) -> bool:
        return self.row.status == Status.RENDERING and now() > self.row.created_at + CREW_HAS

    def save(self) -> None:
        self.row.content = self.key.seal(self.kept)

    def announce(self, db: Db, *, with_support: bool = False) -> None:
        row, news = self.row, list[tuple[events.Name, BaseModel]]()
        if with_support and self.kept.support:
            news.append(("support", self.kept.support))
        news.append(("status", PlanStatusEvent(status=row.status)))
        ends = row.status != Status.RENDERING
        events.append(db, self.key, user_id=row.user_id, subject_id=row.id, events=news, ends=ends)

    def finish(self, db: Db, fallback: Reason | None) -> None:
        if self.row.status == Status.RENDERING:
            self.row.status, self.kept.fallback = Status.READY, fallback
            self.kept.seconds = round(max(0, (now() - self.row.created_at).total_seconds()), 1)
            self.save()
            self.announce(db)


def opened(runtime: Runtime, row: PlanRow, user: User) -> Held:
    key = runtime.keyring.unwrap(user.wrapped_key)
    return Held(row, user, key, key.read(row.content, Kept))


def find(db: Db, runtime: Runtime, plan_id: str) -> Held | None:
    query = select(PlanRow, User).join(User).where(PlanRow.id == plan_id)
    found = db.exec(query.execution_options(populate_existing=True)).first()
    return opened(runtime, *found) if found else None


def lock(db: Db, runtime: Runtime, plan_id: str) -> Held | None:
    if user_id := db.exec(select(PlanRow.user_id).where(PlanRow.id == plan_id)).first():
        lock_user(db, user_id)
    return find(db, runtime, plan_id)


def owned_by(db: Db, runtime: Runtime, user_id: str, plan_id: str) -> Held:
    held = find(db, runtime, plan_id)
    if held is None or held.row.user_id != user_id:
        raise not_found("plan")
    return held


def weeks_of(user_id: str) -> SelectOfScalar[PlanRow]:
    """The plans that have days, the latest first."""
    theirs = select(PlanRow).where(PlanRow.user_id == user_id, PlanRow.status != Status.SUPPORT)
    return theirs.order_by(col(PlanRow.created_at).desc())


def current_id(db: Db, user: User) -> str | None:
    latest = db.exec(weeks_of(user.id).limit(1)).first()
    return latest.id if latest and latest.starts_on + timedelta(DAYS) > today_of(user) else None
