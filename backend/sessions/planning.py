"""From a check-in to everything that a session will be. Nothing here touches the database."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from agents.reflection.brief import ReflectionBrief
from backend.runtime import Runtime
from backend.safety.screening import Screening
from backend.sessions import check_in as check_ins
from backend.sessions.cards import cards_for, cards_for_day, cards_for_script, echo_of, within
from backend.sessions.check_in import CheckIn, History
from backend.sessions.schemas import Card, SessionCreate
from meditation.checks.placement import SHORTEST_DAY
from meditation.checks.practice import Caution, cautions_for, heeds
from meditation.choosing import Listener
from meditation.fixed import fewest_minutes, lay_out_script
from meditation.library import Library
from meditation.pace import Guidance, Pace
from meditation.template import Course, FixedScript, Template
from meditation.timeline import NoWording, Timeline, lay_out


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
    reflection: ReflectionBrief | None = None
    course: str | None = None
    day: int | None = None


def plan_session(
    runtime: Runtime, library: Library, asked: SessionCreate, screening: Screening, history: History
) -> Plan:
    if asked.course and asked.day:
        course = library.courses[asked.course]
        plan = _day(runtime, library, course, asked.day, asked, screening, history)
    elif asked.script and _may_hear(library.scripts[asked.script], screening):
        plan = _script(runtime, library, library.scripts[asked.script], asked, screening)
    else:
        check_in = check_ins.resolve(runtime, library, asked, screening, history)
        plan = _woven(runtime, library, check_in, asked, screening, history)
        plan = replace(plan, notices=(*plan.notices, "set_aside")) if asked.script else plan
    notices = (*plan.notices, "limit_set") if screening.limits_said else plan.notices
    return replace(plan, cards=within(plan.cards, screening.limits), notices=notices)


def _may_hear(script: FixedScript, screening: Screening) -> bool:
    """A script cannot be fitted to the listener's state or limits, so it is all or nothing."""
    heeded = all(heeds(each.wordings[0].text, screening.limits) for each in script.passages)
    return heeded and not screening.level and not screening.marks - {"medicines"}


def _woven(
    runtime: Runtime,
    library: Library,
    check_in: CheckIn,
    asked: SessionCreate,
    screening: Screening,
    history: History,
) -> Plan:
    shape, settings = check_in.shape, runtime.settings
    cautions = cautions_for(shape.goal, shape.technique) | screening.limits
    brief = None if screening.level else history.brief
    echo = echo_of(brief, briefly=settings.model != "none") if brief else None
    # Someone in a panic needs the room, and not their own words. No person has read those.
    if echo and heeds(echo, cautions) and not (shape.goal.outward or settings.approved_words_only):
        shape = replace(shape, echo=echo)
    sits = history.sits.get(shape.technique.id, 0)
    listener = Listener(history.heard, check_in.situations, cautions, sits)
    try:
        timeline = lay_out(shape, listener, library.silences)
    except NoWording:
        # Two templates, each approved beside another version of the other.
        raise check_ins.NothingToServe from None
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
        cards=cards_for(check_in, mood_stated=bool(asked.mood), sits=sits, echo=shape.echo),
        notices=check_in.notices,
        cautions=cautions,
        listener=check_in.listener,
        reflection=brief,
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
    check_in = check_ins.resolve(runtime, library, as_set, screening, history)
    shape, notices = check_in.shape, ("lengthened",) if minutes > asked.minutes else ()
    if (shape.goal.id, shape.technique.id) != (day.goal, day.technique):
        plan = _woven(runtime, library, check_in, asked, screening, history)
        return replace(plan, notices=(*plan.notices, *notices, "set_aside"))
    taught = replace(check_in, shape=replace(shape, lesson=course.passage(day.lesson)))
    plan = _woven(runtime, library, taught, asked, screening, history)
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
