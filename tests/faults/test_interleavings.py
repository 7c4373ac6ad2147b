"""Two workers on one job, in orders that real processes would meet only by chance."""

import pytest

from backend.jobs import service as jobs
from backend.jobs.tables import ModelState
from backend.reflections.conversation import find
from backend.reflections.sealed import Message
from tests.harness.underway import QUESTION, REFLECTION
from worker import composing
from worker.replying import Reply


@pytest.fixture
def zafu(start, provider):
    return start(**provider.settings)


def test_a_reply_is_finished_though_another_worker_added_to_it_and_died(zafu, phone, provider):
    def once_the_other_has_spoken(_prompt):
        with zafu.runtime.transaction() as db:
            talk = find(db, zafu.runtime, reflection["id"])
        Reply(zafu.runtime, talk, Message()).say([REFLECTION], "model")
        return f"The exam is on your mind. {QUESTION}"

    provider.says(once_the_other_has_spoken)
    phone.write(reflection := phone.reflect(), "My exam is tomorrow and I feel nervous")
    zafu.work("reply")
    done = phone.reread(reflection)
    text = done["messages"][-1]["text"]
    assert done["status"] == "idle" and text.startswith(REFLECTION) and text.endswith("?")
    assert len(provider.received) == 1


def test_a_worker_that_was_overtaken_leaves_a_finished_exercise_alone(zafu, phone, provider):
    finished = []

    def once_the_other_has_finished(_prompt):
        provider.says("No JSON.")
        composing.compose(zafu.shop, exercise["id"])
        finished.append(phone.read(path)["composition"])
        return "No JSON."

    with zafu.runtime.transaction() as db:
        jobs.beat(db, "worker", ModelState.READY, 600)
    provider.says(once_the_other_has_finished)
    situation = "I have an interview at the zoo tomorrow and I'm nervous"
    exercise = phone.post("/v1/experiences", {"situation": situation}).json()
    path = f"/v1/experiences/{exercise['id']}"
    zafu.work("compose")
    assert finished == [phone.read(path)["composition"]]
    assert finished[0]["model"] and finished[0]["fallback"] is None
