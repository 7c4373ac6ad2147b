import pytest

from tests.harness.reviewer import texts_of

BRIEF = {"kind": "goal", "name": "Long flight", "text": "For someone stuck in a seat on a plane."}


def ask(teacher, **fields):
    return teacher.send("POST", "/briefs", BRIEF | fields)


def drafted(zafu, teacher, **fields):
    brief = ask(teacher, **fields)
    zafu.work()
    brief = teacher.get(f"/briefs/{brief['id']}")
    assert brief["status"] == "done"
    return teacher.version(brief["template"], brief["version"])


def test_a_draft_reaches_the_queue_and_not_the_listeners(zafu, teacher, phone):
    version = drafted(zafu, teacher)
    assert (version["template"], version["state"], version["origin"]) == (
        "long-flight",
        "in_review",
        "crew",
    )
    assert (version["crew"]["model"], version["errors"]) == (None, 0)
    assert phone.post("/v1/sessions", {"minutes": 3, "goal": "long-flight"}).status_code == 422
    teacher.act("approve", version)
    assert phone.check_in(goal="long-flight")["goal"] == "long-flight"


def test_an_experts_correction_is_made_once(start, provider):
    habit, mended = "You can let the day slide off you now.", "The day can wait outside for now."
    provider.says(f"Welcome to this seat. {habit}")
    zafu = start(**provider.settings)
    teacher = zafu.reviewer()
    first = drafted(zafu, teacher)
    (written,) = [text for text in texts_of(first["content"], "welcome") if habit in text]
    teacher.reword(first, text=written.replace(habit, mended), note="Days do not slide")
    provider.received.clear()

    second = drafted(zafu, teacher, name="Long train ride")
    assert any("Days do not slide" in prompt for prompt in provider.prompts)
    assert habit not in str(second["content"]) and mended in str(second["content"])
    assert second["crew"]["corrections"] and second["crew"]["model"] == "openai/scripted"


def test_a_model_that_answers_with_no_words_does_not_fail_the_draft(start, provider):
    provider.says(".")
    zafu = start(**provider.settings)
    assert drafted(zafu, zafu.reviewer())["errors"] == 0


def test_a_dead_model_fails_the_brief_and_keeps_its_words(start, provider):
    provider.answer = lambda _request: (500, {})
    zafu = start(**provider.settings)
    teacher = zafu.reviewer()
    brief = ask(teacher)
    zafu.work()
    assert teacher.get(f"/briefs/{brief['id']}") == brief | {"status": "failed"}
    assert teacher.get("/versions")["items"] == []


def test_a_cancelled_brief_is_not_drafted(zafu, teacher):
    teacher.send("POST", f"/briefs/{ask(teacher)['id']}/cancel")
    zafu.work()
    assert teacher.get("/versions")["items"] == []


@pytest.mark.parametrize("fields", [{"name": "Rest"}, {"name": "座禅"}, {"text": " "}])
def test_a_brief_that_cannot_be_met_is_refused_at_once(zafu, teacher, fields):
    assert teacher.request("POST", "/briefs", BRIEF | fields).status_code == 422
    assert zafu.jobs() == []
