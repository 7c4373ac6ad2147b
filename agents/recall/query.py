"""A query, rewritten to read as the entries do and expanded from its context."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from agents.encoder import Encoder, Vectors
from agents.recall.packing import norms
from agents.recall.terms import encodable, terms

# The encoder's time grows with the text. A longer query still gives its later terms.
MOST_CHARACTERS, MOST_CONTEXT_CHARACTERS = 240, 120
MOST_TERMS = 48


@dataclass(frozen=True)
class Query:
    vector: Vectors
    terms: dict[str, float]
    speakers: frozenset[str]
    """Those it names."""


def read_query(
    encoder: Encoder, text: str, speakers: Collection[str], context: str, context_weight: float
) -> Query:
    text, named = in_first_person(encodable(text), speakers)
    own = dict.fromkeys(terms(text), 1.0)
    vector = encoder.embed([text[:MOST_CHARACTERS]])
    recent, _ = in_first_person(encodable(context[-MOST_CONTEXT_CHARACTERS:]), speakers)
    # The less a query says by itself, the more it leans on what came before.
    weight = context_weight / (1 + len(own))
    if recent.strip() and weight:
        vector = vector + weight * encoder.embed([recent])
        own |= {term: min(weight, 1) for term in terms(recent) if term not in own}
    kept = dict(list(own.items())[:MOST_TERMS])
    return Query(vector[0] / norms(vector), kept, named)


def in_first_person(text: str, speakers: Collection[str]) -> tuple[str, frozenset[str]]:
    """People call themselves "I", so a speaker's name would match only what others said to them."""
    names = sorted((name for name in speakers if name.strip()), key=len, reverse=True)
    if not names:
        return text, frozenset()
    name = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, names))})(['’]s)?(?!\w)")
    named = frozenset(found[1] for found in name.finditer(text))
    return name.sub(lambda found: "my" if found[2] else "I", text), named
