import pytest

from meditation.checks.placement import check_in_library
from meditation.template import Wording


def errors(template, library):
    return {
        found.rule for _, found in check_in_library(template, library) if found.severity == "error"
    }


@pytest.mark.parametrize("id_", ["panic-attack", "on-the-road", "introduction", "asides"])
def test_starters_can_be_approved_as_they_are(library, id_):
    assert errors(library.by_id[id_], library) == set()


@pytest.mark.parametrize(
    ("id_", "change", "rule"),
    [
        ("grounding", {"outward": False}, "must-be-outward"),
        ("focus-out", {"outward": False}, "must-be-outward"),
        ("panic-attack", {"suits": ("gone", "focus-out")}, "suits-but-not-allowed"),
        ("driving", {"suits": ("focus-out",), "never": ()}, "unfit-for-driving"),
        ("on-the-road", {"avoid": ()}, "unfit-for-driving"),
        ("sleep", {"suits": ("yoga",)}, "no-technique"),
        ("sleep", {"tips": ("Take a sleeping pill first.",)}, "medicine"),
    ],
)
def test_an_edit_that_would_undo_a_safeguard_is_an_error(library, id_, change, rule):
    assert rule in errors(library.by_id[id_].model_copy(update=change), library)


def test_a_wording_too_long_for_the_shortest_session_is_an_error(library):
    goal = library.goals["sleep"]
    wordings = (*goal.passages[0].wordings, Wording(text="Rest here. [pause 90s] And here."))
    welcome = goal.passages[0].model_copy(update={"wordings": wordings})
    assert errors(goal.model_copy(update={"passages": (welcome, *goal.passages[1:])}), library) == {
        "does-not-fit"
    }
