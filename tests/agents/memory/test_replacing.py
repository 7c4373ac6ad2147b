import pytest

from agents.memory.facts import Fact
from agents.memory.replacing import MOST_EMBEDDED, replaced
from tests.agents.memory.scoring import score


class Counting:
    def __init__(self, encoder):
        self._encoder, self.texts = encoder, 0

    def embed(self, texts):
        self.texts += len(texts)
        return self._encoder.embed(texts)


@pytest.mark.parametrize("name", ["tuning", "first"])
def test_updates_replace_and_shared_topics_do_not(name, loaded):
    scored = score(f"replacing_{name}", loaded.load_encoder())
    assert (scored.missed, scored.false) == ([], [])


def test_a_death_replaces_all_that_was_known_of_the_one_who_died():
    old = ["I have a dog called Max.", "I have a cat.", "My dog hates thunder.", "My mum died."]
    assert replaced(Fact("My dog died."), [Fact(each) for each in old], None) == [0, 2]


def test_a_vaguer_fact_keeps_the_fuller_one():
    assert replaced(Fact("I have a dog."), [Fact("I have a dog called Max.")], None) == []


def test_only_a_few_of_many_candidates_are_embedded(loaded):
    encoder = Counting(loaded.load_encoder())
    replaced(Fact("I play the cello."), [Fact(f"I play game{n}.") for n in range(40)], encoder)
    assert encoder.texts <= MOST_EMBEDDED + 1
