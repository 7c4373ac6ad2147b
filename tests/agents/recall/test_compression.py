import pytest

from agents.recall import Entry, Found, compress
from agents.recall.compression import tokens_in

LONG = "The train was late. My exam is on Friday. The kitchen needs a coat of paint."


def found(*texts):
    return [Found(Entry(str(at), text, b"", None), 0, 0) for at, text in enumerate(texts)]


def test_what_fits_is_kept_whole_and_in_order():
    assert compress(found(LONG, "I slept well."), "exam", 200) == [LONG, "I slept well."]


def test_a_long_entry_keeps_the_sentence_that_bears_on_the_query():
    kept = compress(found(LONG, "I slept well."), "my exams", 16)
    assert kept == ["My exam is on Friday.", "I slept well."]


def test_nothing_is_said_twice():
    assert compress(found("So tired.", "so tired"), "tired", 50) == ["So tired."]


def test_a_sentence_that_does_not_fit_is_left_out_and_never_cut():
    assert compress(found("I want to quit, but only as a joke. Hi.", "Fine."), "quit", 4) == [
        "Fine."
    ]


@pytest.mark.parametrize("budget", range(0, 40, 7))
def test_the_budget_is_kept(budget):
    kept = compress(found(LONG, "眠れない。", "", "I slept well."), "exam", budget)
    assert sum(map(tokens_in, kept)) <= budget
