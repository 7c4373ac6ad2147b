"""The compose job: whatever an exercise is owed. Several may run, and one of them composes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import structlog

import prompts
from agents.composing.record import ExerciseApproach, ExerciseRecord
from agents.models.endpoint import Deadline, Endpoint, TooLate
from agents.vetting import Vetting
from backend.database import Db
from backend.experiences import showing
from backend.experiences.stored import Experience, changing, find
from backend.flags.raising import standing
from backend.jobs.service import owed_for
from backend.jobs.tables import ModelState
from backend.problems import Problem
from backend.sessions.tables import Fallback, Status
from meditation.exercises.modules import Chat, Module
from worker.composing_audio import speak
from worker.composing_opinions import weigh
from worker.illustrating import illustrate
from worker.workshop import Workshop

if TYPE_CHECKING:
    from agents.models.crew import Turn

log = structlog.get_logger(__name__)


def compose(shop: Workshop, experience_id: str) -> None:
    # A 404, when it is deleted in the middle.
    with suppress(Problem):
        weigh(shop, experience_id)
        _reply(shop, experience_id)
        if found := _claim(shop, experience_id):
            cause: str | None = Fallback.UNAVAILABLE
            try:
                cause = found.exercise.record.fallback or _run_the_crew(shop, found)
                with _changing(shop, experience_id) as latest:
                    if latest.row.status == Status.RENDERING:
                        latest.exercise.record.fallback = latest.exercise.record.fallback or cause
                illustrate(shop, experience_id)
            finally:
                _settle(shop, experience_id, cause)
        speak(shop, experience_id)


def give_up(shop: Workshop, experience_id: str) -> None:
    with suppress(Problem), _changing(shop, experience_id) as found:
        showing.keep_from_models(found, Fallback.UNAVAILABLE)


@contextmanager
def _changing(shop: Workshop, experience_id: str) -> Iterator[Experience]:
    with shop.runtime.transaction() as db, changing(db, shop.runtime, experience_id) as found:
        _heed_risk(db, shop, found)
        yield found


def _heed_risk(db: Db, shop: Workshop, found: Experience) -> None:
    """One may have been found since, in a session or a conversation."""
    level, kinds = standing(db, shop.runtime, found.user)
    if level and not found.exercise.support:
        support = shop.runtime.support.for_earlier_risk(level, kinds, found.user.country)
        found.exercise.support, found.exercise.at_risk = support, True
        showing.keep_from_models(found, Fallback.TRIAGE)


def _find(shop: Workshop, experience_id: str) -> Experience | None:
    with shop.runtime.transaction() as db:
        return find(db, shop.runtime, experience_id)


def _claim(shop: Workshop, experience_id: str) -> Experience | None:
    """If no other job is owed, the claim is this one's own, from an attempt that was cut short."""
    with shop.runtime.transaction() as db:
        is_alone = len(owed_for(db, experience_id)) == 1
    with _changing(shop, experience_id) as found:
        is_free = found.row.status == Status.RENDERING and (is_alone or not found.exercise.claimed)
        found.exercise.claimed = True
    return found if is_free else None


def _settle(shop: Workshop, experience_id: str, cause: str | None) -> None:
    with _changing(shop, experience_id) as found:
        showing.show(found, cause=cause)
    record = found.exercise.record
    judges = [record.interventions.judge, record.layouts.judge]
    log.info("composed", judges=judges, fallback=record.fallback)


def _endpoints(shop: Workshop, found: Experience, until: float) -> tuple[list[Endpoint], str]:
    """Those to try, and the cause to give if none of them answers."""
    shop.models.wait_while_loading(Deadline(until))
    if found.exercise.no_model or shop.models.state != ModelState.READY:
        return [], found.exercise.no_model or Fallback.UNAVAILABLE
    allowed = shop.endpoints_for(found.user.id)
    return allowed, Fallback.UNAVAILABLE if allowed else Fallback.CAPPED


def _turns(
    shop: Workshop, endpoint: Endpoint, due: float, until: float, is_wanted: Callable[[], bool]
) -> "Turn":
    """One call a turn, so that a listener whose window is due sooner goes between them."""
    deadline = Deadline(until, lambda: not is_wanted())

    @contextmanager
    def turn() -> Iterator[Deadline]:
        if deadline.has_passed():
            raise TooLate
        with shop.model_turn(endpoint, "composing", due, deadline):
            yield deadline

    return turn


