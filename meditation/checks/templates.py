"""Checks on a whole template, as a teacher wrote it."""

from collections.abc import Iterator

from meditation.checks.finding import Finding
from meditation.checks.output import check_script, for_a_teacher
from meditation.checks.practice import CAUTIONS, cautions_for, check_technique
from meditation.checks.speech import check_speech
from meditation.template import Goal, Passage, Technique, Template
from meditation.text import count_words, lines, spoken

OTHER_ANCHOR = ("sound", "hands", "feet", "contact", "seat", "sight", "floor", "ground", "weight")


def check_passage(passage: Passage, template: Template) -> Iterator[Finding]:
    goal = template if isinstance(template, Goal) else None
    technique = template if isinstance(template, Technique) else None
    cautions = cautions_for(goal, technique)
    for wording in passage.wordings:
        for line in lines(wording.text):
            yield from for_a_teacher(check_speech(line.text))
            yield from for_a_teacher(check_technique(line.text, technique))
            yield from check_script(line.text, cautions)
        said = spoken(wording.text)
        if CAUTIONS["breath"].matches(said) and not any(word in said for word in OTHER_ANCHOR):
            yield Finding("breath-without-another-anchor", "warning", said)
        if passage.words and count_words(wording.text) > passage.words:
            yield Finding("over-budget", "error", said)

    general = [spoken(wording.text) for wording in passage.wordings if not wording.situation]
    limits = [CAUTIONS["breath"], CAUTIONS["closed-eyes"], CAUTIONS["imagery"]]
    if all(any(limit.matches(text) for limit in limits) for text in general):
        # A listener may rule out the breath, closed eyes or imagery, and still needs every passage.
        yield Finding("no-wording-for-every-listener", "error", general[0])
    if len(general) < 2:
        yield Finding("one-variant", "warning", general[0])


def check_template(template: Template) -> list[tuple[str, Finding]]:
    """Each finding with the id of its passage."""
    return [
        (passage.id, finding)
        for passage in template.passages
        for finding in check_passage(passage, template)
    ]
