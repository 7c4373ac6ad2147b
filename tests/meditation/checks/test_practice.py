import pytest

from meditation.checks.practice import cautions_for, check_cautions, check_technique, heeds


@pytest.mark.parametrize(
    ("caution", "wrong", "right"),
    [
        ("breath", "Follow each exhale.", "Feel your feet."),
        ("closed-eyes", "Let your eyes gently close.", "Keep your eyes on something close by."),
        ("closed-eyes", "If it is not too much, close your eyes.", "Never close your eyes."),
        ("imagery", "Now picture a beach.", "A picture may come to mind."),
        ("steering", "Bring your attention back.", "There is no need to focus on anything."),
        ("inward", "Look within.", "Look for something within reach."),
        ("inward", "Stay with the fear.", "Stay with the color."),
        ("relaxing", "Rest your hands in your lap.", "If you are sleepy, pull over."),
        ("waking", "Now open your eyes.", "You will wake up in the morning."),
    ],
)
def test_a_caution_refuses_its_practice_and_spares_its_neighbours(caution, wrong, right):
    assert [found.rule for found in check_cautions(wrong, frozenset({caution}))] == [caution]
    assert not list(check_cautions(right, frozenset({caution})))
    assert not list(check_cautions(wrong, frozenset()))


def test_cautions_follow_from_the_goal_and_the_technique(library):
    goals, techniques = library.goals, library.techniques
    assert {"breath", "closed-eyes", "inward"} <= cautions_for(goals["panic-attack"], None)
    assert {"closed-eyes", "relaxing"} <= cautions_for(goals["driving"], techniques["on-the-road"])
    assert {"waking", "steering"} <= cautions_for(goals["sleep"], techniques["do-nothing"])


@pytest.mark.parametrize(
    ("sentence", "broken"),
    [
        ("Note it as hear.", []),
        ("Note it as it passes.", []),
        ('Label it "thinking".', ["wrong-label"]),
        ("Take a slow, deep breath.", ["controls-the-breath"]),
        ("Clear your mind.", ["fights-experience"]),
        ("You don't have to clear your mind.", []),
    ],
)
def test_a_sentence_must_be_true_to_the_technique(library, sentence, broken):
    findings = check_technique(sentence, library.techniques["see-hear-feel"])
    assert [found.rule for found in findings] == broken


def test_a_card_heeds_cautions_only_if_every_sentence_does():
    card = "Sit down. [pause 3s] Never close your eyes.\nUnclench your jaw"
    assert heeds(card, {"closed-eyes", "breath"})
    assert not heeds(card, {"face"})
