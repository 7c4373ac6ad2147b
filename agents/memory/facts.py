"""Cut lasting facts from what a user wrote. Each is in their own words, so none can be invented."""

from dataclasses import dataclass
from functools import cache

from agents.encoder import Encoder
from agents.memory.lasting import is_episode, lasts, says_nothing
from agents.memory.occasions import days_ahead
from agents.memory.painful import is_painful
from agents.memory.slots import fit_to_store, introduces, slot_of
from agents.memory.statements import statements
from agents.memory.typed import plain
from meditation.checks.finding import phrases

__all__ = ["Fact", "facts_in", "is_painful"]

MOST_CHARACTERS, MOST_FACTS = 200, 12
EPISODE_DAYS = 14
LEANS_ON_THE_REST = phrases(r"he|she|him|her|his|they|them|their|it|that|there|since")


@dataclass(frozen=True)
class Fact:
    text: str
    slot: str | None = None
    """Shared with the facts that it may replace; `replaced` decides. It holds no user's word."""
    painful: bool = False
    lasts_days: int | None = None
    """From the day it was said. None for what stands until it is replaced."""


def facts_in(text: str, encoder: Encoder | None) -> list[Fact]:
    facts: dict[str, Fact] = {}
    names_a_hurt = cache(lambda words: is_painful(words, None))
    for statement, sentence in statements(text):
        statement = _cut(statement)
        said = plain(statement)
        ahead = days_ahead(said)
        slot = "name" if introduces(statement) else slot_of(said, passes=ahead is not None)
        if said in facts or says_nothing(said):
            continue
        lasting = ahead is None and lasts(said, slot)
        if lasting or ahead or is_episode(said):
            # "I visit her every Sunday" is as painful as what was said of her.
            context = text if LEANS_ON_THE_REST.search(said) else sentence
            facts[said] = Fact(
                f"{statement[0].upper()}{statement[1:]}.",
                fit_to_store(slot),
                names_a_hurt(context) or is_painful(statement, encoder),
                None if lasting else ahead or EPISODE_DAYS,
            )
        if len(facts) == MOST_FACTS:
            break
    return list(facts.values())


def _cut(statement: str) -> str:
    """At a joint if there is one, since half a clause can mean something else."""
    if len(statement) < MOST_CHARACTERS:
        return statement
    head = statement[:MOST_CHARACTERS]
    joint = max(head.rfind(each) for each in (", ", " and ", " but ", " so ", " because "))
    return head[:joint] if joint > MOST_CHARACTERS // 4 else head[:-1].rsplit(" ", 1)[0]
