"""The first thing said. It needs no model, so a conversation opens at once."""

from collections.abc import Collection, Sequence
from datetime import datetime

from agents.reflection.lines import line, topic_in, when
from agents.reflection.situation import Citation, Practice, Remembered
from meditation.checks.practice import Caution

WENT = {
    None: "sat",
    "helped": "sat_and_helped",
    "did_not_help": "sat_and_did_not_help",
    "worse": "sat_and_worse",
}


def citation_of(memory: Remembered, now: datetime) -> Citation:
    return Citation(id=memory.id, title=f"{when(memory.at, now)}, in your words", source="memory")


def opening(
    now: datetime,
    news: Sequence[Remembered],
    practice: Practice,
    goal: str | None,
    cautions: Collection[Caution],
) -> tuple[list[str], list[Citation]]:
    """`news` is what they have said since the last conversation began, the most pressing first."""
    hours = {"morning": range(4, 12), "afternoon": range(12, 18)}
    time_of_day = next((name for name, span in hours.items() if now.hour in span), "evening")
    hello = line(
        "welcome_back" if news or practice.sessions else "welcome", time_of_day=time_of_day
    )
    if practice.last_went != "worse":
        for memory in news:
            if not memory.painful and (topic := topic_in(memory.text, cautions)):
                said = [*hello, *line("mentioned", topic=topic), *line("ask_since")]
                return said, [citation_of(memory, now)]
    if practice.last:
        hello += line(WENT[practice.last_went], technique=practice.last)
    elif goal:
        hello += line("came_for", goal=goal.lower())
    return [*hello, *line("ask_now")], []


def gentle_opening() -> list[str]:
    """For someone whose risk still stands. What they said then is not brought up."""
    return [*line("welcome_gently"), *line("ask_now")]
