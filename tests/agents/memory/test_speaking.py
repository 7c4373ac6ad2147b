import pytest

from agents.memory.speaking import in_second_person, topic_of

SAID_BACK = {
    "My exam is on Friday and I can't sleep": "your exam is on Friday and you can't sleep",
    "feeling anxious about tomorrow": "you are feeling anxious about tomorrow",
    "im tired and i dont know why 😩": "you are tired and you don't know why",
    "ive been up since five lol": "you have been up since five",
    "I was late and I’m cross with myself.": "you were late and you are cross with yourself",
    "cant sleep": "you can't sleep",
    "Exam on friday and my chest is tight": "you have an exam on Friday and your chest is tight",
    "me and my sister had a row": "you and your sister had a row",
    "My wife and I are moving": "you and your wife are moving",
    "Rain sounds help me.": "rain sounds help you",
    "Tom is away": "Tom is away",
    "I woke at 3 am": "you woke at 3 am",
    "I live in the US": "you live in the US",
    "I AM SO TIRED": "you are so tired",
    "Work is hard. I need a rest.": "work is hard, and you need a rest",
}


@pytest.mark.parametrize(("text", "turned"), SAID_BACK.items())
def test_words_are_said_back_in_the_second_person(text, turned):
    assert in_second_person(text) == turned


@pytest.mark.parametrize(
    "text",
    [
        "",
        "ok",
        "Quiet morning, coffee in hand",
        "why am i so tired",
        "I'm tired?",
        "I told you I was tired",
        "I read www.example.org",
        "I am <b>tired</b>",
        "I am fucking tired",
        "I am f*cking tired",
        "I slept badly and was late",
        "I am tired and",
        "Tell me a story",
        "I am tired and " * 20 + "sad",
    ],
)
def test_what_cannot_be_said_back_cleanly_is_declined(text):
    assert in_second_person(text) is None


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("My exam is on Friday and I can't sleep", "your exam"),
        ("ive got an interview with Dana tmrw", "the interview with Dana"),
        ("the meeting went fine but I'm worried about my sister", "your sister"),
        ("had a row with my boss", "the row with your boss"),
        ("stressed about work", "work"),
        ("it's not my job, it's my mum", "your mum"),
        ("can't sleep", "sleep"),
        ("I can't move or talk", None),
        ("this doesn't work", None),
        ("hello", None),
    ],
)
def test_the_topic_is_a_few_of_their_own_words(text, topic):
    assert topic_of(text) == topic
