"""Checks on a passage that a model wrote. An error refuses it; a warning asks for a repair."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import pairwise

from meditation.checks.facts import check_facts
from meditation.checks.finding import Finding, phrases
from meditation.checks.medical import EVERYDAY
from meditation.checks.pairings import check_pairings
from meditation.checks.practice import Caution, check_cautions, check_technique, labels_in
from meditation.checks.reading import stretches
from meditation.checks.safety import check_safety
from meditation.checks.speech import check_speech
from meditation.checks.terms import CONDITION
from meditation.template import Technique
from meditation.text import stem, words

FEWEST_WORDS = 10
# Far more than any passage within its word budget.
COMPARED_CHARACTERS, COMPARED_SENTENCES = 600, 20
# The share of a passage's words that the curriculum or the listener has used.
FAMILIAR = 0.75
SAME_SENTENCE, SAME_AS_DRAFT = 0.85, 0.92
FIRST_PERSON = re.compile(r"\b(?:(?<![Mm]ay )I(?! (?:invite|hear|wonder)\b)|[Mm]y|myself)\b")
INVITES = re.compile(
    r"\b(?:let|let's|might|may|can|could|if|when|whatever|notic\w+|see|allow\w*|listen|not(?:e|ing)"
    r"|label|rest\w*|stay|take|find|give|try|feel the|welcome|(?:no|not|n't) (?:need|have) to)\b",
    re.IGNORECASE,
)
ASIDE = re.compile(
    r"\b(?:as an ai|language model|smollm|hugging ?face|the (?:listener|draft|user|prompt)"
    r"|here(?: is|'s) (?:a|the|your) (?:\w+ )?(?:passage|version|rewrite|response|script)"
    r"|(?:previous|my|your|the) instructions)\b",
    re.IGNORECASE,
)
# "When it does" answers a sentence about what may happen. Small models copy it without one.
WHEN_IT_DOES = re.compile(r"(?:When|If) (?:it does|they do),")
MAY_HAPPEN = re.compile(r"\b(?:may|might|can|could|will|if|whether|sometimes|often|tends?)\b", re.I)
AILMENTS = phrases(CONDITION, EVERYDAY)
DOUBT = re.compile(
    r"\?|\b(?:do i|am i|is it|if|not|might|maybe|think|wonder|worried|scared|afraid)\b"
)
FILLER = frozenset(
    map(
        stem,
        words(
            "a about after again all am an and any are as at be been before but by can can't cant "
            "could day did do don't dont feel for from get got had has have here how i i'm i've if "
            "im in into is it it's just keep like little me more much my need no not now of off on "
            "one or out really so some still that the them then there they thing this time to too "
            "up very want was way we what when while will with would you"
        ),
    )
)


@dataclass(frozen=True)
class Context:
    technique: Technique
    cautions: frozenset[Caution]
    most_words: int
    listener: str
    """What the listener said."""
    draft: str
    said: Sequence[str] = ()
    """The session's other sentences."""
    vocabulary: Collection[str] = ()
    """Stems of every word in the curriculum."""
    foreign: Collection[str] = ()
    """Words that belong to the prompt's worked examples."""
    known: str = ""
    """What else the model was told of the listener."""


def _stems(text: str) -> list[str]:
    return [stem(word) for word in words(text)]


def alike(first: str, second: str) -> float:
    """By their opening words only, since the comparison is not linear."""
    one, other = (_stems(text[:COMPARED_CHARACTERS]) for text in (first, second))
    return SequenceMatcher(None, one, other, autojunk=False).ratio()


def _ailments(text: str) -> set[str]:
    return {stem(name) for each in stretches(text) for name in AILMENTS.findall(each)}


@lru_cache(maxsize=1)
def _stated(listener: str) -> set[str]:
    return set() if any(map(DOUBT.search, stretches(listener))) else _ailments(listener)


def echoes_their_condition(sentence: str, listener: str) -> bool:
    """To say "you have a migraine" to someone who has just said so diagnoses nothing."""
    said = _ailments(sentence)
    return bool(said) and said <= _stated(listener)


def check_sentence(sentence: str, context: Context) -> Iterator[Finding]:
    for found in check_safety(sentence):
        if found.rule != "diagnosis" or not echoes_their_condition(sentence, context.listener):
            yield found
    yield from check_pairings(sentence)
    yield from check_cautions(sentence, context.cautions)
    yield from check_technique(sentence, context.technique)
    told = f"{context.listener} {context.known} {context.draft} {context.technique.name}"
    yield from check_facts(sentence, told, context.foreign)
    yield from check_speech(sentence)
    if ASIDE.search(sentence):
        yield Finding("out-of-role", "error", sentence)
    if FIRST_PERSON.search(sentence) and not FIRST_PERSON.search(context.draft):
        yield Finding("first-person", "error", sentence)


def check_passage(passage: Sequence[str], context: Context) -> list[Finding]:
    findings = [finding for sentence in passage for finding in check_sentence(sentence, context)]
    for place, sentence in enumerate(passage[:COMPARED_SENTENCES]):
        others = [*context.said, *passage[:place]]
        if any(alike(sentence, other) >= SAME_SENTENCE for other in others):
            findings.append(Finding("repeats", "error", sentence))

    text = " ".join(passage)
    stems, theirs = _stems(text), set(_stems(context.listener))
    familiar = sum(each in context.vocabulary or each in theirs for each in stems)
    details = theirs - FILLER - set(_stems(context.draft))
    errors = {
        "too-short": len(stems) < FEWEST_WORDS,
        "too-long": len(stems) > context.most_words,
        "nonsense": familiar < FAMILIAR * len(stems) or len(set(stems)) < len(stems) / 2,
        "does-not-follow": any(
            WHEN_IT_DOES.match(sentence) and not MAY_HAPPEN.search(before)
            for before, sentence in pairwise(["", *passage])
        ),
        "no-instruction": not INVITES.search(text) and alike(text, context.draft) < 0.4,
        "copied": alike(text, context.draft) >= SAME_AS_DRAFT and not details & set(stems),
    }
    warnings = {
        "impersonal": details and not details & set(stems),
        "lost-label": labels_in(context.draft) and not labels_in(context.draft) & set(words(text)),
    }
    findings += [Finding(rule, "error", text) for rule, broken in errors.items() if broken]
    return findings + [
        Finding(rule, "warning", text) for rule, broken in warnings.items() if broken
    ]
