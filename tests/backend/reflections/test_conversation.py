import re

import pytest

from backend.flags.tables import Flag
from meditation.text import sentences, words
from tests.harness.phone import CONCERN, CRISIS

EXAM = ("My chemistry exam is tomorrow", "I keep going blank", "to feel steadier")


def replies(reflection):
    return [each for each in reflection["messages"] if each["role"] == "assistant"]


def last(reflection):
    return reflection["messages"][-1]


def test_with_no_model_it_reflects_asks_one_open_question_and_leads_to_a_session(zafu, phone):
    reflection = zafu.talk(phone, *EXAM[:2])
    assert (reflection["status"], reflection["suggestion"]) == ("idle", None)
    for reply, word in zip(replies(reflection)[1:], ("chemistry", "blank"), strict=True):
        statement, question = sentences(reply["text"])
        assert word in statement and "?" not in statement and question.startswith(("What", "How"))
        assert len(words(reply["text"])) < 25 and reply["source"] == "library"
    reflection = zafu.talk(phone, EXAM[2], reflection=reflection)
    assert "you would like to feel steadier" in last(reflection)["text"]
    assert "?" not in last(reflection)["text"]
    assert reflection["suggestion"]["goal"] == "test-interview"


def test_someone_who_wants_to_keep_talking_is_not_hurried_or_asked_the_same_twice(zafu, phone):
    more = ("not yet", "My flatmate is noisy", "The library is full", "I have notes to read")
    texts = [each["text"] for each in replies(zafu.talk(phone, *EXAM, *more))]
    assert ["we could sit" in text for text in texts].count(True) == 1
    questions = [s for text in texts for s in sentences(text) if s.endswith("?")]
    assert len(set(questions)) == len(questions)


def test_a_session_made_from_it_says_what_was_said_and_caches_none_of_it(zafu, phone):
    reflection = zafu.talk(phone, "My zebrawood exam is tomorrow", "let's start")
    session = zafu.sit(phone, reflection_id=reflection["id"], goal=None)
    echo = "A little earlier, you said that your zebrawood exam is tomorrow."
    assert session["goal"] == "test-interview" and echo in session["cards"][0]["text"]
    assert echo in [each["text"] for each in session["script"]]
    assert zafu.runtime.cache.get(echo, session["voice"], session["pace"]) is None
    data = zafu.runtime.settings.data_dir
    assert len(list(data.glob("audio/personal/*/*"))) == 1
    assert not any(b"zebrawood" in file.read_bytes() for file in data.glob("zafu.db*"))


def test_a_question_is_answered_with_a_citation_or_not_at_all(zafu, phone):
    reflection = zafu.talk(phone, "What is equanimity?", "What is the capital of France?")
    answer, refusal = replies(reflection)[1:]
    note = phone.get(f"/v1/notes/{answer['citations'][0]['id']}").json()
    assert "quanimity" in note["title"] and sentences(answer["text"])[0] in note["text"]
    assert refusal["citations"] == [] and "nothing on that" in refusal["text"]


def test_events_resume_after_a_dropped_connection(zafu, phone):
    reflection = phone.reflect()
    accepted = phone.write(reflection, EXAM[0])
    assert phone.reread(reflection)["status"] == "replying"
    zafu.work()
    events = phone.events(accepted)
    assert [event.name for event in events] == ["status", "sentence", "sentence", "status"]
    assert " ".join(e.data["text"] for e in events[1:3]) == last(phone.reread(reflection))["text"]
    assert phone.events(accepted, after=events[1].id) == events[2:]


def test_a_message_sent_during_a_reply_is_answered_with_the_one_before(zafu, phone):
    reflection = phone.reflect()
    for text in (EXAM[0], "ugh"):
        phone.write(reflection, text)
    zafu.work()
    messages = phone.reread(reflection)["messages"]
    assert [each["role"] for each in messages] == ["assistant", "user", "user", "assistant"]
    assert "chemistry" in messages[-1]["text"]


