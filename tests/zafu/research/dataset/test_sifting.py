from collections import Counter
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from zafu.research.dataset.rows import PERSONAS, Answer, LeftOut, Request, Row, split_of
from zafu.research.dataset.sifting import Nearby, are_near, shingles, sift

LONG = (
    "You have stepped away from the spreadsheet, and those totals have probably followed you. "
    "They can stay unmatched for now, without being worked on."
)


def group_in(split):
    return next(name for name in map(str, count()) if split_of(name, 0) == split)


def row(group, subject="my totals", chosen=LONG, rejected=None, agent="personalization"):
    sides = [text and Answer(text, "staff", "edit") for text in (chosen, rejected)]
    return Row(agent, "edits", "here", group, subject, "staff", Request("Draft.", list), *sides)


def sifted(*rows):
    kept = sift(rows, 0, left_out := LeftOut())
    return [each for _, each in kept], {why: n for (_, why), n in left_out.counts.items()}


def test_exact_and_near_duplicates_are_kept_once():
    first, group = row(group_in("train")), group_in("train")
    again = row(group, "My totals!", LONG.replace("probably", "perhaps").upper())
    assert sifted(first, first, again) == ([first], {"duplicate": 2})


def test_an_example_and_its_preferences_are_not_duplicates():
    group = group_in("train")
    rows = [row(group), row(group, rejected="Relax."), row(group, rejected="Think of a beach.")]
    assert sifted(*rows) == (rows, {})
    assert sifted(row(group, rejected=LONG)) == ([], {"both sides are the same": 1})


def test_no_note_or_answer_is_in_two_splits_whichever_agent_has_it():
    first, test = row(group_in("train")), group_in("test")
    leaks = [
        row(test, "My totals.", "Something else."),
        row(test, "another note", LONG.replace("now", "today"), agent="reflection"),
        row(test, "another note", "Something else.", rejected=LONG),
    ]
    assert sifted(first, *leaks) == ([first], {"too like a row in another split": 3})


def test_a_tenth_of_the_groups_is_held_out_twice_and_the_seed_chooses_which():
    groups = [f"user {number}" for number in range(2000)]
    shares = Counter(split_of(each, 0) for each in groups)
    assert 160 < shares["test"] < 240 and 160 < shares["validation"] < 240
    assert [split_of(each, 0) for each in groups] != [split_of(each, 1) for each in groups]
    assert {split_of(PERSONAS, seed) for seed in range(20)} == {"test"}


@settings(max_examples=40, deadline=None)
@given(st.lists(st.text("ab", min_size=3, max_size=12).map(" ".join), max_size=12))
def test_the_index_finds_what_comparing_every_pair_would(texts):
    every, index = [shingles(each) for each in texts], Nearby()
    for number, each in enumerate(every):
        index.add(each, number)
    for each in every:
        assert set(index.near(each)) == {n for n, o in enumerate(every) if are_near(each, o)}
