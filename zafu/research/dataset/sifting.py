"""Duplicates out, and nothing in one split that is nearly the same as something in another."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Generic, TypeVar

from meditation.text import stem, words
from zafu.research.dataset.rows import LeftOut, Row, Split, digest, split_of

T = TypeVar("T")
Shingles = frozenset[str]
# The share of word pairs that two texts have in common: about one word changed in fifteen.
NEAR = 0.75


def shingles(text: str) -> Shingles:
    return frozenset(digest(*pair) for pair in pairwise(["", *map(stem, words(text)), ""]))


def are_near(one: Shingles, other: Shingles) -> bool:
    return len(one & other) >= NEAR * len(one | other)


class Nearby(Generic[T]):
    """Near texts must share one of their first few shingles, so only those are indexed."""

    def __init__(self) -> None:
        self._holding: dict[str, set[Shingles]] = defaultdict(set)
        self._values: dict[Shingles, set[T]] = defaultdict(set)

    def add(self, text: Shingles, value: T) -> None:
        self._values[text].add(value)
        for shingle in _first_few(text):
            self._holding[shingle].add(text)

    def near(self, text: Shingles) -> Iterator[T]:
        for other in set[Shingles]().union(*(self._holding[each] for each in _first_few(text))):
            if are_near(text, other):
                yield from self._values[other]


def _first_few(text: Shingles) -> list[str]:
    return sorted(text)[: len(text) - math.ceil(NEAR * len(text)) + 1]


def sift(rows: Iterable[Row], seed: int, left_out: LeftOut) -> list[tuple[Split, Row]]:
    """The earlier of two rows is kept. A row is never moved to another split, only left out.

    Splits hold across agents and kinds, since one model may be tuned on them all.
    """
    kept: list[tuple[Split, Row]] = []
    placed, taught = Nearby[Split](), Nearby[tuple[str, str, Shingles, Shingles]]()
    for row in rows:
        split = split_of(row.group, seed)
        subject, chosen = shingles(row.subject), shingles(row.chosen.text)
        rejected = shingles(row.rejected.text if row.rejected else "")
        texts = [subject, chosen, *([rejected] if _is_particular(row) else [])]
        if row.rejected and row.rejected.text.split() == row.chosen.text.split():
            left_out.add(row.source, "both sides are the same")
        elif any(
            (agent, kind) == (row.agent, row.kind)
            and are_near(subject, its_subject)
            and are_near(rejected, its_rejected)
            for agent, kind, its_subject, its_rejected in taught.near(chosen)
        ):
            left_out.add(row.source, "duplicate")
        elif any(other != split for text in texts for other in placed.near(text)):
            left_out.add(row.source, "too like a row in another split")
        else:
            kept.append((split, row))
            taught.add(chosen, (row.agent, row.kind, subject, rejected))
            for text in texts:
                placed.add(text, split)
    return kept


def _is_particular(row: Row) -> bool:
    """A library draft stands in the requests of every split, so it gives nothing away."""
    return bool(row.rejected and row.rejected.text not in row.request.text)
