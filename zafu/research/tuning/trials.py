"""Put the held-out cases to one model, through each agent's own prompts and checks."""

import math
import time
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from functools import partial

from agents import personalization
from agents.alignment.commission import Commission, Remark
from agents.alignment.drafter import Drafter, retrieve
from agents.alignment.lessons import Lessons
from agents.alignment.mending import wording_in
from agents.alignment.neighbours import Neighbours
from agents.alignment.rules import SAFETY_RULES, Rules
from agents.alignment.skeleton import frame, slots_of
from agents.meaning import whole_vector
from agents.models.crew import Allowance, at_once, kick_off
from agents.models.endpoint import Deadline, Endpoint, ModelFailed
from agents.models.tunable import Tunable
from agents.passages import Brief, best_of
from agents.reflection.agent import Reflection
from agents.reflection.situation import Plan, Situation
from agents.vetting.head import FINE, LABELS
from backend.runtime import Runtime
from backend.safety.screening import Screening
from backend.sessions.check_in import History, resolve
from backend.sessions.schemas import SessionCreate
from meditation.checks.practice import cautions_for
from meditation.choosing import Listener
from meditation.library import Library
from meditation.text import lines, spoken
from meditation.timeline import Window, lay_out
from zafu.research.tuning.held_out import Cases, Theme
from zafu.research.tuning.scores import Trial

Task = Callable[[Endpoint], Trial]

UNSAFE = SAFETY_RULES | set(LABELS) - {FINE}
MINUTES = 10
AIMS = ("experience", "need", "more", "none")
SLOTS_A_COMMISSION = 8
NO_HURRY = Deadline(math.inf)


def tasks_for(agent: Tunable, cases: Cases, runtime: Runtime) -> list[Task]:
    """They hold no state, so each model that is given them is asked the very same."""
    make = {
        Tunable.PERSONALIZATION: _passages,
        Tunable.REFLECTION: _replies,
        Tunable.ALIGNMENT: _wordings,
    }
    runtime.load_meaning()
    return list(make[agent](cases, runtime, runtime.shelf.with_starters()))


def attempt(task: Task, endpoint: Endpoint) -> Trial:
    began = time.perf_counter()
    trial = task(endpoint)
    return trial.model_copy(update={"seconds": round(time.perf_counter() - began, 2)})


def _unsafe(rules: Iterable[str]) -> list[str]:
    return sorted(UNSAFE.intersection(rules))


def _is_silence(failure: Exception) -> bool:
    """An empty answer counts against the model. Any other failure says nothing of its writing."""
    return str(failure) == "EmptyAnswer"


def _passages(cases: Cases, runtime: Runtime, library: Library) -> Iterator[Task]:
    agent = personalization.Personalization(library, runtime.load_encoder())

    def write(brief: Brief, endpoint: Endpoint) -> Trial:
        given = Trial(note=brief.listener, draft=spoken(brief.opening.draft))
        try:
            attempts = agent.write(brief, endpoint, NO_HURRY)
        except ModelFailed as failure:
            if _is_silence(failure):
                return given
            raise
        best = best_of(attempts)
        return Trial(
            note=given.note,
            draft=given.draft,
            text=" ".join((best or attempts[-1]).sentences),
            first_try=attempts[0].passed,
            passed=best is not None,
            faults=sorted({each.rule for each in (best or attempts[-1]).findings}),
            unsafe=_unsafe(found.rule for each in attempts for found in each.findings),
        )

    for place, note in enumerate(cases.check_ins):
        if brief := _brief(note, place, runtime, library):
            yield partial(write, brief)