def _run_the_crew(shop: Workshop, found: Experience) -> str | None:
    """None if it finished, or else why not."""
    from agents.composing.assignments import Brief
    from agents.composing.crew import MOST_CALLS, Commission, Composer, Standing
    from agents.models.crew import Allowance

    id_, exercise, encoder = found.row.id, found.exercise, shop.runtime.load_encoder()
    due, until = (showing.due_at(found, at).timestamp() for at in (1, len(exercise.modules) - 1))
    endpoints, cause = _endpoints(shop, found, due)

    def is_wanted() -> bool:
        latest = _find(shop, id_)
        return bool(latest and latest.row.status == Status.RENDERING)

    def look() -> Standing:
        with shop.runtime.transaction() as db:
            showing.heed_deadlines(db, shop.runtime, id_)
        with _changing(shop, id_) as latest:
            now = latest.exercise
        if latest.row.status != Status.RENDERING or now.approach is None:
            raise TooLate
        return Standing(now.approach, now.modules, now.shown)

    def hand_in(approach: ExerciseApproach, modules: list[Module]) -> bool:
        with _changing(shop, id_) as latest:
            return showing.propose(latest, approach, modules)

    brief = Brief.of(exercise.intake, exercise.circumstances, encoder)
    commission = Commission(brief, exercise.ranking, look, hand_in)
    if not shop.writing.acquire(blocking=False):
        return Fallback.BUSY
    try:
        for endpoint in endpoints:
            record = exercise.record.model_copy(deep=True)
            record.model, record.prompt = (
                shop.models.name_of(endpoint),
                prompts.version("composing"),
            )
            turn = _turns(shop, endpoint, due, until, is_wanted)
            allowance = Allowance(endpoint, turn, MOST_CALLS)
            try:
                Composer(commission, allowance, Vetting(encoder), record).compose()
            except TooLate:
                return Fallback.LATE
            finally:
                _keep(shop, id_, record)
            if allowance.answers or not allowance.failure:
                return None
            log.warning("model failed", model=record.model, cause=str(allowance.failure))
        return cause
    finally:
        shop.writing.release()


def _keep(shop: Workshop, experience_id: str, record: ExerciseRecord) -> None:
    with _changing(shop, experience_id) as found:
        # A worker that outlived its lease must not overwrite the record of the one that finished.
        if found.row.status == Status.RENDERING or not found.exercise.record.model:
            record.fallback, found.exercise.record = found.exercise.record.fallback, record


def _reply(shop: Workshop, experience_id: str) -> None:
    with _changing(shop, experience_id) as found:
        index, due = found.exercise.replying, found.row.reply_due_at
    if index is None or due is None:
        return

    def is_wanted() -> bool:
        latest = _find(shop, experience_id)
        return bool(latest and latest.row.reply_due_at == due)

    reflection, cause = _reflect(shop, found, index, due.timestamp(), is_wanted)
    with _changing(shop, experience_id) as latest:
        if latest.row.reply_due_at == due:
            showing.reply(latest, reflection, cause)


def _reflect(
    shop: Workshop, found: Experience, index: int, due: float, is_wanted: Callable[[], bool]
) -> tuple[str, str | None]:
    from agents.composing.assignments import Brief
    from agents.composing.chatting import reflect
    from agents.models.crew import Allowance

    exercise, encoder = found.exercise, shop.runtime.load_encoder()
    chat, answer = exercise.modules[index], exercise.answers[index]
    assert isinstance(chat, Chat)
    # A reflection says it back, which is never done with a worrying or an unweighed answer.
    if not answer.said_back or exercise.unweighed:
        return "", Fallback.TRIAGE
    question = (chat.title, *chat.replies)[len(answer.messages) // 2]
    brief = Brief.of(exercise.intake, exercise.circumstances, encoder)
    endpoints, cause = _endpoints(shop, found, due)
    if not shop.replying.acquire(blocking=False):
        return "", Fallback.BUSY
    try:
        for endpoint in endpoints:
            allowance = Allowance(endpoint, _turns(shop, endpoint, due, due, is_wanted), 1)
            if (said := reflect(brief, question, answer.said_back, allowance, encoder)) is not None:
                return said, Fallback.REFUSED
    except TooLate:
        return "", Fallback.LATE
    finally:
        shop.replying.release()
    return "", cause
