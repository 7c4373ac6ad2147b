"""The client and the therapist as two CrewAI agents."""

from collections.abc import Sequence
from typing import Any

import prompts
from agents.encoder import Encoder
from agents.models.crew import Allowance, Assignment, Turn, kick_off
from agents.models.endpoint import Endpoint
from agents.quoting import plain, quote
from agents.simulation.wording import Moment
from prompts import Persona

# A reasoning model spends tokens before it answers.
MOST_TOKENS = {"small": 56, "large": 1000}
CHARACTERS = {"small": 220, "large": 4000}
# No seed reaches a provider, so it is the outline that varies and never the sampling.
TEMPERATURE = 0.0


def ask(
    requests: Sequence[tuple[Moment, Sequence[str]]],
    endpoint: Endpoint,
    turn: Turn,
    encoder: Encoder,
) -> list[str | None]:
    """One answer for each moment, given the faults of any earlier try. None if the model failed."""
    assignments = [_assignment(*each, endpoint, encoder) for each in requests]
    return kick_off(assignments, Allowance(endpoint, turn, len(assignments)))


def _assignment(
    moment: Moment, faults: Sequence[str], endpoint: Endpoint, encoder: Encoder
) -> Assignment:
    name, most = f"simulation/{moment.side}-{endpoint.budget}", CHARACTERS[endpoint.budget]
    prompt, aims = prompts.read(f"{name}.yaml"), prompts.read("simulation/aims.yaml")
    repairs, cautions = aims["repairs"][moment.side], prompts.read("personalization/repairs.yaml")
    exchange = moment.exchange
    assert exchange

    def render(**values: Any) -> str:
        return prompts.render(f"{name}.jinja", **{"repair": None} | values)

    request = render(
        about=plain(moment.profile.about),
        history=[(turn.role, plain(turn.text)) for turn in moment.dialogue.turns],
        heard=quote(moment.heard, most, encoder),
        cue=quote(exchange.cue, most, encoder),
        move=exchange.move,
        aim=exchange.aim and aims["topics"][exchange.aim],
        cautions=[cautions[each] for each in moment.profile.limits],
        repair=repairs.get(faults[-1], repairs["other"]) if faults else None,
    )
    return Assignment(
        Persona(**prompt["persona"]),
        request,
        f"The {moment.side}'s next turn.",
        MOST_TOKENS[endpoint.budget],
        TEMPERATURE,
        [(render(**each), each["answer"]) for each in prompt.get("examples", ())],
    )
