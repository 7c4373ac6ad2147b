from meditation.differences import Change, differences
from meditation.library import starter_library
from meditation.template import Wording

LIBRARY = starter_library()


def test_a_change_is_shown_word_by_word():
    change = Change(
        passage=None, field="wording", before="Rest for now.", after="Rest here for now"
    )
    assert change.spans == [
        ("same", "Rest "), ("in", "here "), ("same", "for "), ("out", "now. "), ("in", "now "),
    ]  # fmt: skip


def test_a_rewrite_beside_a_deletion_is_paired_with_its_own_original():
    old = LIBRARY.goals["sleep"]
    first, second, *rest = old.passages[0].wordings
    rewritten = Wording(text=f"{second.text} Good night.")
    passage = old.passages[0].model_copy(update={"wordings": (rewritten, *rest)})
    new = old.model_copy(update={"passages": (passage, *old.passages[1:])})
    pairs = [(change.before, change.after) for change in differences(old, new)]
    assert pairs == [(second.text, rewritten.text), (first.text, "")]


def test_a_course_is_compared_a_day_at_a_time():
    old = LIBRARY.courses["introduction"]
    days = (old.days[0].model_copy(update={"minutes": 59}), *old.days[1:])
    (change,) = differences(old, old.model_copy(update={"days": days, "version": 2}))
    assert change.field == "day 1" and "59" in change.after
