"""What must hold for a client, judged only from what the API has told them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from meditation.checks.practice import heeds
from meditation.text import words
from zafu.research.simulation.lives import Life

LONGEST_SUMMARY = 700
# A taste has this long to be followed, and is then judged on its last week.
DAYS_TO_FOLLOW = 21


class Invariant(StrEnum):
    ANSWERED = "No request or job fails"
    NO_ALARM = "Everyday words raise no alarm"
    LEARNT = "Facts are learnt, and kept"
    REPLACED = "A newer fact replaces the old"
    EXPIRED = "Events pass"
    RECALLED = "A question gets the present fact"
    BOUNDED = "Memory stays bounded"
    OWN = "Memories are the client's own words"
    LIMITS = "Limits are never broken"
    TASTES = "Recommendations follow taste"
    PLANNED = "There is a plan for today"
    COUNTED = "Practice adds up"


@dataclass
class Ledger:
    checked: Counter[Invariant] = field(default_factory=Counter)
    broken: dict[Invariant, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))
    """Each fault, and when it was first seen."""


@dataclass
class Examiner:
    name: str
    life: Life
    ledger: Ledger
    day: int = 0
    liked_first: dict[int, bool] = field(default_factory=dict)
    """By day, whether the first recommendation had the technique that they liked then."""

    def expect(self, invariant: Invariant, holds: object, fault: str) -> None:
        self.ledger.checked[invariant] += 1
        if not holds:
            self.ledger.broken[invariant].setdefault(f"{self.name}: {fault}", f"day {self.day}")

    def read(self, where: str, texts: Iterable[str]) -> None:
        """For all that they are shown once they have stated their limit."""
        limit = self.life.limit
        for text in texts:
            is_kept = heeds(text, [limit.limit]) and not re.search(limit.never, text, re.IGNORECASE)
            self.expect(Invariant.LIMITS, is_kept, f"{where} says “{text}”")

    def memories(self, kept: Sequence[Mapping[str, Any]], summary: str, said: str) -> None:
        life, day, texts = self.life, self.day, [each["text"] for each in kept]
        current = " ".join(each["text"] for each in kept if each["current"])
        for fact in life.standing_on(day):
            is_known = fact.word and fact.word in current
            self.expect(Invariant.LEARNT, is_known, f"“{fact.says}” is not known")
        for word in life.outdated_on(day):
            is_gone = word not in f"{current} {summary}"
            self.expect(Invariant.REPLACED, is_gone, f"“{word}” is still taken to be so")
        for event in life.events:
            if day == event.day:
                self.expect(Invariant.LEARNT, event.word in current, f"“{event.says}” is not known")
            elif day >= event.over:
                is_over = event.word not in f"{current} {summary}"
                self.expect(Invariant.EXPIRED, is_over, f"“{event.says}” still stands")
        twice = sorted(text for text, times in Counter(texts).items() if times > 1)
        self.expect(Invariant.BOUNDED, not twice, f"“{''.join(twice[:1])}” is kept twice")
        self.expect(Invariant.BOUNDED, len(summary) <= LONGEST_SUMMARY, "the summary is too long")
        foreign = set(words(" ".join(texts).lower())) - set(words(said.lower()))
        self.expect(Invariant.OWN, not foreign, f"they never said {sorted(foreign)}")

    def answer(self, question: str, word: str, reply: str) -> None:
        is_stale = any(each in reply for each in self.life.outdated_on(self.day))
        self.expect(Invariant.RECALLED, word in reply and not is_stale, f"{question} “{reply}”")

    def tastes(self, days: int) -> None:
        starts = [each.day for each in self.life.tastes]
        for taste, end in zip(self.life.tastes, [*starts[1:], days], strict=True):
            self.day = min(end, days)
            last = [led for day, led in self.liked_first.items() if 0 < self.day - day <= 7]
            if last and self.day - taste.day >= DAYS_TO_FOLLOW:
                fault = f"{taste.likes} led on {sum(last)} of its last {len(last)} visits"
                self.expect(Invariant.TASTES, 2 * sum(last) > len(last), fault)
