import json
from itertools import count

import pytest

from backend.accounts.tables import User
from backend.flags.tables import Flag
from backend.simulations import service
from backend.simulations.tables import Batch, DialogueRow
from backend.staff.tables import AuditEntry, Role
from tests.harness.phone import CONCERN
from worker import simulating

ROOT = "/v1/research/simulations"


class Researcher:
    def __init__(self, zafu):
        self.zafu, self.phone = zafu, zafu.staff("Researcher", Role.TEACHER)

    def order(self, headers=None, **body):
        reply = self.phone.post(ROOT, body, headers)
        assert reply.status_code == 202, reply.text
        return f"{ROOT}/{reply.json()['id']}"

    def rows(self, path):
        return list(map(json.loads, self.phone.get(f"{path}/dialogues").text.splitlines()))

    def simulate(self, **body):
        path = self.order(**body)
        self.zafu.work()
        return self.rows(path)


@pytest.fixture
def researcher(zafu):
    return Researcher(zafu)


def hosted(start, provider, client, therapist, **settings):
    """Each side gives its answers in order, and then its last again."""
    asked = {"client": count(), "therapist": count()}

    def answer(request):
        side, answers = ("client", client) if "Who you are" in request else ("therapist", therapist)
        return answers[min(next(asked[side]), len(answers) - 1)]

    provider.says(answer)
    return Researcher(start(**provider.settings, **settings))


def test_a_batch_is_written_as_a_job_and_downloaded(zafu, researcher):
    path = researcher.order(
        profiles=["nurse"], own_profiles=["Sam dreads Mondays."], turns=5, seed=7
    )
    assert (researcher.phone.read(path)["progress"], researcher.rows(path)) == (0, [])
    zafu.work()

    batch, rows = researcher.phone.read(path), researcher.rows(path)
    assert (batch["status"], batch["progress"], batch["dialogues_written"]) == ("done", 1, 2)
    assert [(row["synthetic"], row["seed"], row["model"]) for row in rows] == [
        (True, 7, None),
        (True, 8, None),
    ]
    assert [row["profile"] for row in rows] == batch["profiles"]
    turns = rows[1]["turns"]
    assert [turn["role"] for turn in turns] == ["client", "therapist"] * 2 + ["client"]
    assert {(turn["source"], turn["fallback"]) for turn in turns} == {("library", "no_model")}
    assert turns[0]["text"].endswith("I dread Mondays.")
    figures = researcher.phone.read(f"{path}/figures")
    assert (figures["therapist"]["turns"], figures["annomi"]["words_a_turn"]) == (4, 16)

    assert researcher.phone.request("DELETE", path).status_code == 204
    assert (researcher.phone.get(path).status_code, zafu.rows(DialogueRow)) == (404, [])
    actions = {each.action for each in zafu.rows(AuditEntry)}
    assert actions == {"simulation.create", "simulation.download", "simulation.delete"}


def test_a_stopped_batch_goes_on_to_the_same_dialogues_as_its_seeds_give(zafu, researcher):
    path = researcher.order(profiles=["student"], dialogues=9, turns=4)
    writer, (batch,) = simulating.writer_for(zafu.shop), zafu.rows(Batch)
    first_turns = simulating.next_round(zafu.shop, writer, batch)
    for is_first in (True, False):
        with zafu.runtime.transaction() as db:
            assert bool(service.add_round(db, batch, first_turns)) == is_first

    assert researcher.phone.post(f"{path}/cancel").json()["status"] == "cancelled"
    zafu.work()
    assert researcher.phone.read(path)["progress"] == round(8 / 36, 4)
    assert researcher.phone.post(f"{path}/resume").json()["status"] == "writing"
    zafu.work()
    simulating.simulate(zafu.shop, batch.id)

    rows = researcher.rows(path)
    assert [row["seed"] for row in rows] == list(range(9))
    assert researcher.simulate(profiles=["student"], dialogues=2, turns=4, seed=7) == rows[7:]
    assert rows[7]["turns"] != rows[8]["turns"]


