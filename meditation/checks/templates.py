"""Checks on a whole template, as a teacher wrote it."""

from collections.abc import Iterator

from meditation.checks.finding import Finding
from meditation.checks.output import check_script, for_a_teacher
from meditation.checks.practice import CAUTIONS, cautions_for, check_technique
from meditation.checks.speech import check_speech
from meditation.library import Library
from meditation.template import Course, FixedScript, Goal, Passage, Technique, Template
from meditation.text import count_words, lines, spoken

OTHER_ANCHOR = ("sound", "hands", "feet", "contact", "seat", "sight", "floor", "ground", "weight")

Setting = tuple[Goal | None, Technique | None]


def _settings(passage: Passage, template: Template, library: Library | None) -> list[Setting]:
    """Each goal and technique that the passage is known to be spoken with."""
    goals, techniques = (library.goals, library.techniques) if library else ({}, {})
    match template:
        case Goal():
            return [(template, None)]
        case Technique():
            return [(None, template)]
        case FixedScript():
            return [(goals.get(template.goal), None)]
        case Course():
            days = [day for day in template.days if day.lesson == passage.id]
            if days:
                return [(goals.get(day.goal), techniques.get(day.technique)) for day in days]
    return [(None, None)]


def _check_sentence(sentence: str, template: Template, setting: Setting) -> Iterator[Finding]:
    goal, technique = setting
    # A script brings its own labels, and a lesson's cannot be judged without its technique.
    any_label = isinstance(template, FixedScript | Course) and technique is None
    yield from for_a_teacher(check_speech(sentence))
    for found in for_a_teacher(check_technique(sentence, technique)):
        if not (any_label and found.rule == "wrong-label"):
            yield found
    yield from check_script(sentence, cautions_for(goal, technique))


def _check_choice(passage: Passage) -> Iterator[Finding]:
    """Whether the wordings leave every listener something to hear, and some variety."""
    for said in (spoken(wording.text) for wording in passage.wordings):
        if CAUTIONS["breath"].matches(said) and not any(word in said for word in OTHER_ANCHOR):
            yield Finding("breath-without-another-anchor", "warning", said)
    general = [spoken(wording.text) for wording in passage.wordings if not wording.situation]
    limits = [CAUTIONS["breath"], CAUTIONS["closed-eyes"], CAUTIONS["imagery"]]
    if all(any(limit.matches(text) for limit in limits) for text in general):
        # A listener may rule out the breath, closed eyes or imagery, and still needs every passage.
        yield Finding("no-wording-for-every-listener", "error", general[0])
    if len(general) < 2:
        yield Finding("one-variant", "warning", general[0])


def check_passage(
    passage: Passage, template: Template, library: Library | None = None
) -> Iterator[Finding]:
    """With the library, a lesson is checked against its day, and a script against its goal."""
    settings = _settings(passage, template, library)
    for wording in passage.wordings:
        yield from dict.fromkeys(
            found
            for line in lines(wording.text)
            for setting in settings
            for found in _check_sentence(line.text, template, setting)
        )
        if passage.words and count_words(wording.text) > passage.words:
            yield Finding("over-budget", "error", spoken(wording.text))
    if not isinstance(template, FixedScript):
        yield from _check_choice(passage)


def _check_days(course: Course, library: Library | None) -> Iterator[tuple[str, Finding]]:
    for day in course.days:
        for found in check_script(f"{day.title}.\n{day.homework}"):
            yield day.lesson, found
        if library:
            goal, technique = library.goals.get(day.goal), library.techniques.get(day.technique)
            if not (goal and technique and goal.allows(technique)):
                pair = f"{day.title}: {day.goal} with {day.technique}"
                yield day.lesson, Finding("day-cannot-be-served", "error", pair)


def check_template(template: Template, library: Library | None = None) -> list[tuple[str, Finding]]:
    """Each finding with the id of its passage."""
    findings = [
        (passage.id, finding)
        for passage in template.passages
        for finding in check_passage(passage, template, library)
    ]
    if isinstance(template, Course):
        findings += _check_days(template, library)
    return findings
