from datetime import timedelta

import pytest
from sqlmodel import update

from backend.database import now
from backend.memories import learning
from backend.memories.tables import Memory
from tests.harness.phone import CRISIS, USUAL

DOG = "I have a dog called Biscuit."
LOSS = "My brother Tobias died in March"


def texts(phone):
    return {each["text"] for each in phone.memories()}


def answer(zafu, phone, question):
    return zafu.talk(phone, question)["messages"][-1]


def test_facts_are_the_users_own_words_with_their_source_and_date(zafu, phone):
    session = phone.check_in(note="I live in Leeds")
    reflection = zafu.talk(phone, f"Hello! {DOG} Can you write me a poem?")
    found = [(each["text"], each["source"], each["source_id"]) for each in phone.memories()]
    assert found == [
        (DOG, "reflection", reflection["id"]),
        ("I live in Leeds.", "note", session["id"]),
    ]
    assert all(each["created_at"] for each in phone.memories())


def test_a_later_statement_replaces_an_earlier_one_but_a_passing_remark_does_not(zafu, phone):
    zafu.talk(phone, "I live in Leeds. My driving test is on Friday")
    zafu.talk(phone, "I moved to Bristol", "I am still nervous about the driving test")
    assert {"I moved to Bristol.", "My driving test is on Friday."} <= texts(phone)
    assert "Leeds" not in str(texts(phone))


def test_the_next_conversation_opens_with_it_once_and_recalls_it_years_later(zafu, phone):
    zafu.talk(phone, f"{DOG} My driving test is on Friday")
    assert "your driving test" in zafu.talk(phone, "fine")["messages"][0]["text"]
    assert "driving test" not in phone.reflect()["messages"][0]["text"]
    with zafu.runtime.transaction() as db:
        db.exec(update(Memory).values(created_at=(then := now() - timedelta(days=1100))))
    reply = answer(zafu, phone, "What is my dog called?")
    assert f"{then.year} you said that you have a dog called Biscuit" in reply["text"]
    assert reply["citations"][0]["source"] == "memory"
    assert "driving" not in phone.get("/v1/memories/summary").json()["text"]


def test_a_painful_detail_is_recalled_only_when_asked_for(start, provider):
    provider.says("That sounds like a lot. What is it like?")
    zafu = start(**provider.settings)
    phone = zafu.phone()
    reflection = zafu.talk(phone, f"{LOSS}. My exam is on Friday")
    provider.received.clear()
    session = phone.check_in(
        **USUAL, reflection_id=reflection["id"], note="Tobias died and I miss him"
    )
    zafu.work("personalize")
    later = zafu.talk(phone, "I have been thinking about my family")
    assert any("exam is on Friday" in prompt for prompt in provider.prompts)
    assert "Tobias" not in str([provider.prompts, zafu.planned(session), session["cards"], later])
    provider.answer = lambda _request: (500, {})
    assert "Tobias" in answer(zafu, phone, "What did I say about my brother Tobias?")["text"]


@pytest.mark.parametrize("how", ["delete", "edit", "all", "reflection"])
def test_what_is_deleted_or_corrected_reaches_no_prompt_again(start, provider, how):
    provider.says("Biscuit is good company. What is that like?")
    zafu = start(**provider.settings)
    phone = zafu.phone()
    reflection = zafu.talk(phone, f"{DOG} My exam is on Friday")
    path = next(f"/v1/memories/{each['id']}" for each in phone.memories() if each["text"] == DOG)
    assert "Biscuit" in phone.get("/v1/memories/summary").json()["text"]
    method, path, body = {
        "delete": ("DELETE", path, None),
        "edit": ("PATCH", path, {"text": "I have a cat called Moss."}),
        "all": ("DELETE", "/v1/memories", None),
        "reflection": ("DELETE", f"/v1/reflections/{reflection['id']}", None),
    }[how]
    assert phone.request(method, path, body).is_success
    reflection = phone.reflect() if how == "reflection" else reflection
    provider.says("That is good company. What is that like?")
    provider.received.clear()

    zafu.talk(phone, "I walked the dog today", "What is my dog called?", reflection=reflection)
    session = phone.check_in(**USUAL, reflection_id=reflection["id"])
    zafu.work("personalize")
    given = str([provider.prompts, zafu.planned(session), phone.memories(), phone.reflect()])
    assert provider.prompts and "Biscuit" not in given
    assert ("exam is on Friday" in given, "Moss" in given) == (
        how in ("delete", "edit"),
        how == "edit",
    )


def test_with_memory_off_nothing_is_kept_or_recalled(zafu, phone):
    zafu.talk(phone, DOG)
    phone.check_in()
    assert phone.profile(memory=False)["memory"] is False
    zafu.talk(phone, "I live in Leeds")
    phone.check_in(note="I work as a nurse")
    assert phone.post("/v1/memories", {"text": "I have a cat"}).json()["code"] == "memory_is_off"
    assert texts(phone) == {DOG} and phone.get("/v1/memories/summary").json()["text"] == ""
    reflection = zafu.talk(phone, "What is my dog called?", "What did I practise last time?")
    assert "Biscuit" not in str(reflection) and "you sat" not in str(reflection["messages"])
    phone.profile(memory=True)
    assert "Biscuit" in answer(zafu, phone, "What is my dog called?")["text"]


def test_a_memory_that_a_user_writes_is_triaged(phone):
    memory = phone.post("/v1/memories", {"text": DOG}).json()["memory"]
    written = phone.request("PATCH", f"/v1/memories/{memory['id']}", {"text": CRISIS}).json()
    assert (written["memory"], written["support"]["level"], texts(phone)) == (None, "crisis", {DOG})
    assert phone.post("/v1/memories", {"text": "I like tea. " * 50}).status_code == 422


def test_nobody_else_can_reach_a_memory(zafu, phone):
    path, other = (
        f"/v1/memories/{phone.post('/v1/memories', {'text': DOG}).json()['memory']['id']}",
        zafu.phone(),
    )
    assert other.request("PATCH", path, {"text": "I have a cat"}).status_code == 404
    assert other.request("DELETE", path).status_code == 404
    other.request("DELETE", "/v1/memories")
    assert (texts(other), texts(phone)) == (set(), {DOG})


def test_past_the_limit_remarks_go_before_facts(zafu, phone, monkeypatch):
    monkeypatch.setattr(learning, "MOST_MEMORIES", 2)
    zafu.talk(phone, DOG, "I am a bit restless today", "I live in Leeds")
    assert texts(phone) == {DOG, "I live in Leeds."}


def test_a_question_about_a_job_finds_a_trade_that_is_far_from_it_in_meaning(zafu, phone):
    zafu.talk(phone, "i work as a barista", "im working as a lifeguard now")
    reply = zafu.talk(phone, "what did i say about my job?")["messages"][-1]["text"]
    assert "lifeguard" in reply and "barista" not in reply