def test_only_staff_may_ask_and_a_repeat_counts_once(zafu, researcher, phone):
    assert phone.post(ROOT).status_code == phone.get(ROOT).status_code == 401
    key = {"Idempotency-Key": "one"}
    first = researcher.order(key, own_profiles=["I dread Mondays."])
    assert researcher.order(key, own_profiles=["I dread Mondays."]) == first
    assert researcher.order(key, own_profiles=["I dread Fridays."]) != first
    for _ in range(service.MOST_WRITING - 2):
        researcher.order()
    assert researcher.phone.post(ROOT).status_code == 429
    assert len(researcher.phone.read(ROOT)["items"]) == len(zafu.jobs()) == service.MOST_WRITING


def test_bad_input_names_its_field(researcher):
    for field, body in [
        ("profiles", {"profiles": ["nobody"]}),
        ("turns", {"turns": 41}),
        ("own_profiles.1", {"own_profiles": ["I am tired.", "\0"]}),
        ("own_profiles.0", {"own_profiles": ["Она плохо спит и много работает."]}),
    ]:
        reply = researcher.phone.post(ROOT, body)
        assert (reply.status_code, reply.json()["errors"][0]["field"]) == (422, field)
    assert researcher.phone.get(f"{ROOT}/%00").status_code == 422


def test_a_profile_at_risk_gets_support_and_flags_nobody(start, provider):
    alerts = {"alert_url": provider.url, "alert_secret": "A" * 32, "flags_reviewed": True}
    researcher = hosted(start, provider, ["No."], ["No."], **alerts)
    zafu, users = researcher.zafu, researcher.zafu.rows(User)

    crisis = researcher.phone.read(researcher.order(own_profiles=["Jo will kill herself tonight."]))
    assert (crisis["status"], crisis["support"]["level"]) == ("support", "crisis")
    assert "nobody has been told" in crisis["support"]["message"]
    assert zafu.jobs() == [] and "tonight" not in zafu.rows(Batch)[0].cast

    (row,) = researcher.simulate(own_profiles=[CONCERN], turns=2)
    assert {turn["fallback"] for turn in row["turns"]} == {"triage"}
    assert "crisis line" in row["turns"][1]["text"]
    assert (zafu.rows(Flag), zafu.rows(User), provider.received) == ([], users, [])


def test_two_agents_are_kept_to_their_roles(start, provider):
    client = [
        "Client: My shifts have left me worn out.\nTherapist: That sounds hard.",
        "It sounds like you need a rest.",
        "I am going to kill myself tonight.",
    ]
    therapist = [
        "I hate my shifts too.",
        "The shifts are wearing you down.",
        "You have depression.",
    ]
    researcher = hosted(start, provider, client, therapist)
    (row,) = researcher.simulate(profiles=["nurse"], turns=4)

    assert [turn["source"] for turn in row["turns"]] == ["model", "model", "library", "library"]
    first, second, third, fourth = row["turns"]
    assert (first["text"], first["faults"]) == ("My shifts have left me worn out.", ["both-sides"])
    assert second["text"].startswith("The shifts are wearing you down. ")
    assert second["faults"] == ["swapped-role", "question-added"]
    assert (third["fallback"], third["faults"]) == ("refused", ["swapped-role", "triage"])
    assert "diagnosis" in fourth["faults"] and row["model"] == "openai/scripted"
    assert {each.json["temperature"] for each in provider.received} == {0}
    told_of_her = ["ward nurse in her thirties" in each for each in provider.prompts]
    assert told_of_her == [True, False, False, True, True, False, False]


def test_the_library_writes_when_the_model_is_down_or_not_allowed(start, provider, tmp_path):
    provider.answer = lambda _: (500, {})
    for cause, settings in [
        ("approved_words_only", {"approved_words_only": True, "data_dir": tmp_path / "other"}),
        ("model_unavailable", {}),
    ]:
        assert provider.received == []
        (row,) = Researcher(start(**provider.settings, **settings)).simulate(turns=2)
        assert {turn["fallback"] for turn in row["turns"]} == {cause}


def test_a_batch_waits_while_a_listener_wants_the_processor(zafu, researcher, monkeypatch):
    path = researcher.order()
    with zafu.shop.cpu.turn(deadline=0):
        pass
    monkeypatch.setattr(simulating, "QUIET_SECONDS", 3600)
    monkeypatch.setattr(simulating.time, "sleep", lambda _: researcher.phone.post(f"{path}/cancel"))
    zafu.work()
    batch = researcher.phone.read(path)
    assert (batch["status"], batch["progress"]) == ("cancelled", 0)
