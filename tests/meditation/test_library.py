import pytest

from meditation.library import BrokenLibrary, read_yaml
from meditation.template import Passage

UNSETTLING = {"gone", "flow", "do-nothing"}


def test_the_whole_starter_curriculum_is_marked_starter(library):
    assert {template.review for template in library.templates()} == {"starter"}


def test_every_reference_names_a_template_that_exists(library):
    for goal in library.goals.values():
        assert {*goal.suits, *goal.never} <= set(library.techniques)
        assert not set(goal.suits) & set(goal.never)
    for concept in library.concepts:
        assert set(concept.techniques) <= set(library.techniques)
    assert set(library.options.surprises) <= set(library.goals)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"id: one\nrole: chant\nwordings: [Rest.]", "role"),
        (b"id: [unclosed", "line"),
        (b"", "valid dictionary"),
        ("id: café".encode("latin-1"), "UTF-8"),
    ],
)
def test_a_broken_file_is_named_with_the_cause(tmp_path, content, complaint):
    file = tmp_path / "passage.yaml"
    file.write_bytes(content)
    with pytest.raises(BrokenLibrary, match=rf"(?s)passage\.yaml: .*{complaint}"):
        read_yaml(file, Passage)


def test_a_file_saved_on_windows_is_read(tmp_path):
    file = tmp_path / "passage.yaml"
    file.write_bytes("id: one\r\nrole: cue\r\nwordings:\r\n  - Rest.\r\n".encode("utf-8-sig"))
    assert read_yaml(file, Passage).wordings[0].text == "Rest."


def test_goals_for_distress_or_a_big_event_never_use_an_unsettling_technique(library):
    for goal in library.goals.values():
        if goal.category in ("sos", "big-event") or goal.id in ("forgiveness", "manage-conflict"):
            # Following how a pain changes is a usual way to work with it.
            allowed = {"flow"} if goal.id == "pain" else set()
            assert UNSETTLING - set(goal.never) == allowed


def test_sleep_never_uses_a_technique_that_needs_movement_or_open_eyes(library):
    assert {"auto-move", "focus-out", "see"} <= set(library.goals["sleep"].never)


def test_the_course_lengthens_and_thins_and_leaves_unsettling_techniques_until_late(library):
    days = library.courses["introduction"].days
    guidance = [["full", "medium", "light"].index(day.guidance) for day in days]
    assert len(days) == len({day.lesson for day in days}) == 14
    assert [day.minutes for day in days] == sorted(day.minutes for day in days)
    assert guidance == sorted(guidance)
    assert not UNSETTLING & {day.technique for day in days[:10]}
    assert {day.technique for day in days} == {
        t.id for t in library.techniques.values() if t.listed
    }
