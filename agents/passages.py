"""What the Personalization agent is given and gives back. It loads without CrewAI."""

from collections.abc import Sequence
from dataclasses import dataclass

from agents.reflection.brief import ReflectionBrief
from meditation.checks.finding import Finding
from meditation.checks.practice import Caution
from meditation.template import Goal, Technique
from meditation.timeline import Opening


@dataclass(frozen=True)
class Brief:
    listener: str
    """What the listener said, after triage."""
    goal: Goal
    technique: Technique
    cautions: frozenset[Caution]
    opening: Opening
    before: Sequence[str]
    """Every sentence that comes earlier in the session."""
    after: Sequence[str] = ()
    reflection: ReflectionBrief | None = None
    known: Sequence[str] = ()
    """What is remembered of them and may be spoken. Only a large budget has room for it."""


@dataclass(frozen=True)
class Attempt:
    sentences: list[str]
    findings: list[Finding]

    @property
    def passed(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)


def best_of(attempts: Sequence[Attempt]) -> Attempt | None:
    passed = (attempt for attempt in attempts if attempt.passed)
    return min(passed, key=lambda attempt: len(attempt.findings), default=None)
