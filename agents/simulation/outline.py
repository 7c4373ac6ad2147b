"""The course of a dialogue, from its seed alone, so that any turn can be written after a pause."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Literal

from agents.simulation.profiles import FOLDER, ClientProfile, Topic
from meditation.library import read_yaml

Move = Literal["reflect", "reflect_and_ask", "ask", "inform", "close"]
EXPLORING: tuple[Topic, ...] = ("feelings", "effects", "history", "people")
TURNING: tuple[Topic, ...] = ("helps", "idea", "wants", "step")
# The share of exchanges that stay on a topic, and of new topics that get no reflection first.
STAYING, ONLY_ASKING = 0.25, 0.3


@dataclass(frozen=True)
class Exchange:
    topic: Topic
    cue: str
    """What the client has in mind."""
    move: Move
    aim: Topic | None
    """What the therapist asks about."""


@cache
def client_lines() -> dict[str, list[str]]:
    return read_yaml(FOLDER / "client.yaml", dict[str, list[str]])


def outline(profile: ClientProfile, seed: int, turns: int) -> list[Exchange]:
    random, count = Random(f"{profile.id} {seed}"), turns // 2
    order: list[Topic] = ["situation", *random.sample(EXPLORING, len(EXPLORING)), *TURNING]
    lines = {topic: _lines(profile, topic, random) for topic in order}
    times = _times(profile, order, count, random)
    topics = [topic for topic in order for _ in range(times[topic])]
    exchanges = []
    for topic, following in zip(topics, [*topics[1:], None], strict=True):
        move: Move = "ask" if random.random() < ONLY_ASKING else "reflect_and_ask"
        if following in (None, topic):
            move, following = "reflect" if following else "close", None
        elif following == "idea":
            move = "inform"
        exchanges.append(Exchange(topic, lines[topic].pop(0), move, following))
    return exchanges


def _lines(profile: ClientProfile, topic: Topic, random: Random) -> list[str]:
    own, common = list(profile.says.get(topic, ())), client_lines()[topic]
    if not profile.in_order:
        random.shuffle(own)
    return own + random.sample(common, len(common))


def _times(
    profile: ClientProfile, order: list[Topic], count: int, random: Random
) -> Counter[Topic]:
    """How many exchanges each topic gets. What the profile has lines for comes first."""

    def left(topic: Topic) -> int:
        return len(profile.says.get(topic, ())) - times[topic]

    times = Counter[Topic](["situation"])
    rest = sorted(order[1:], key=lambda topic: random.random() - 0.6 * (left(topic) > 0))
    times.update(rest[: max(round(count * (1 - STAYING)) - 1, 0)])
    while times.total() < count:
        may_stay = [
            topic
            for topic in times
            if topic not in ("idea", "step") and left(topic) + len(client_lines()[topic]) > 0
        ]
        times[max(may_stay, key=lambda topic: min(left(topic), 1) + random.random())] += 1
    return times