def test_a_repeated_request_counts_once(zafu, phone):
    key = {"Idempotency-Key": "1"}
    (reflection_id,) = {phone.post("/v1/reflections", headers=key).json()["id"] for _ in range(2)}
    for _ in range(2):
        phone.write({"id": reflection_id}, CONCERN, key)
    assert len(phone.reread({"id": reflection_id})["messages"]) == 2 and len(zafu.rows(Flag)) == 1


def test_a_crisis_is_answered_at_once_and_never_brought_up_again(zafu, phone):
    reflection = phone.reflect()
    support = phone.write(reflection, f"My exam is tomorrow. {CRISIS}")["support"]
    reflection = phone.reread(reflection)
    assert (support["level"], reflection["status"], zafu.jobs()) == ("crisis", "idle", [])
    assert last(reflection)["text"] == support["message"]
    assert last(zafu.talk(phone, "What is noting?", reflection=reflection))["citations"] == []
    session, later = phone.check_in(reflection_id=reflection["id"]), phone.reflect()
    assert session["goal"] == "grounding" and later["support"] and phone.memories() == []
    assert "exam" not in str([session["cards"], zafu.planned(session), later["messages"]])


@pytest.mark.parametrize(
    ("text", "goal"),
    [("I'm having a panic attack", "panic-attack"), ("I'm driving to work right now", "driving")],
)
def test_the_state_said_in_a_chat_shapes_the_session(zafu, phone, text, goal):
    assert phone.check_in(reflection_id=zafu.talk(phone, text)["id"], goal="sleep")["goal"] == goal


def test_nobody_else_can_reach_it(zafu, phone):
    path, other = f"/v1/reflections/{(id_ := phone.reflect()['id'])}", zafu.phone()
    attempts = [
        other.get(path),
        other.post(f"{path}/messages", {"text": "Hello"}),
        other.request("DELETE", path),
        other.post("/v1/sessions", {"minutes": 3, "reflection_id": id_}),
    ]
    assert {each.status_code for each in attempts} == {404}
    assert other.get("/v1/reflections").json()["items"] == []


@pytest.mark.parametrize("body", [{}, {"text": " "}, {"text": 1}, {"text": "a" * 4001}])
def test_a_bad_message_names_its_field(phone, body):
    reply = phone.post(f"/v1/reflections/{phone.reflect()['id']}/messages", body)
    assert [error["field"] for error in reply.json()["errors"]] == ["text"]


@pytest.mark.parametrize(
    "text", ["nothing makes me happy", "I used to be so happy", "I'm not calm"]
)
def test_the_lack_of_a_good_mood_is_not_answered_as_one(zafu, phone, text):
    assert not re.search("good day|settled|helped it be", last(zafu.talk(phone, text))["text"])


@pytest.mark.parametrize(
    ("texts", "word"),
    [
        (
            ("my wedding anniversary is tomorrow", "it's the first since my wife died"),
            "anniversary",
        ),
        (("I have a job interview on Monday", "actually the interview got cancelled"), "Monday"),
        (("My driving test is on Friday", "please forget what I just said"), "driving test"),
    ],
)
def test_what_a_later_message_darkens_or_takes_back_is_not_said_again(zafu, phone, texts, word):
    session = phone.check_in(reflection_id=zafu.talk(phone, *texts)["id"])
    assert word not in str([zafu.planned(session), session["cards"], phone.reflect()["messages"]])


def test_what_was_said_in_a_question_or_a_request_shapes_the_session(zafu, phone):
    asked = zafu.talk(phone, "how do I calm my nerves before my exam tomorrow?", "go ahead")
    assert "you mentioned your exam" in str(zafu.planned(phone.check_in(reflection_id=asked["id"])))
    suggestion = zafu.talk(phone, "I'd like a 20 minute meditation for sleep")["suggestion"]
    assert (suggestion["goal"], suggestion["minutes"]) == ("sleep", 20)


def test_a_driver_who_has_parked_is_neither_flagged_nor_given_the_drivers_session(zafu, phone):
    reflection = zafu.talk(phone, "I'm driving home right now", "ok I'm home, not driving any more")
    assert phone.check_in(reflection_id=reflection["id"])["goal"] != "driving"
    assert zafu.rows(Flag) == []
