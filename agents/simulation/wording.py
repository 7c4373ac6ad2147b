"""Both sides' turns with no model."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from random import Random

from agents.memory.painful import is_painful
from agents.reflection.lines import clause_of
from agents.simulation.dialogue import Dialogue, Side
from agents.simulation.outline import Exchange, client_lines, outline
from agents.simulation.profiles import FOLDER, ClientProfile, Topic
from meditation.checks.practice import Caution, heeds
from meditation.library import read_yaml
from meditation.template import Frozen
from meditation.text import sentences

ECHOING, THINKING = 0.65, 0.2


class TherapistLines(Frozen):
    echo: list[str]
    summary: list[str]
    acknowledging: list[str]
    painful: list[str]
    concern: list[str]
    closing: list[str]
    informing: list[str]
    reflecting: dict[Topic, list[str]]
    asking: dict[Topic, list[str]]


@cache
def therapist_lines() -> TherapistLines:
    return read_yaml(FOLDER / "therapist.yaml", TherapistLines)


def fingerprint(profile: ClientProfile) -> str:
    lines = f"{profile.model_dump_json()}{client_lines()}{therapist_lines().model_dump_json()}"
    return hashlib.sha256(lines.encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Moment:
    """A dialogue that is waiting for its next turn."""

    profile: ClientProfile
    dialogue: Dialogue
    length: int

    @property
    def side(self) -> Side:
        return "therapist" if len(self.dialogue.turns) % 2 else "client"

    @property
    def heard(self) -> str:
        return self.dialogue.turns[-1].text if self.dialogue.turns else ""

    @property
    def cautions(self) -> frozenset[Caution]:
        return frozenset(self.profile.limits)

    @cached_property
    def exchanges(self) -> list[Exchange]:
        return outline(self.profile, self.dialogue.seed, self.length)

    @property
    def exchange(self) -> Exchange | None:
        """None for the client's goodbye, which ends an odd number of turns."""
        number = len(self.dialogue.turns) // 2
        return self.exchanges[number] if number < len(self.exchanges) else None

    def random(self, purpose: str) -> Random:
        return Random(
            f"{self.profile.id} {self.dialogue.seed} {len(self.dialogue.turns)} {purpose}"
        )

    def pick(self, wordings: Sequence[str]) -> str:
        """Of those that keep the client's limits, one that this side has used least."""
        said = " ".join(self.dialogue.said_by(self.side))
        fit = [each for each in wordings if heeds(each, self.cautions)]
        self.random(wordings[0]).shuffle(fit)
        return min(fit, key=lambda each: said.count(each.partition("{")[0]))


def client_turn(moment: Moment) -> str:
    lines = client_lines()
    if moment.exchange is None:
        return moment.pick(lines["goodbye"])
    if not moment.heard:
        lead = moment.pick(lines["greeting"])
    elif not moment.heard.endswith("?"):
        lead = moment.pick(lines["agreeing"])
    else:
        lead = moment.pick(lines["thinking"]) * (moment.random("lead").random() < THINKING)
    return f"{lead} {moment.exchange.cue}".strip()


def question(moment: Moment) -> list[str]:
    aim = moment.exchange and moment.exchange.aim
    return [moment.pick(therapist_lines().asking[aim])] if aim else []


def therapist_turn(moment: Moment, passes: Callable[[str], bool]) -> str:
    """`passes` checks a sentence that holds the client's own words."""
    lines, exchange = therapist_lines(), moment.exchange
    assert exchange

    def echo(text: str, frames: list[str]) -> list[str]:
        meant = [each for each in sentences(text) if not _is_filler(each)]
        clause = clause_of(max(meant, key=len), moment.cautions) if meant else None
        said = clause and moment.pick(frames).format(clause=clause)
        return [said] if said and not is_painful(text, None) and passes(said) else []

    def reflection() -> list[str]:
        gentle = moment.pick(lines.painful)
        said = " ".join(moment.dialogue.said_by("therapist"))
        if is_painful(moment.heard, None) and gentle not in said:
            return [gentle]
        last = "".join(moment.dialogue.said_by("therapist")[-1:])
        has_just = last.startswith(tuple(each.partition("{")[0] for each in lines.echo))
        may_echo = not has_just and moment.random("echo").random() < ECHOING
        return (echo(moment.heard, lines.echo) if may_echo else []) or [
            moment.pick(lines.reflecting[exchange.topic])
        ]

    if exchange.move == "close":
        told = zip(moment.exchanges[:-1], moment.dialogue.said_by("client"), strict=False)
        wishes = [text for each, text in told if each.topic == "wants"]
        summary = echo(wishes[0], lines.summary) if wishes else []
        return " ".join([*reflection(), *summary, moment.pick(lines.closing)])
    if exchange.move in ("ask", "inform") and not is_painful(moment.heard, None):
        lead = [moment.pick(lines.acknowledging)]
    else:
        lead = reflection()
    idea = [moment.pick(lines.informing)] if exchange.move == "inform" else []
    return " ".join([*lead, *idea, *question(moment)])


def _is_filler(sentence: str) -> bool:
    return any(sentence in client_lines()[kind] for kind in ("greeting", "agreeing", "thinking"))
