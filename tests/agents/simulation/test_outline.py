import pytest

from agents.simulation.dialogue import FEWEST_TURNS, MOST_TURNS
from agents.simulation.outline import outline
from agents.simulation.profiles import profile_from, shipped


@pytest.mark.parametrize("profile", [*shipped().values(), profile_from("I want a rest.")])
def test_every_length_opens_on_the_situation_closes_and_repeats_nothing(profile):
    for turns in range(FEWEST_TURNS, MOST_TURNS + 1):
        for seed in range(5):
            exchanges = outline(profile, seed, turns)
            assert len({each.cue for each in exchanges}) == len(exchanges) == turns // 2
            assert (exchanges[0].topic, exchanges[-1].move) == ("situation", "close")
            assert exchanges[0].cue in profile.lines


def test_the_seed_alone_decides_the_course():
    nurse = shipped()["nurse"]
    assert outline(nurse, 1, 12) == outline(nurse, 1, 12)
    assert len({tuple(outline(nurse, seed, 12)) for seed in range(20)}) == 20
