import pytest

from meditation.checks.output import check_script
from meditation.checks.templates import check_passage, check_template
from meditation.template import Course, FixedScript, Passage


def test_every_starter_template_passes_without_even_a_warning(library):
    templates = library.by_id.values()
    assert [found for each in templates for found in check_template(each, library)] == []


def test_tips_and_teaching_notes_are_safe(library):
    texts = [tip for template in library.by_id.values() for tip in template.tips]
    texts += [concept.text for concept in library.concepts]
    assert [found for text in texts for found in check_script(text)] == []


@pytest.mark.parametrize(
    ("goal", "wordings", "expected"),
    [
        ("pain", ["This will cure your pain.", "Rest."], {("promise", "error")}),
        ("panic-attack", ["Close your eyes.", "Look up."], {("closed-eyes", "error")}),
        (
            "pain",
            ["Imagine a lake.", "Shut your eyes."],
            {("no-wording-for-every-listener", "error")},
        ),
        ("pain", ["Rest."], {("one-variant", "warning")}),
        (
            "pain",
            ["Take a deep breath.", "Rest."],
            {("controls-the-breath", "warning"), ("breath-without-another-anchor", "warning")},
        ),
    ],
)
def test_a_teachers_passage_gets_errors_for_safety_and_warnings_for_style(
    library, goal, wordings, expected
):
    passage = Passage(id="new", role="theme", wordings=wordings)
    findings = check_passage(passage, library.goals[goal])
    assert {(found.rule, found.severity) for found in findings} == expected


def rules_in(template, library=None):
    return {(found.rule, found.severity) for _, found in check_template(template, library)}


def course_of(wording, **changes):
    day = {"title": "One", "goal": "pain", "technique": "hear", "minutes": 5, "guidance": "full"}
    day |= {"lesson": "one", "homework": "Listen."} | changes
    lesson = Passage(id="one", role="lesson", wordings=[wording, "Begin."])
    return Course(id="new", name="New", summary="New.", days=[day], passages=[lesson])


def script_of(wording, goal="pain"):
    passage = Passage(id="one", role="script", wordings=[wording])
    return FixedScript(id="new", name="New", summary="New.", goal=goal, passages=[passage])


@pytest.mark.parametrize(
    ("course", "broken"),
    [
        (course_of("Note it as hear."), None),
        (course_of("Note it as flow."), "wrong-label"),
        (course_of("Now wake up.", goal="sleep"), "waking"),
        (course_of("Listen.", goal="panic-attack"), "day-cannot-be-served"),
        (course_of("Listen.", technique="chanting"), "day-cannot-be-served"),
        (course_of("Listen.", homework="This will cure your pain."), "promise"),
    ],
)
def test_a_lesson_is_checked_against_its_own_day(library, course, broken):
    assert rules_in(course, library) == ({(broken, "error")} if broken else set())


def test_a_lessons_labels_are_not_judged_without_the_library():
    assert rules_in(course_of("Note it as flow.")) == set()


def test_a_fixed_script_may_use_one_wording_the_breath_closed_eyes_and_its_own_labels(library):
    script = script_of('Close your eyes. Follow the breath. Label it "thinking".')
    assert rules_in(script, library) == set()


def test_a_fixed_script_still_gets_errors_for_safety_and_warnings_for_style(library):
    script = script_of("This will cure your pain. Take a deep breath.")
    assert rules_in(script) == {("promise", "error"), ("controls-the-breath", "warning")}
    assert rules_in(script_of("Close your eyes.", "driving"), library) == {("closed-eyes", "error")}


def test_a_breath_cue_needs_another_anchor(library):
    def findings(wording):
        passage = Passage(id="new", role="theme", wordings=[wording, "Rest."])
        return [found.rule for found in check_passage(passage, library.goals["pain"])]

    assert findings("Follow the breath.") == ["breath-without-another-anchor"]
    assert findings("Follow the breath, or a sound if you prefer.") == []
