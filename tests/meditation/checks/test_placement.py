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


@pytest.mark.parametrize(
    ("id_", "passage", "text", "rule"),
    [
        ("sleep", "welcome", "Rest here. [pause 90s] And here.", "does-not-fit"),
        ("rest", "recap", "Rest here. [pause 120s] And here.", "does-not-fit"),
        ("rest", "recap", "You know this one. Stay alert.", "no-wording-allowed"),
        ("asides", "short-silence", "Quiet now. [pause 30s] Quite quiet.", "aside-too-long"),
    ],
)
def test_a_wording_that_would_make_some_session_fail_is_an_error(library, id_, passage, text, rule):
    template, only = library.by_id[id_], {"wordings": (Wording(text=text),)}
    passages = [p.model_copy(update=only) if p.id == passage else p for p in template.passages]
    assert errors(template.model_copy(update={"passages": tuple(passages)}), library) == {rule}
