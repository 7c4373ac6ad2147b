"""Commit modules and chat replies. The API and the worker both do, and the first to come wins."""

from datetime import datetime, timedelta

from agents.composing.record import ExerciseApproach
from agents.memory.speaking import in_second_person
from backend.database import Db, now
from backend.experiences.sealed import ExerciseMessage
from backend.experiences.stored import Experience, changing, find
from backend.jobs.kinds import JobKind
from backend.jobs.service import live_workers
from backend.runtime import Runtime
from backend.safety.support import Support
from backend.sessions.tables import Fallback, Status
from meditation.exercises.library import wording
from meditation.exercises.modules import Chat, Module
from meditation.exercises.rules import faults

# Seconds from the start until the second module is due, and from each later one to the next.
SECOND_DUE, THEN_EVERY = 50, 15
REPLY_DUE = timedelta(seconds=20)


def due_at(found: Experience, index: int) -> datetime:
    return found.row.created_at + timedelta(seconds=SECOND_DUE + THEN_EVERY * (index - 1))


def next_due_at(found: Experience) -> datetime | None:
    is_rendering = found.row.status == Status.RENDERING
    module = due_at(found, found.exercise.shown) if is_rendering else None
    return min(filter(None, [module, found.row.reply_due_at]), default=None)


def show(found: Experience, count: int | None = None, cause: str | None = None) -> None:
    """The first `count` modules, or all. `cause` is recorded if that leaves the crew nothing."""
    exercise, whole = found.exercise, len(found.exercise.modules)
    if found.row.status != Status.RENDERING:
        return
    exercise.shown = max(exercise.shown, min(count or whole, whole))
    if exercise.shown == whole:
        found.row.status = Status.READY
        exercise.record.fallback = exercise.record.fallback or cause


def propose(found: Experience, approach: ExerciseApproach, modules: list[Module]) -> bool:
    """Replace what is not shown yet, if the whole list is then valid."""
    exercise = found.exercise
    shown = exercise.modules[: exercise.shown]
    if (
        found.row.status != Status.RENDERING
        or modules[: len(shown)] != shown
        or len(modules) == len(shown)
        or faults(modules, exercise.circumstances)
    ):
        return False
    exercise.approach, exercise.modules = approach, modules
    return True


def reply(found: Experience, reflection: str = "", cause: str | None = None) -> None:
    """Answer the chat that is waiting, if one is. `reflection` is a model's checked sentence."""
    exercise, found.row.reply_due_at = found.exercise, None
    if (index := exercise.replying) is None or found.row.status == Status.SUPPORT:
        return
    chat, answer = exercise.modules[index], exercise.answers[index]
    assert isinstance(chat, Chat)
    turn, words = len(answer.messages) // 2, wording()
    heard = words.heard[turn % len(words.heard)]
    # Only once, since it would soon sound like an echo.
    if not turn and not exercise.at_risk and (clause := in_second_person(answer.said_back)):
        heard = f"{words.said_back} {clause}."
    answer.messages.append(
        ExerciseMessage(
            role="assistant",
            text=f"{reflection or heard} {chat.replies[turn]}",
            source="model" if reflection else "library",
            fallback=None if reflection else cause,
        )
    )


def keep_from_models(found: Experience, cause: str) -> None:
    """For good. The library finishes what is owed."""
    found.exercise.no_model = found.exercise.no_model or cause
    show(found, cause=cause)
    reply(found, cause=cause)


def turn_to_support(found: Experience, support: Support) -> None:
    exercise = found.exercise
    exercise.support, exercise.at_risk, exercise.no_model = support, True, Fallback.TRIAGE
    found.row.status, found.row.reply_due_at = Status.SUPPORT, None


def heed_deadlines(db: Db, runtime: Runtime, experience_id: str) -> None:
    """Call this before giving out an exercise. With no worker alive, everything is due."""
    found = find(db, runtime, experience_id)
    if found is None or (due := next_due_at(found)) is None:
        return
    alone = not live_workers(db, JobKind.COMPOSE)
    if due > now() and not alone:
        return
    with changing(db, runtime, experience_id) as found:
        cause, row = Fallback.UNAVAILABLE if alone else Fallback.LATE, found.row
        while row.status == Status.RENDERING and (
            alone or due_at(found, found.exercise.shown) <= now()
        ):
            show(found, found.exercise.shown + 1, cause)
        if row.reply_due_at and (alone or row.reply_due_at <= now()):
            reply(found, cause=cause)
