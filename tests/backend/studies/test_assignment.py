from collections import Counter
from itertools import islice

import pytest

from backend.studies.assignment import arm_at, arms_in_turn


def first(count, seed, weights=(1, 1)):
    return list(islice(arms_in_turn(seed, weights), count))


def test_a_seed_gives_the_sequence_that_it_always_has():
    assert (
        first(12, 7)
        == [arm_at(7, (1, 1), place) for place in range(12)]
        == [1, 1, 0, 0, 1, 0, 1, 0, 0, 1, 0, 1]
    )
    assert first(40, 7) != first(40, 8)


@pytest.mark.parametrize("weights", [(1, 1), (1, 1, 1), (2, 1), (10, 10), (3, 2, 1)])
def test_no_arm_is_ever_more_than_a_block_from_its_share(weights):
    for seed in range(10):
        counts = Counter()
        for given, arm in enumerate(first(200, seed, weights), 1):
            counts[arm] += 1
            shares = [given * weight / sum(weights) for weight in weights]
            assert all(abs(counts[each] - share) <= 3 for each, share in enumerate(shares))


def test_no_place_favours_an_arm_or_follows_from_the_one_before():
    runs = [first(6, seed) for seed in range(1000)]
    assert all(450 < sum(place) < 550 for place in zip(*runs, strict=True))
    assert all({run[at] == run[at + 1] for run in runs} == {True, False} for at in range(5))
