"""The reply job: answer the latest message of a reflection, a checked sentence at a time."""

import time
from collections.abc import Sequence

import structlog

import prompts
from agents.models.endpoint import Deadline, Endpoint, ModelFailed, TooLate
from agents.reflection.lines import line
from agents.reflection.planning import plan_reply
from agents.reflection.situation import Plan, Situation
from agents.triage.verdict import Level
from backend.jobs.tables import ModelState
from backend.memories.summary import summary_of
from backend.reflections.conversation import Conversation, find, lock
from backend.reflections.escalating import heed_opinion
from backend.reflections.sealed import Message
from backend.reflections.tables import Status
from backend.runtime import Runtime
from backend.sessions.schemas import Source
from backend.sessions.tables import Fallback
from worker.consulting import situation_of, sources_for
from worker.reconsidering import opinion_on
from worker.workshop import Workshop

log = structlog.get_logger(__name__)

# A window that is due within this time goes first, and after twice as long the library answers.
DUE_IN, PATIENCE = 15.0, 30.0
MESSAGES_READ = 40


class Reply:
    """One attempt. It may write only while it is the latest word in the conversation."""

    def __init__(self, runtime: Runtime, talk: Conversation, message: Message) -> None:
        self._runtime, self._id, self._asked = runtime, talk.row.id, talk.row.asked
        self.message = message

    def is_wanted(self) -> bool:
        with self._runtime.transaction() as db:
            return self._answers(find(db, self._runtime, self._id))

    def _answers(self, talk: Conversation | None) -> bool:
        return bool(talk and talk.row.asked == self._asked and talk.row.status == Status.REPLYING)

    def say(
        self, sentences: Sequence[str], source: Source = "library", *, last: bool = False
    ) -> bool:
        with self._runtime.transaction() as db:
            talk = lock(db, self._runtime, self._id)
            if talk is None or not self._answers(talk):
                return False
            row, stored = talk.messages(db, 1)[0]
            if (stored.sentences if row.role == "assistant" else []) != self.message.sentences:
                return False
            talk.say(db, self.message, sentences, source)
            if last:
                talk.end_reply(db, self.message)
        return True


def reply(shop: Workshop, reflection_id: str) -> None:
    may_ask_a_model = _reconsider(shop, reflection_id)
    while not _finish(shop, reflection_id, may_ask_a_model):
        may_ask_a_model = False


def _finish(shop: Workshop, reflection_id: str, may_ask_a_model: bool) -> bool:
    """False if the reply is still owed: another worker added to it, or a sentence was not saved."""
    runtime = shop.runtime
    with runtime.transaction() as db:
        talk = find(db, runtime, reflection_id)
        if talk is None or talk.row.status != Status.REPLYING:
            return True
        said = talk.messages(db, MESSAGES_READ)
        # A worker may have died part of the way through.
        begun = said.pop()[1] if said[-1][0].role == "assistant" else None
        situation = situation_of(db, runtime, talk, said)
    plan = plan_reply(situation, sources_for(shop, talk, situation))
    message = begun or Message(support=said[-1][1].support)
    if begun and not begun.text.endswith("?"):
        message.fallback = Fallback.UNAVAILABLE
    message.move, message.aim, message.suggestion = plan.move, plan.aim, plan.suggestion
    message.citations = list(plan.citations)
    writing = Reply(runtime, talk, message)
    if plan.task and not begun:
        message.fallback = _why_not(shop, situation) if may_ask_a_model else Fallback.UNAVAILABLE
        if message.fallback is None and not talk.may_use(*said[-1]):
            message.fallback = Fallback.FORGOTTEN
        elif message.fallback is None:
            message.fallback = _by_a_model(shop, talk, situation, plan, writing)
    has_asked = message.text.endswith("?")
    if has_asked and plan.link:
        message.citations = []
    lead = [] if message.sentences else plan.lead()
    rest = [] if has_asked else [*plan.link, *filter(None, [plan.question])]
    if not writing.say([*lead, *rest, *plan.offer], last=True):
        return not writing.is_wanted()
    log.info("replied", move=plan.move, source=message.source, fallback=message.fallback)
    return True


