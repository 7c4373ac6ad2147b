"""From a check-in to everything that a session will be. Nothing here touches the database."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from backend.runtime import Runtime
from backend.safety.screening import Screening
from backend.sessions import check_in as check_ins
from backend.sessions.cards import cards_for, cards_for_day, cards_for_script
from backend.sessions.check_in import CheckIn
from backend.sessions.schemas import Card, SessionCreate
from meditation.checks.placement import SHORTEST_DAY
from meditation.checks.practice import Caution, cautions_for
from meditation.choosing import Listener
from meditation.fixed import fewest_minutes, lay_out_script
from meditation.library import Library
from meditation.pace import Guidance, Pace
from meditation.template import Course, FixedScript, Template
from meditation.timeline import Timeline, lay_out


@dataclass(frozen=True)
class History:
    sits: Mapping[str, int] = field(default_factory=dict)
    """Earlier sessions, by technique."""
    heard: Sequence[str] = ()


@dataclass(frozen=True)
class Plan:
    goal: str
    technique: str
    minutes: int
    guidance: Guidance
    pace: Pace
    voice: str
    bells: bool
    mood: str | None
    timeline: Timeline
    templates: Sequence[Template]
    cards: list[Card]
    notices: tuple[str, ...] = ()
    cautions: frozenset[Caution] = frozenset()
    listener: str | None = None
    course: str | None = None
    day: int | None = None


def plan_session(
    runtime: Runtime, library: Library, asked: SessionCreate, screening: Screening, history: History
) -> Plan:
    if asked.course and asked.day:
        course = library.courses[asked.course]
        return _day(runtime, library, course, asked.day, asked, screening, history)
    # A script cannot be fitted to the listener's state, so it is only for when triage saw nothing.
    if asked.script and not screening.level and not screening.marks - {"medicines"}:
        return _script(runtime, library, library.scripts[asked.script], asked, screening)
    check_in = check_ins.resolve(runtime, library, asked, screening, sum(history.sits.values()))
    plan = _woven(library, check_in, asked, history)
    return replace(plan, notices=(*plan.notices, "set_aside")) if asked.script else plan


def _woven(library: Library, check_in: CheckIn, asked: SessionCreate, history: History) -> Plan:
    shape = check_in.shape
    cautions = cautions_for(shape.goal, shape.technique)
    sits = history.sits.get(shape.technique.id, 0)
    listener = Listener(history.heard, check_in.situations, cautions, sits)
    timeline = lay_out(shape, listener, library.silences)
    asides = library.asides if any(window.notice for window in timeline.windows) else None
    return Plan(
        goal=shape.goal.id,
        technique=shape.technique.id,
        minutes=shape.minutes,
        guidance=shape.guidance,
        pace=shape.pace,
        voice=check_in.voice,
        bells=shape.bells,
        mood=check_in.mood,
        timeline=timeline,
        templates=[shape.goal, shape.technique, *filter(None, [asides])],
        cards=cards_for(check_in, mood_stated=bool(asked.mood), sits=sits),
        notices=check_in.notices,
        cautions=cautions,
        listener=check_in.listener,
    )


def _day(
    runtime: Runtime,
    library: Library,
    course: Course,
    number: int,
    asked: SessionCreate,
    screening: Screening,
    history: History,
) -> Plan:
    day = course.days[number - 1]
    minutes = max(asked.minutes, min(day.minutes, SHORTEST_DAY))
    chosen = {"goal": day.goal, "technique": day.technique, "minutes": minutes}
    as_set = asked.model_copy(update=chosen | {"guidance": asked.guidance or day.guidance})
    check_in = check_ins.resolve(runtime, library, as_set, screening, 0)
    shape, notices = check_in.shape, ("lengthened",) if minutes > asked.minutes else ()
    if (shape.goal.id, shape.technique.id) != (day.goal, day.technique):
        plan = _woven(library, check_in, asked, history)
        return replace(plan, notices=(*plan.notices, *notices, "set_aside"))
    taught = replace(check_in, shape=replace(shape, lesson=course.passage(day.lesson)))
    plan = _woven(library, taught, asked, history)
    return replace(
        plan,
        templates=[*plan.templates, course],
        cards=cards_for_day(plan.cards, number, day),
        notices=(*plan.notices, *notices),
        course=course.id,
        day=number,
    )


def _script(
    runtime: Runtime,
    library: Library,
    script: FixedScript,
    asked: SessionCreate,
    screening: Screening,
) -> Plan:
    reading = check_ins.read(runtime, library, asked, screening)
    pace, bells = Pace(asked.pace or reading.pace or Pace.STEADY), asked.bells is not False
    minutes = max(asked.minutes, fewest_minutes(script, pace))
    goal = runtime.shelf.with_starters().goals.get(script.goal)
    closing = bells and not (goal and goal.ending == "fade")
    notices = ["lengthened"] * (minutes > asked.minutes) + sorted(screening.marks)
    return Plan(
        goal=script.goal,
        technique=script.id,
        minutes=minutes,
        guidance=Guidance.FULL,
        pace=pace,
        voice=check_ins.voice_for(runtime, asked, reading),
        bells=bells,
        mood=asked.mood or reading.mood,
        timeline=lay_out_script(script, minutes, pace, opening_bell=bells, closing_bell=closing),
        templates=[script],
        cards=cards_for_script(script),
        notices=tuple(notices),
    )
