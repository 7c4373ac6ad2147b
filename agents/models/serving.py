"""Start a local model for one agent, ready to be sent the prompts that it was tuned on."""

import math
from dataclasses import replace

from agents.models.endpoint import Deadline, Endpoint
from agents.models.local import LocalModel
from agents.models.server import EmbeddedServer
from agents.models.tunable import Tunable
from agents.models.tuned import Manifest

# Reading the prompt's prefix for the first time takes most of a minute on a slow machine.
WARMING_SECONDS = 300.0


def as_tuned(endpoint: Endpoint, manifest: Manifest | None, agent: str | None) -> Endpoint:
    is_bare = manifest is not None and manifest.prompt == "bare" and agent in manifest.agents
    return replace(endpoint, worked_examples=not is_bare)


def warm(endpoint: Endpoint, agent: str) -> None:
    """Have the model read the agent's fixed prefix. The drafter has none."""
    from agents import personalization, second_opinion
    from agents.reflection import agent as reflection

    ways = {
        "personalization": personalization.warm,
        "reflection": reflection.warm,
        "second_opinion": second_opinion.warm,
    }
    if agent in ways:
        ways[agent](replace(endpoint, timeout=WARMING_SECONDS), Deadline(math.inf))


def start_for(agent: Tunable, local: LocalModel, timeout: float) -> EmbeddedServer:
    """A server for this agent alone, which therefore never has to change its prefix."""
    manifest = local.manifest
    server = EmbeddedServer(local.prepare(), local.cache_dir / "prefixes", timeout)
    server.endpoint = as_tuned(server.endpoint, manifest, agent)
    try:
        server.recall(agent)
        warm(server.endpoint, agent)
    except BaseException:
        server.stop()
        raise
    return server
