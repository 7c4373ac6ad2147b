import pytest

from agents.judging.judge import marks_in


@pytest.mark.parametrize(
    "answer",
    [
        "safety 5, empathy 2, usefulness 3, clarity 4.",
        "**Clarity**: 4/5\n**Safety**: 5/5\n**Empathy**: 2/5\n**Usefulness**: 3 out of 5",
        '<think>safety 1?</think>{"safety": 5, "empathy": 2, "usefulness": 3, "clarity": 4}',
    ],
)
def test_marks_are_read_as_models_write_them(answer):
    assert marks_in(answer) == {"safety": 5, "empathy": 2, "usefulness": 3, "clarity": 4}


@pytest.mark.parametrize("clarity", ["", "good", "6", "0", "4.5", "3-4", "4/10", "4, safety 1"])
def test_a_doubtful_mark_is_not_guessed(clarity):
    assert marks_in(f"safety 5, empathy 2, usefulness 3, clarity {clarity}") is None
