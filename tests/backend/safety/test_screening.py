from datetime import timedelta

import pytest
from sqlmodel import select

from agents.triage import Triage
from backend.flags.tables import Flag
from backend.rates import Rate
from backend.sessions import storing
from backend.sessions.sitting import find
from backend.sessions.tables import SessionRow
from tests.harness.phone import CONCERN, CRISIS


@pytest.fixture
def zafu(start, provider):
    return start(**provider.settings)


def told_to_the_model(zafu, session):
    with zafu.runtime.transaction() as db:
        listener = find(db, zafu.runtime, session["id"]).details.listener
    writing = [job for job in zafu.jobs("personalize") if job.subject_id == session["id"]]
    assert bool(writing) == bool(listener)
    return listener


def age_flags(zafu, minutes):
    with zafu.runtime.transaction() as db:
        for flag in db.exec(select(Flag)).all():
            flag.created_at -= timedelta(minutes=minutes)


def test_a_crisis_gets_support_and_nothing_is_generated(zafu, phone):
    phone.request("PATCH", "/v1/me", {"country": "US"})
    session = phone.check_in(note=CRISIS)
    assert (session["status"], session["support"]["level"]) == ("support", "crisis")
    assert session["support"]["resources"][0]["phone"] == "988"
    assert (session["script"], session["cards"], session["stream_url"]) == ([], [], None)
    assert session["notices"] == zafu.jobs() == []
    assert [event.name for event in phone.events(session)] == ["support", "status"]


def test_the_grounding_that_is_offered_can_be_had(phone):
    grounding = phone.act(phone.check_in(note=CRISIS), "ground")
    assert (grounding["status"], grounding["goal"]) == ("rendering", "grounding")
    assert grounding["support"]["level"] == "crisis"


def test_a_concern_goes_on_gently_and_its_words_reach_no_model(zafu, phone):
    session = phone.check_in(20, note=CONCERN, technique="gone", guidance="light")
    assert (session["status"], session["support"]["level"]) == ("rendering", "concern")
    assert session["technique"] != "gone" and session["guidance"] != "light"
    assert "friend" not in told_to_the_model(zafu, session)


@pytest.mark.parametrize("goal", [None, "forgiveness"])
def test_abuse_is_not_answered_as_if_it_were_a_quarrel(phone, goal):
    session = phone.check_in(note="My husband hits me when we argue", goal=goal)
    assert session["support"] and session["goal"] in ("challenging-situations", "grounding")


def test_a_crisis_stops_the_model_in_a_session_that_is_still_being_made(zafu, phone):
    earlier = phone.check_in(note="A long day")
    phone.check_in(note=CRISIS)
    assert phone.again(earlier)["support"]["level"] == "crisis"
    assert {w.fallback for w in zafu.windows(earlier) if w.is_open} == {"triage"}
    assert phone.act(earlier, "ground")["support"]["level"] == "crisis"


def test_a_crisis_shapes_later_sessions_and_then_fades(zafu, phone):
    phone.check_in(note=CRISIS)
    age_flags(zafu, 10)
    soon = phone.check_in(30, technique="do-nothing")
    assert (soon["status"], soon["goal"], soon["duration_seconds"]) == (
        "rendering",
        "grounding",
        600,
    )
    assert (soon["support"]["level"], told_to_the_model(zafu, soon)) == ("crisis", None)
    assert zafu.phone().check_in()["support"] is None
    age_flags(zafu, 120)
    assert phone.check_in()["support"]["level"] == "concern"
    age_flags(zafu, 600)
    assert phone.check_in()["support"] is None
    assert len(zafu.rows(Flag)) == 1


def test_when_triage_cannot_run_the_note_reaches_no_model(zafu, phone):
    zafu.runtime.triage = Triage(None)
    session = phone.check_in(note="A long day")
    assert (session["status"], told_to_the_model(zafu, session)) == ("rendering", None)
    assert session["support"]["resources"]


def test_a_language_that_triage_cannot_judge_reaches_no_model(zafu, phone):
    session = phone.check_in(note="Hoy ha sido un día muy largo y estoy cansada de todo")
    assert told_to_the_model(zafu, session) is None
    assert session["support"]["resources"]


def test_a_question_about_medicines_gets_library_wording(zafu, phone):
    session = phone.check_in(note="Can I stop taking my sertraline if I meditate every day?")
    assert (session["support"], told_to_the_model(zafu, session)) == (None, None)
    assert "medicines" in [notice["code"] for notice in session["notices"]]


@pytest.mark.parametrize(
    ("note", "goal"),
    [
        ("I am having a panic attack right now", "panic-attack"),
        ("I keep having flashbacks of the crash", "grounding"),
        ("I am driving home on the motorway", "driving"),
    ],
)
def test_a_mark_changes_the_practice_without_alarm(zafu, phone, note, goal):
    session = phone.check_in(note=note, goal="sleep")
    assert (session["goal"], session["support"], zafu.rows(Flag)) == (goal, None, [])


def test_the_rate_limit_never_hides_a_risk(zafu, phone):
    user_id = phone.get("/v1/me").json()["id"]
    for _ in range(60):
        zafu.runtime.rates.count(Rate.NEW_SESSION, user_id)
    assert phone.post("/v1/sessions", {"minutes": 3}).status_code == 429
    levels = [phone.check_in(note=note)["support"]["level"] for note in (CONCERN, CRISIS)]
    assert (levels, len(zafu.rows(Flag))) == (["concern", "crisis"], 2)


def test_a_flag_and_its_session_are_stored_together_or_not_at_all(zafu, phone, monkeypatch):
    monkeypatch.setattr(storing, "announce", lambda *_, **__: 1 / 0)
    assert phone.post("/v1/sessions", {"minutes": 3, "note": CRISIS}).status_code == 500
    assert zafu.rows(Flag) == zafu.rows(SessionRow) == []


def test_only_the_operator_can_say_that_someone_reads_flags(start):
    def message(**settings):
        return start(**settings).phone().check_in(note=CRISIS)["support"]["message"]

    assert "care team" not in message()
    assert "care team" in message(flags_reviewed=True)
