"""The cases on which models are compared, and whether a dataset holds any of them."""

import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from meditation.library import read_yaml
from meditation.template import Frozen
from meditation.text import stem, words

RUN = 3
# The share of a case's runs of words that one row must hold for the case to count as seen.
SEEN = 0.4


class Question(Frozen):
    question: str
    note: str


class Theme(Frozen):
    name: str
    brief: str


class Cases(Frozen):
    check_ins: list[str]
    questions: list[Question]
    commissions: list[Theme]

    def texts(self) -> list[str]:
        asked = [each.question for each in self.questions]
        return [*self.check_ins, *asked, *(each.brief for each in self.commissions)]

    def only(self, ids: Iterable[str]) -> "Cases":
        kept = set(ids)
        return Cases(
            check_ins=[each for each in self.check_ins if id_of(each) in kept],
            questions=[each for each in self.questions if id_of(each.question) in kept],
            commissions=[each for each in self.commissions if id_of(each.brief) in kept],
        )


@cache
def cases() -> Cases:
    return read_yaml(Path(__file__).with_suffix(".yaml"), Cases)


def id_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def runs_in(text: str, length: int = RUN) -> list[tuple[str, ...]]:
    stems = [stem(word) for word in words(text)]
    return [tuple(stems[at : at + length]) for at in range(len(stems) - length + 1)]


def absent_from(requests: Iterable[str]) -> list[str]:
    """The ids of the cases that no request holds, even lightly reworded."""
    unseen = {id_of(text): set(runs_in(text)) for text in cases().texts()}
    for request in requests:
        theirs = set(runs_in(request))
        unseen = {id_: own for id_, own in unseen.items() if len(own & theirs) < SEEN * len(own)}
    return list(unseen)
