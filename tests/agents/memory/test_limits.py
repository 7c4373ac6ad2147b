import subprocess
import sys
import time

import pytest

from agents.memory.limits import limits_in
from tests.agents.memory.scoring import score

SUBJECTS = {
    "breath": ("focusing on my breath", "breathing exercises"),
    "closed-eyes": ("closing my eyes", "having my eyes shut"),
    "imagery": ("visualising", "picturing scenes"),
    "chest": ("focusing on my heartbeat",),
    "belly": ("noticing my stomach",),
    "back": ("bringing attention to my back",),
}
AGAINST = (
    "{} makes me panic", "I panic while {}", "{} isn't safe for me", "I can't do {}",
    "no {} please", "I tried {}. Never again.", "{} makes it harder to relax",
    "I want to relax but {} scares me", "I'm good with everything except {}",
)  # fmt: skip
FOR = (
    "{} helps", "{} doesn't scare me", "can we try {}", "{} makes me less anxious",
    "when I'm anxious, {} helps", "I'm anxious so I'm {}", "{} takes the panic away",
    "I have no issue with {}", "what is the point of {}?",
)  # fmt: skip


@pytest.mark.parametrize("name", ["tuning", "first", "second", "third"])
def test_the_labelled_texts_set_their_limits_and_no_others(name):
    scored = score(f"limits_{name}")
    assert (scored.missed, scored.false) == ([], [])


@pytest.mark.parametrize("limit", SUBJECTS)
def test_any_stance_goes_with_any_subject(limit):
    for subject in SUBJECTS[limit]:
        assert [each for each in AGAINST if limits_in(each.format(subject)) != {limit}] == []
        assert [each for each in FOR if limits_in(each.format(subject))] == []


def test_a_limit_is_found_at_the_end_of_a_long_note():
    note = "Work was long and the train was late again. " * 88
    assert limits_in(f"{note}focusing on my breath makes me panic") == {"breath"}


def test_being_watched_is_not_attending_to_the_body():
    assert not limits_in(
        "As soon as someone's watching with a clipboard my foot shakes on the clutch."
    )
    assert limits_in("Someone watching my breathing makes me panic") == {"breath"}
    assert limits_in("When people are watching, focusing on my feet makes me panic") == {"feet"}


def test_the_turn_before_sets_nothing_by_itself():
    assert not limits_in("hello", before="focusing on my breath makes me panic")


@pytest.mark.parametrize("text", ["", " ", "?!", "😰", "\ud800", "呼吸"])
def test_text_with_no_english_words_sets_nothing(text):
    assert not limits_in(text, before=text)


@pytest.mark.parametrize("unit", ["a", "no breath, ", "é\u0301", "skip it and "])
def test_a_hostile_note_is_read_quickly(unit):
    started = time.process_time()
    limits_in((unit * 4000)[:4000])
    assert time.process_time() - started < 1


def test_limits_are_read_without_loading_any_model():
    code = "import sys, agents.memory.limits; sys.exit('onnxruntime' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
