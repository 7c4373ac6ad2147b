"""What one participant did, in numbers. Each outcome makes one value of it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from backend.studies.schemas import Standing

WEEK = 7


class Measure(NamedTuple):
    """A questionnaire's total, or a subscale of one that has no total."""

    id: str
    name: str


class Score(NamedTuple):
    value: float
    scoring_key: str


@dataclass
class Record:
    """Day 1 is the first 24 hours after joining."""

    pseudonym: str
    arm: int
    status: Standing = "taking_part"
    data_removed: bool = False
    rejoined: bool = False
    reached: int = 0
    """Whole days of the study that have passed for them."""
    observed: int = 0
    """Those of them before any withdrawal."""
    sessions: Counter[int] = field(default_factory=Counter)
    adverse: Counter[int] = field(default_factory=Counter)
    stress: dict[int, list[tuple[int, int]]] = field(default_factory=lambda: defaultdict(list))
    """Before and after each session that has both."""
    scores: dict[tuple[str, int], Score] = field(default_factory=dict)
    """By the measure's id and the day on which it was asked."""

    @property
    def daily(self) -> list[int]:
        return [self.sessions[day] for day in range(1, self.observed + 1)]

    @property
    def sessions_a_day(self) -> float | None:
        return fmean(self.daily) if self.observed else None

    @property
    def retained(self) -> list[bool]:
        """For each day that they have reached: whether they sat in the week that ends with it."""
        so_far = [0, *accumulate(self.daily)]
        kept = [so_far[day] > so_far[max(day - WEEK, 0)] for day in range(1, self.observed + 1)]
        return kept + [False] * (self.reached - self.observed)

    @property
    def share_retained(self) -> float | None:
        return fmean(self.retained) if self.reached else None

    @property
    def stress_change(self) -> float | None:
        changes = [after - before for pairs in self.stress.values() for before, after in pairs]
        return fmean(changes) if changes else None

    def change(self, measure: str, day: int) -> float | None:
        """None unless both were answered, and were scored in the same way."""
        first, later = self.scores.get((measure, 0)), self.scores.get((measure, day))
        if first and later and first.scoring_key == later.scoring_key:
            return later.value - first.value
        return None
