"""What is served. A second `start` on the same folder stands for another process."""

import pytest
from sqlmodel import update

from backend.library.tables import Version
from backend.sessions.sitting import find
from tests.harness.loopback import good_passage
from tests.harness.phone import CONCERN, CRISIS, USUAL
from tests.harness.reviewer import WELCOME


def first_words(zafu, session):
    with zafu.runtime.transaction() as db:
        return find(db, zafu.runtime, session["id"]).plan(zafu.windows(session)[1]).wordings[0]


def goals(zafu):
    return {goal["id"]: goal["review"] for goal in zafu.http.get("/v1/catalog").json()["goals"]}


def test_an_approval_and_a_retirement_reach_another_process(start):
    one, other = start(), start()
    teacher = one.reviewer()
    version = teacher.reword(teacher.version(), submit=True)
    assert first_words(other, other.phone().check_in(**USUAL)) != WELCOME

    teacher.act("approve", version)
    session = other.phone().check_in(**USUAL)
    assert first_words(other, session) == WELCOME
    assert {"id": "test-interview", "version": 2} in session["templates"]
    assert (session["review"], goals(other)["test-interview"]) == ("starter", "approved")

    teacher.act("retire", version)
    assert {"id": "test-interview", "version": 1} in other.phone().check_in(**USUAL)["templates"]
    teacher.act("retire", teacher.version())
    assert "test-interview" not in goals(other)
    assert other.phone().check_in(note="Exam in an hour")["goal"] != "test-interview"


def test_a_session_is_approved_only_when_all_of_its_templates_are(zafu, teacher, phone):
    teacher.approve_starters("test-interview", "feel")
    assert phone.check_in(**USUAL)["review"] == "approved"
    with_long_silences = USUAL | {"guidance": "light", "minutes": 30}
    assert phone.check_in(**with_long_silences)["review"] == "starter"
    teacher.approve_starters("asides")
    assert phone.check_in(**with_long_silences)["review"] == "approved"


def test_a_new_goal_is_found_by_meaning_once_approved(zafu, teacher, phone):
    content = teacher.version("work-break")["content"] | {
        "id": "gardening",
        "name": "In the garden",
        "summary": "Pause among your plants.",
        "examples": ["I am out weeding the vegetable beds", "just finished pruning the roses"],
    }
    body = {"content": content, "submit": True}
    version = teacher.send("POST", "/templates/gardening/versions", body)
    note = "Been weeding and pruning all afternoon"
    assert phone.check_in(note=note)["goal"] != "gardening"
    teacher.act("approve", version)
    assert phone.check_in(note=note)["goal"] == "gardening"


def test_the_model_writes_from_the_versions_that_were_planned(start, provider):
    provider.says(good_passage)
    zafu = start(**provider.settings)
    teacher, phone = zafu.reviewer(), zafu.phone()
    session = phone.check_in(**USUAL, note="My exam is close")
    teacher.act("retire", teacher.version())
    zafu.work()
    made = phone.again(session)["personalization"]
    assert made["written"] and (made["model"], len(made["prompt"])) == ("openai/scripted", 12)


def test_approved_only_serves_no_starter(start):
    zafu = start(approved_only=True)
    teacher, phone = zafu.reviewer(), zafu.phone()
    assert goals(zafu) == {}
    assert phone.post("/v1/sessions", {"minutes": 5}).json()["code"] == "nothing_to_serve"
    teacher.approve_starters("sleep")
    assert goals(zafu) == {}
    teacher.approve_starters("feel")
    session = phone.check_in(45, note="Exam in an hour", guidance="light")
    assert [each["id"] for each in session["templates"]] == ["feel", "sleep"]
    assert session["review"] == "approved"
    assert phone.post("/v1/sessions", {"minutes": 5, "goal": "pain"}).status_code == 422
    assert phone.check_in(note="I am having a panic attack right now")["status"] == "support"
    assert phone.act(session, "ground")["support"]["resources"]
    assert phone.again(session)["status"] == "cancelled"


@pytest.mark.parametrize("note", [CRISIS, CONCERN])
def test_support_is_given_and_flagged_even_with_nothing_to_serve(start, note):
    zafu = start(approved_only=True)
    session = zafu.phone().check_in(note=note)
    assert session["status"] == "support" and session["support"]["resources"]
    assert len(zafu.staff().get("/v1/review/flags").json()["items"]) == 1


def test_approved_words_only_never_asks_the_model(start, provider):
    zafu = start(approved_words_only=True, **provider.settings)
    zafu.reviewer().approve_starters("test-interview", "feel")
    session = zafu.sit(note="My exam is close")
    assert list(goals(zafu)) == ["test-interview"]
    assert list(session["personalization"]["fallbacks"]) == ["approved_words_only"]
    assert {each["source"] for each in session["script"]} == {"library"}
    assert not provider.received


def test_coverage_names_what_each_goal_lacks_and_puts_safety_first(teacher):
    teacher.approve_starters("sleep", "rest", "pain")
    teacher.act("retire", teacher.version("forgiveness"))
    coverage = teacher.get("/coverage")["goals"]
    lacks = {goal["id"]: goal["lacks"] for goal in coverage}
    assert (lacks["sleep"], lacks["grounding"]) == ([], ["grounding", "focus-out"])
    assert "forgiveness" in lacks["forgiveness"]
    assert [goal["safety"] for goal in coverage[:5]] == [True] * 4 + [False]


def test_an_upgrade_adds_a_starter_but_brings_back_none_that_was_retired(start):
    zafu = start()
    teacher = zafu.reviewer()
    teacher.act("retire", teacher.version("sleep"))
    with zafu.runtime.transaction() as db:
        earlier = Version.template_id.in_(["sleep", "pain"])
        db.exec(update(Version).where(earlier).values(digest="as an earlier Zafu shipped it"))
    upgraded = start()
    assert "sleep" not in goals(upgraded)
    assert {"id": "pain", "version": 2} in upgraded.phone().check_in(goal="pain")["templates"]
