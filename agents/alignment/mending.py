"""Make a wording of the drafter's answer, mending what is cheaper to mend than to revise."""

import re
from collections.abc import Sequence

import prompts
from agents.alignment.rules import CHOICE, repeats
from agents.alignment.slot import Slot
from meditation.template import Role
from meditation.text import count_words, sentences, spoken

LONGEST_ANSWER = 1500
# What must be left of an answer for its copied sentences to be dropped.
ENOUGH_WORDS = 14
THINKING = re.compile(r"<think>.*</think>", re.DOTALL)
FINISHED = re.compile(r"[.!?][\"”’']?$")


def wording_in(answer: str, slot: Slot, others: Sequence[str], seen: Sequence[str]) -> str:
    """`others` are the draft's other wordings, and `seen` is what the drafter was shown."""
    said = sentences(spoken(THINKING.sub("", answer).strip()[:LONGEST_ANSWER].strip('"“”')))
    if len(said) > 1 and not FINISHED.search(said[-1]):
        said.pop()
    # The first sentence stays, since the next may lean on it.
    own = said[:1] + [each for each in said[1:] if not any(repeats(each, [*others, *seen]))]
    said = own if count_words(" ".join(own)) >= ENOUGH_WORDS else said
    text = _within(said, slot.words)
    if slot.part != Role.SETTLE or not text or CHOICE.search(text):
        return text
    choices: list[str] = prompts.read("alignment/skeleton.yaml")["choices"]
    choice = next((each for each in choices if not any(repeats(each, others))), "")
    return f"{_within(said, slot.words - count_words(choice))} {choice}".strip()


def _within(said: list[str], most_words: int) -> str:
    while len(said) > 1 and count_words(" ".join(said)) > most_words:
        said = said[:-1]
    return " ".join(said)
