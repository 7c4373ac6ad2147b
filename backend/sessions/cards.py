"""What a listener can read while the session begins."""

from collections.abc import Collection

from agents.reflection.brief import ReflectionBrief
from agents.reflection.lines import line
from backend.sessions.check_in import CheckIn
from backend.sessions.schemas import Card
from meditation.checks.practice import Caution, heeds
from meditation.template import Day, FixedScript
from meditation.text import sentences


def cards_for(check_in: CheckIn, *, mood_stated: bool, sits: int, echo: str | None) -> list[Card]:
    """`sits` counts earlier sessions with this technique, and turns the tips over."""
    shape = check_in.shape
    goal, technique = shape.goal, shape.technique
    feeling = "You checked in feeling" if mood_stated else "It sounds as if you are feeling"
    summary = [
        echo or (f"{feeling} {check_in.mood}." if check_in.mood else ""),
        f"Here are {shape.minutes} minutes of {technique.name}, with {shape.guidance} guidance.",
        goal.summary,
        f"This is your session number {sits + 1} with {technique.name}." if sits else "",
    ]
    return [
        Card(kind="summary", title=goal.name, text=" ".join(filter(None, summary))),
        *(
            Card(kind="tip", title=each.name, text=each.tips[sits % len(each.tips)])
            for each in (technique, goal)
        ),
    ]


def cards_for_day(cards: list[Card], number: int, day: Day) -> list[Card]:
    summary, *tips = cards
    return [
        summary.model_copy(update={"title": f"Day {number}: {day.title}"}),
        Card(kind="tip", title="Before next time", text=day.homework),
        *tips[:1],
    ]


def cards_for_script(script: FixedScript) -> list[Card]:
    tips = (Card(kind="tip", title=script.name, text=tip) for tip in script.tips[:2])
    return [Card(kind="summary", title=script.name, text=script.summary), *tips]


def echo_of(brief: ReflectionBrief, *, briefly: bool) -> str | None:
    """Brief when a model will go on to say more of it."""
    if brief.topic and (briefly or not brief.clause):
        return line("echo_topic", topic=brief.topic)[0]
    return line("echo_clause", clause=brief.clause)[0] if brief.clause else None


def within(cards: list[Card], limits: Collection[Caution]) -> list[Card]:
    """A summary loses the sentences that break a limit, and a tip goes whole."""
    summaries = [
        card.model_copy(
            update={"text": " ".join(s for s in sentences(card.text) if heeds(s, limits))}
        )
        for card in cards
        if card.kind == "summary"
    ]
    return summaries + [card for card in cards if card.kind == "tip" and heeds(card.text, limits)]