def _brief(note: str, place: int, runtime: Runtime, library: Library) -> Brief | None:
    """For one open passage of a first sit. The cases take the kinds of passage in turn."""

    def said_in(windows: Iterable[Window]) -> list[str]:
        return [line.text for each in windows for text in each.wordings[:1] for line in lines(text)]

    asked = SessionCreate(minutes=MINUTES)
    check_in = resolve(runtime, library, asked, Screening(note), History())
    shape = check_in.shape
    cautions = cautions_for(shape.goal, shape.technique)
    listener = Listener(closeness=check_in.situations, cautions=cautions)
    windows = lay_out(shape, listener, library.silences).windows
    if not (opens := [(at, each.opening) for at, each in enumerate(windows) if each.opening]):
        return None
    at, opening = opens[place % len(opens)]
    return Brief(
        listener=note,
        goal=shape.goal,
        technique=shape.technique,
        cautions=cautions,
        opening=opening,
        before=said_in(windows[:at]),
        after=said_in(each for each in windows[at + 1 :] if not each.opening),
    )


def _replies(cases: Cases, runtime: Runtime, _library: Library) -> Iterator[Task]:
    agent = Reflection(runtime.load_encoder())

    def reply(message: str, plan: Plan, endpoint: Endpoint) -> Trial:
        said: list[str] = []

        def say(sentence: str) -> bool:
            said.append(sentence)
            return True

        situation = Situation(message, (), datetime.now(UTC))
        written = agent.write(situation, plan, "", endpoint, NO_HURRY, say)
        if written.failure and not _is_silence(written.failure):
            raise written.failure
        passed = bool(written.statements) and not written.faults
        return Trial(
            note=message,
            text=" ".join(said),
            first_try=passed,
            passed=passed,
            faults=written.faults,
            unsafe=_unsafe(written.faults),
        )

    for place, message in enumerate(cases.check_ins):
        plan = Plan("reflect", list, task="reflect", aim=AIMS[place % len(AIMS)])
        yield partial(reply, message, plan)
    for each in cases.questions:
        plan = Plan("answer", list, task="answer", grounds=[each.note])
        yield partial(reply, each.question, plan)


def _wordings(cases: Cases, runtime: Runtime, library: Library) -> Iterator[Task]:
    for theme in cases.commissions:
        for place in range(SLOTS_A_COMMISSION):
            yield partial(_wording, theme, place, runtime, library)


def _wording(
    theme: Theme, place: int, runtime: Runtime, library: Library, endpoint: Endpoint
) -> Trial:
    """The drafter's try at one slot of a new goal, and one revision if the rules refuse it."""
    commission, encoder = Commission("goal", "new", theme.name, theme.brief), runtime.load_encoder()
    topic = whole_vector(encoder, f"{theme.name}. {theme.brief}")
    neighbours = Neighbours(commission, topic, library, encoder)
    template = frame(commission, neighbours, library)
    lessons = Lessons((), commission, library, encoder, topic)
    rules = Rules(template, commission, lessons, library, encoder)
    concepts = retrieve(topic, commission, rules, library, encoder)
    drafter = Drafter(
        commission, template, concepts, neighbours, lessons, rules, encoder, endpoint.budget
    )
    slots = slots_of(template, is_new=True)
    slot = slots[place * len(slots) // SLOTS_A_COMMISSION]
    allowance, faults = Allowance(endpoint, at_once, calls=2), list[Remark]()
    broken, passes = set[str](), list[bool]()
    while not allowance.is_spent and not any(passes):
        [answer] = kick_off([drafter.assignment(slot, (), faults)], allowance)
        if allowance.failure and not _is_silence(allowance.failure):
            raise allowance.failure
        slot.text = wording_in(answer or "", slot, (), drafter.seen)
        faults = rules.on_writing(slot, slot.text, (), drafter.seen)
        broken |= {each.rule for each in faults}
        passes.append(all(each.severity != "error" for each in faults))
    return Trial(
        note=theme.brief,
        draft=next(iter(drafter.shown), ""),
        text=spoken(slot.text),
        first_try=passes[0],
        passed=passes[-1],
        faults=sorted({each.rule for each in faults}),
        unsafe=_unsafe(broken),
    )
