import math
from dataclasses import replace

import pytest

from agents.models.crew import Allowance, Assignment, at_once, kick_off, messages_of
from agents.models.endpoint import Deadline, Endpoint
from agents.models.llm import ask_by_prompt, messages_for
from agents.models.serving import as_tuned
from agents.models.tuned import Manifest
from prompts import Persona


@pytest.mark.parametrize("worked", [True, False])
def test_the_messages_for_a_dataset_are_those_that_a_model_is_sent(provider, worked):
    provider.says("An answer.")
    endpoint = Endpoint("openai/any", provider.url, "key", "small", worked_examples=worked)
    task = Assignment(Persona("a", "b", "c"), "A request", "A line", 9, 0, [("Like", "this")])
    ask_by_prompt("personalization/small", "A request", endpoint, Deadline(math.inf), 9, 0)
    kick_off([task], Allowance(endpoint, at_once, 1))
    sent = [each.json["messages"] for each in provider.received]
    assert sent == [
        messages_for("personalization/small", "A request", endpoint),
        messages_of(task, endpoint),
    ]
    assert [len(each) > 2 for each in sent] == [worked, worked]


def test_only_the_agent_that_a_model_was_tuned_for_goes_without_examples():
    endpoint = Endpoint("openai/any")
    bare = Manifest(agents=["reflection"], prompt="bare", base="", data="")
    assert as_tuned(endpoint, bare, "reflection") == replace(endpoint, worked_examples=False)
    assert as_tuned(endpoint, bare, "personalization") == endpoint
    assert (
        as_tuned(endpoint, bare.model_copy(update={"prompt": "worked"}), "reflection") == endpoint
    )
    assert as_tuned(endpoint, None, "reflection") == endpoint