def give_up(shop: Workshop, reflection_id: str) -> None:
    """It needs no encoder, which may be what failed."""
    with shop.runtime.transaction() as db:
        talk = find(db, shop.runtime, reflection_id)
        row, last = talk.messages(db, 1)[0] if talk else (None, Message())
    if talk and row:
        message = last if row.role == "assistant" else Message(move="trouble", support=last.support)
        message.fallback = Fallback.UNAVAILABLE
        Reply(shop.runtime, talk, message).say(line("trouble"), last=True)


def _why_not(shop: Workshop, situation: Situation) -> Fallback | None:
    if shop.runtime.settings.approved_words_only:
        return Fallback.APPROVED_WORDS_ONLY
    if shop.models.state == ModelState.NONE:
        return Fallback.NO_MODEL
    if situation.level:
        return Fallback.TRIAGE
    shop.models.wait_while_loading(Deadline(time.time() + DUE_IN))
    if shop.models.state == ModelState.READY:
        return None
    return (
        Fallback.UNAVAILABLE if shop.models.state == ModelState.UNAVAILABLE else Fallback.ARRIVING
    )


def _by_a_model(
    shop: Workshop, talk: Conversation, situation: Situation, plan: Plan, writing: Reply
) -> str | None:
    """None if all that it wrote passed, or else why the library takes over."""
    if not (allowed := shop.endpoints_for(talk.user.id, "reflection")):
        return Fallback.CAPPED if shop.models.endpoints else Fallback.UNAVAILABLE
    endpoints = [e for e in allowed if e.budget == "large" or not plan.delicate]
    if not endpoints:
        return "delicate"
    if not shop.replying.acquire(blocking=False):
        return Fallback.BUSY
    try:
        for endpoint in endpoints:
            cause = _ask(shop, talk, situation, plan, writing, endpoint)
            if writing.message.sentences or cause not in (Fallback.UNAVAILABLE, Fallback.LATE):
                break
        return cause
    finally:
        shop.replying.release()


def _ask(
    shop: Workshop,
    talk: Conversation,
    situation: Situation,
    plan: Plan,
    writing: Reply,
    endpoint: Endpoint,
) -> Fallback | None:
    assert shop.models.reflection
    summary, began = "", time.time()
    if endpoint.budget == "large":
        with shop.runtime.transaction() as db:
            summary = summary_of(db, shop.runtime, talk.user, situation.cautions)
    deadline = Deadline(began + PATIENCE, lambda: not writing.is_wanted())

    def say(sentence: str) -> bool:
        writing.message.model = shop.models.name_of(endpoint)
        writing.message.prompt = prompts.version("reflection")
        return writing.say([sentence], "model")

    try:
        with shop.model_turn(endpoint, "reflection", began + DUE_IN, deadline):
            written = shop.models.reflection.write(
                situation, plan, summary, endpoint, deadline, say
            )
    except TooLate:
        return Fallback.LATE
    log.info(
        "reply written", task=plan.task, statements=written.statements, findings=written.faults
    )
    if isinstance(written.failure, ModelFailed):
        log.warning("model failed", model=shop.models.name_of(endpoint), cause=str(written.failure))
        return Fallback.UNAVAILABLE
    if written.failure:
        return Fallback.LATE
    return Fallback.REFUSED if written.faults or not written.statements else None


def _reconsider(shop: Workshop, reflection_id: str) -> bool:
    """Have the second opinion read each new message. False if it is wanted and cannot be had."""
    runtime = shop.runtime
    if not runtime.settings.second_opinion_is_on:
        return True
    with runtime.transaction() as db:
        talk = find(db, runtime, reflection_id)
        said = talk.messages(db, MESSAGES_READ) if talk else []
    for row, message in said:
        if (
            row.role == "user"
            and message.judged
            and message.level < Level.CRISIS
            and not message.reconsidered
        ):
            try:
                verdict = opinion_on(shop, message.text, PATIENCE)
            except ModelFailed:
                return False
            heed_opinion(runtime, reflection_id, row.number, verdict)
    return True
