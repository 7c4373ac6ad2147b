import re

import pytest

from tests.harness.phone import CRISIS, USUAL

BREATH = "Focusing on my breath makes me panic"


def test_a_limit_is_stored_before_the_reply_and_holds_with_memory_off(phone):
    phone.profile(memory=False)
    assert phone.write(phone.reflect(), BREATH)["limits"] == ["breath"]
    assert phone.profile()["limits"] == ["breath"]
    assert phone.profile(limits=[])["limits"] == []


@pytest.mark.parametrize(
    ("note", "limits"),
    [
        (BREATH, ["breath"]),
        (f"{CRISIS}. Don't mention my stomach", ["belly"]),
        (
            "I don't feel safe with my eyes closed, and I have aphantasia",
            ["closed-eyes", "imagery"],
        ),
        ("breathing exercises give me anxiety", ["breath"]),
        ("My breath helps me", []),
        ("I find it hard to focus on my breath, any tips?", []),
    ],
)
def test_a_note_sets_limits_too(phone, note, limits):
    phone.check_in(note=note)
    assert phone.profile()["limits"] == limits


def test_a_limit_said_in_a_chat_is_no_reason_for_a_panic_session(zafu, phone):
    reflection = zafu.talk(phone, "My exam is tomorrow", BREATH)
    session = phone.check_in(reflection_id=reflection["id"])
    assert session["goal"] == "test-interview" and "breath" not in str([session, phone.memories()])


def test_no_later_session_names_it_whatever_the_model_writes(start, provider):
    provider.says("Your exam is close. You might notice your breath, and let it come and go.")
    zafu = start(**provider.settings)
    phone = zafu.phone()
    zafu.talk(phone, BREATH)
    session = zafu.sit(phone, note="My exam is close")
    assert provider.received and session["personalization"]["fallbacks"].keys() == {"refused"}
    assert "breath" not in str(session)


def test_a_part_of_the_body_is_left_out_of_every_kind_of_session(zafu, teacher, phone):
    teacher.upload("own.txt", "Rest your hands. Listen.")
    teacher.act("approve", teacher.version("own"))
    phone.profile(limits=["hands", "feet"])
    made = [phone.check_in(20, **USUAL), phone.check_in(script="own")]
    made += [phone.check_in(10, course="introduction", day=1), phone.act(made[0], "ground")]
    teacher.act("recall", teacher.version(made[2]["goal"]), note="Unsafe")
    for session in map(phone.again, made):
        words = " ".join([*zafu.planned(session), *(card["text"] for card in session["cards"])])
        assert not re.search(r"\b(hands|fingers|feet|toes)\b", words)


def test_the_stated_profile_chooses_what_a_check_in_leaves_open(phone):
    assert phone.profile(goals=["forgiveness"], experience="new")["goals"] == ["forgiveness"]
    session = phone.check_in()
    assert (session["goal"], session["guidance"]) == ("forgiveness", "full")
    for bad in ({"goals": ["flying"]}, {"limits": ["elbow"]}, {"memory": "no"}):
        assert phone.request("PATCH", "/v1/me", bad).status_code == 422
