"""Words sent to plans or exercises by a participant whose arm has neither.

They are screened as always. If support is owed, the answer is a plan or an exercise that holds
nothing else. Otherwise it is a 403, once whatever they said of their limits has been stored.
"""

from collections.abc import Callable, Sequence

from agents.composing.intake import Intake
from agents.planning.week import Week
from backend.accounts.service import get_user
from backend.accounts.tables import User
from backend.database import Db, new_id
from backend.experiences.hearing import hear
from backend.experiences.schemas import ExperienceCreate, ModuleAnswerCreate
from backend.experiences.sealed import Exercise
from backend.experiences.showing import turn_to_support
from backend.experiences.stored import Experience, changing, owned_by, save
from backend.experiences.tables import ExperienceRow
from backend.plans import service as plans
from backend.plans.schemas import PlanCreate
from backend.plans.sealed import Kept
from backend.plans.tables import PlanRow
from backend.practice.days import today_of
from backend.rates import Rate
from backend.retries import Retry, made_once
from backend.runtime import Runtime
from backend.safety.screening import Screening, count_unless_at_risk
from backend.safety.support import Support
from backend.safety.unscreened import Unscreened
from backend.sessions.service import ask_for_opinion
from backend.sessions.tables import Fallback, Status
from backend.studies.withholding import paused

Keep = Callable[[Db, User, str, Support], None]


def _turn_away(
    runtime: Runtime,
    table: type[PlanRow] | type[ExperienceRow],
    user_id: str,
    retry: Retry | None,
    fields: Sequence[Unscreened | None],
    keep: Keep,
    subject_id: str | None = None,
) -> str:
    heard, id_ = Screening(), subject_id or new_id()

    def make(db: Db) -> str:
        nonlocal heard
        user = get_user(db, user_id)
        _, heard = hear(db, runtime, user, id_, fields)
        if count_unless_at_risk(runtime, Rate.CREW, user_id, heard):
            ask_for_opinion(db, runtime, user, heard)
        if heard.support is None:
            return ""
        keep(db, user, id_, heard.support)
        return id_

    if made := made_once(runtime, table, user_id, retry, make):
        return made
    raise paused(heard)


def from_a_plan(runtime: Runtime, user_id: str, asked: PlanCreate, retry: Retry | None) -> str:
    def keep(db: Db, user: User, id_: str, support: Support) -> None:
        week = Week(first=today_of(user), seed=id_)
        kept = Kept(week=week, support=support, fallback=Fallback.TRIAGE)
        plans.store(db, runtime, user, kept, Status.SUPPORT, retry)

    return _turn_away(runtime, PlanRow, user_id, retry, [asked.note], keep)


def from_an_exercise(
    runtime: Runtime, user_id: str, asked: ExperienceCreate, retry: Retry | None
) -> str:
    def keep(db: Db, user: User, id_: str, support: Support) -> None:
        row, intake = ExperienceRow(id=id_, user_id=user.id), Intake(situation="")
        if retry:
            row.idempotency_key, row.request_digest = retry.key, retry.digest
        key = runtime.keyring.unwrap(user.wrapped_key)
        turn_to_support(found := Experience(row, user, key, Exercise(intake=intake)), support)
        db.add(row)
        save(db, runtime, found, Exercise(intake=intake), None)

    fields = asked.situation, asked.hardest, asked.effects, asked.where
    return _turn_away(runtime, ExperienceRow, user_id, retry, fields, keep)


def from_a_module(
    runtime: Runtime, user_id: str, experience_id: str, given: ModuleAnswerCreate
) -> None:
    """Of an exercise that they began before they joined."""

    def keep(db: Db, _user: User, id_: str, support: Support) -> None:
        with changing(db, runtime, id_) as found:
            turn_to_support(found, support)

    with runtime.transaction() as db:
        owned_by(db, runtime, user_id, experience_id)
    fields = [given.text, *(given.items or ())]
    _turn_away(runtime, ExperienceRow, user_id, None, fields, keep, experience_id)
