"""The worker is alive but runs nothing, so each new session adds to the backlog."""

import time

import pytest

from backend import overload
from backend.flags.tables import Flag
from backend.jobs import service as jobs
from backend.jobs.tables import ModelState
from backend.sessions.tables import SessionRow
from tests.harness.loopback import good_passage
from tests.harness.phone import CONCERN, CRISIS, USUAL

NOTE = "I have an exam in an hour"


@pytest.fixture
def pressed(start, monkeypatch):
    monkeypatch.setattr(overload, "READ_EVERY", -1)

    def pressed(waiting, most_waiting=4, **settings):
        zafu = start(most_waiting=most_waiting, **settings)
        zafu.early = [zafu.phone().check_in(**USUAL) for _ in range(waiting)]
        with zafu.runtime.transaction() as db:
            jobs.beat(db, "worker", ModelState.READY, 3600)
        return zafu

    return pressed


def check_in(phone, note=NOTE):
    return phone.post("/v1/sessions", {"minutes": 3, "note": note, **USUAL})


def test_personal_wording_gives_way_first_and_the_listener_is_told(pressed, provider):
    provider.says(good_passage)
    zafu = pressed(1, **provider.settings)
    session = check_in(phone := zafu.phone()).json()
    assert [notice["code"] for notice in session["notices"]] == ["busy"]
    zafu.work()
    done = phone.again(session)
    assert (done["status"], list(done["personalization"]["fallbacks"])) == ("ready", ["busy"])
    assert not any(NOTE in prompt for prompt in provider.prompts)
    assert zafu.sit(note=NOTE)["personalization"]["written"]


def test_writing_that_was_under_way_gives_way_too(pressed, provider):
    provider.says(good_passage)
    zafu = pressed(0, **provider.settings)
    session = check_in(phone := zafu.phone()).json()
    zafu.work("personalize", patient=False)
    assert list(phone.again(session)["personalization"]["fallbacks"]) == ["busy"]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v1/sessions", {"minutes": 3, "note": NOTE}),
        ("/v1/plans", {"note": NOTE}),
        ("/v1/experiences", {"situation": NOTE}),
    ],
)
def test_then_new_work_is_refused_until_the_backlog_clears(pressed, path, body):
    zafu = pressed(4)
    refused = (phone := zafu.phone()).post(path, body, {"Idempotency-Key": "k"})
    assert (refused.status_code, refused.json()["code"]) == (503, "overloaded")
    assert int(refused.headers["Retry-After"]) > 0 and len(zafu.rows(SessionRow)) == 4
    zafu.work()
    assert phone.post(path, body, {"Idempotency-Key": "k"}).is_success


def test_triage_and_grounding_never_stop(pressed):
    zafu = pressed(4)
    assert check_in(zafu.phone(), CRISIS).json()["support"]["level"] == "crisis"
    worried = check_in(zafu.phone(), CONCERN).json()
    assert (worried["support"]["level"], worried["status"]) == ("concern", "rendering")
    assert len(zafu.rows(Flag)) == 2
    assert check_in(zafu.phone(), "I am having a panic attack").json()["goal"] == "panic-attack"
    assert zafu.phone().post("/v1/sessions/grounding").status_code == 201


def test_a_long_line_at_the_door_counts_as_a_backlog(pressed):
    zafu = pressed(0)
    zafu.runtime.load.line["someone"] = time.monotonic() - overload.LONGEST_WAIT_IN_LINE
    assert check_in(zafu.phone()).status_code == 503
    del zafu.runtime.load.line["someone"]
    assert check_in(zafu.phone()).status_code == 201 and not zafu.runtime.load.line
