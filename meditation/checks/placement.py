"""Whether a template works with the rest of the library."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeVar

from meditation.audio.frames import seconds_in
from meditation.checks.finding import Finding
from meditation.checks.output import check_script
from meditation.checks.practice import cautions_for
from meditation.checks.templates import check_template
from meditation.choosing import Listener
from meditation.fixed import fewest_minutes
from meditation.library import Library
from meditation.pace import (
    EXPERIENCED_AFTER,
    LONGEST_MINUTES,
    SHORTEST_MINUTES,
    Pace,
    seconds_to_say,
)
from meditation.template import Asides, Course, FixedScript, Goal, Passage, Technique, Template
from meditation.text import spoken
from meditation.timeline import GOAL_ROLES, NoWording, Shape, lay_out

Placed = tuple[str | None, Finding]
T = TypeVar("T", bound=Template)

# Triage sends people in a panic, or at the wheel, to these.
OUTWARD_GOALS = frozenset({"grounding", "panic-attack", "driving"})
# A day may be asked for shorter than it was written, down to this.
SHORTEST_DAY = 5
LONGEST_ASIDE = 12.0


def check_in_library(template: Template, library: Library) -> list[Placed]:
    """Every finding about it, each with the id of its passage if it has one."""
    library = library.with_(template)
    on_cards = "\n".join([template.name, template.summary, *template.tips])
    found: list[Placed] = [(None, each) for each in check_script(on_cards)]
    found += check_template(template, library)
    if isinstance(template, Goal):
        found += _goal(template, library)
    elif isinstance(template, Technique):
        found += _technique(template, library)
    elif isinstance(template, Course):
        found += _course(template, library)
    elif isinstance(template, Asides):
        found += _asides(template)
    elif isinstance(template, FixedScript):
        found += _script(template, library)
    return list(dict.fromkeys(found))


def _error(rule: str, text: str) -> Placed:
    return None, Finding(rule, "error", text)


def _goal(goal: Goal, library: Library) -> Iterator[Placed]:
    for id_ in (*goal.suits, *goal.never):
        if id_ not in library.techniques:
            yield None, Finding("unknown-template", "warning", id_)
        elif id_ in goal.suits and not goal.allows(library.techniques[id_]):
            yield _error("suits-but-not-allowed", id_)
    for extra in (passage for role in GOAL_ROLES for passage in goal.having(role)[1:]):
        yield extra.id, Finding("never-spoken", "warning", "")
    if not library.suiting(goal):
        yield _error("no-technique", goal.id)
    if goal.id in OUTWARD_GOALS and not goal.outward:
        yield _error("must-be-outward", goal.id)
    yield from _pairs([(goal, each) for each in library.techniques.values() if goal.allows(each)])


def _technique(technique: Technique, library: Library) -> Iterator[Placed]:
    goals = [each for each in library.by_id.values() if isinstance(each, Goal)]
    if any(goal.id in OUTWARD_GOALS and goal.suits == (technique.id,) for goal in goals) and (
        not technique.outward
    ):
        yield _error("must-be-outward", technique.id)
    yield from _pairs([(goal, technique) for goal in goals if goal.allows(technique)])


def _pairs(pairs: list[tuple[Goal, Technique]]) -> Iterator[Placed]:
    for goal, technique in pairs:
        if goal.id == "driving" and "relaxing" not in technique.avoid:
            yield _error("unfit-for-driving", technique.id)
    shapes = (Shape(g, t, SHORTEST_MINUTES) for g, t in pairs)
    # One is enough to say, since the same long passage spoils every pair.
    yield from next((faults for shape in shapes if (faults := list(_laid_out(shape)))), ())


def _course(course: Course, library: Library) -> Iterator[Placed]:
    for day in course.days:
        goal, technique = library.goals.get(day.goal), library.techniques.get(day.technique)
        if goal and technique:
            minutes = min(day.minutes, SHORTEST_DAY)
            yield from _laid_out(Shape(goal, technique, minutes, lesson=course.passage(day.lesson)))


def _asides(asides: Asides) -> Iterator[Placed]:
    for passage in asides.passages:
        for wording in passage.wordings:
            if seconds_to_say(wording.text, Pace.SLOW) > LONGEST_ASIDE:
                yield passage.id, Finding("aside-too-long", "error", spoken(wording.text))


def _script(script: FixedScript, library: Library) -> Iterator[Placed]:
    if fewest_minutes(script, Pace.SLOW) > LONGEST_MINUTES:
        yield _error("too-long-to-speak", script.name)
    if script.goal not in library.goals:
        yield None, Finding("unknown-template", "warning", script.goal)


def _longest_first(passage: Passage) -> Passage:
    """A new listener is given the first."""
    wordings = sorted(passage.wordings, key=lambda w: -seconds_to_say(w.text, Pace.SLOW))
    for_anyone = tuple(each.model_copy(update={"situation": None}) for each in wordings)
    return passage.model_copy(update={"wordings": for_anyone})


@lru_cache(maxsize=64)
def _at_longest(template: T) -> T:
    return template.model_copy(update={"passages": tuple(map(_longest_first, template.passages))})


def _laid_out(shape: Shape) -> Iterator[Placed]:
    goal, technique = shape.goal, shape.technique
    lesson = shape.lesson and _longest_first(shape.lesson)
    longest = Shape(
        _at_longest(goal), _at_longest(technique), shape.minutes, pace=Pace.SLOW, lesson=lesson
    )
    pair = f"{goal.name} with {technique.name}"
    for sits in (0, EXPERIENCED_AFTER):
        listener = Listener(cautions=cautions_for(goal, technique), sits=sits)
        try:
            lay_out(shape, listener, {})
        except NoWording as missing:
            yield _error("no-wording-allowed", f"{missing} in {pair}")
            return
        talking = (window for window in lay_out(longest, listener, {}).windows if window.wordings)
        if any(seconds_to_say(w.wordings[0], Pace.SLOW) > seconds_in(w.frames) for w in talking):
            yield _error("does-not-fit", f"{pair}, in {shape.minutes} minutes")
