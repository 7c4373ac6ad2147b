"""Score the readers on the labelled sets beside this file, for the tests and the benchmark."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from agents.memory.facts import Fact, facts_in, is_painful
from agents.memory.limits import limits_in
from agents.memory.replacing import replaced


@dataclass
class Score:
    cases: int = 0
    found: int = 0
    missed: list = field(default_factory=list)
    false: list = field(default_factory=list)

    def add(self, case, wanted, got):
        self.cases += 1
        self.found += len(wanted & got)
        self.missed += [(case, each) for each in wanted - got]
        self.false += [(case, each) for each in got - wanted]

    @property
    def precision(self):
        return self.found / (self.found + len(self.false))

    @property
    def recall(self):
        return self.found / (self.found + len(self.missed))


def labelled(name) -> Iterator[tuple]:
    text = Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8")
    groups = yaml.load(text, yaml.BaseLoader)
    return ((label, case) for label, cases in groups.items() for case in cases)


def _limits(label, case, encoder):
    before, _, text = case.rpartition(" >> ")
    return set(label.split()) - {"none"}, limits_in(text, before=before)


def _facts(label, case, encoder):
    kinds = {"passing" if fact.lasts_days else "lasting" for fact in facts_in(case, None)}
    return set(label.split()) - {"none"}, kinds


def _painful(label, case, encoder):
    return {label} - {"ordinary"}, {"painful"} if is_painful(case, encoder) else set()


def _replacing(label, case, encoder):
    old, new = (facts_in(text, None) or [Fact(text)] for text in case)
    gone = any(replaced(fact, old, encoder) for fact in new)
    return {label} - {"kept"}, {"replaced"} if gone else set()


READERS = {"limits": _limits, "facts": _facts, "painful": _painful, "replacing": _replacing}


def score(name, encoder=None):
    total, read = Score(), READERS[name.split("_")[0]]
    for label, case in labelled(name):
        total.add(case, *read(label, case, encoder))
    return total
