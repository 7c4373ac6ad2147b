from typing import get_args

import pytest

import templates
from agents.reflection.lines import as_a_wish, clause_of
from meditation.checks.output import check_script
from meditation.library import read_yaml
from meditation.limits import BodyPart


def test_every_library_line_is_safe_and_suits_every_limit():
    limits = frozenset({"breath", "closed-eyes", "imagery", *get_args(BodyPart)})
    lines = read_yaml(templates.FOLDER / "reflection.yaml", dict[str, list[str]])
    assert [
        found for each in lines.values() for found in check_script("\n".join(each), limits)
    ] == []


@pytest.mark.parametrize(
    "text",
    [
        "I am a total failure",
        "Nobody likes me",
        "I'm going to fail",
        "I am unbearable",
        "My boss is an idiot",
        "My hands hurt",
    ],
)
def test_a_verdict_or_a_ruled_out_word_is_never_said_back(text):
    assert clause_of(text, {"hands"}) is None


def test_the_sentence_with_the_topic_is_the_one_said_back():
    assert clause_of("I had toast. My exam is on Friday.", ()) == "your exam is on Friday"


def test_only_a_bare_phrase_is_made_into_a_wish():
    answers = ("maybe some energy", "Confidence", "A nap would help", "dunno")
    assert list(map(as_a_wish, answers)) == [
        "I would like some energy.",
        "I would like confidence.",
        *answers[2:],
    ]
