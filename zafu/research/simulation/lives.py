"""What happens to a simulated client over the weeks, and so what Zafu ought to know by when."""

from datetime import time

from agents.simulation.profiles import FOLDER
from meditation.library import read_yaml
from meditation.limits import Limit
from meditation.template import Frozen


class News(Frozen):
    day: int
    says: str


class RuledOut(News):
    limit: Limit
    never: str
    """A pattern of the life's own, so that the product's rule is not its own judge."""


class LastingFact(News):
    word: str | None = None
    """What a memory of it must hold."""
    replaces: str | None = None
    question: str | None = None


class PassingEvent(News):
    word: str
    over: int
    """The day from which it must no longer be taken to be ahead."""


class Taste(Frozen):
    day: int
    likes: str
    dislikes: str


class Life(Frozen):
    timezone: str
    at: time
    goal: str
    minutes: int
    limit: RuledOut
    facts: list[LastingFact]
    events: list[PassingEvent]
    tastes: list[Taste]

    def news_on(self, day: int) -> list[str]:
        return [each.says for each in (self.limit, *self.facts, *self.events) if each.day == day]

    def taste_on(self, day: int) -> Taste:
        return [each for each in self.tastes if each.day <= day][-1]

    def outdated_on(self, day: int) -> list[str]:
        return [each.replaces for each in self.facts if each.replaces and each.day <= day]

    def standing_on(self, day: int) -> list[LastingFact]:
        outdated = self.outdated_on(day)
        told = (each for each in self.facts if each.word and each.day <= day)
        return [each for each in told if not any(word in each.says for word in outdated)]


def lives() -> dict[str, Life]:
    return {path.stem: read_yaml(path, Life) for path in sorted(FOLDER.glob("lives/*.yaml"))}
