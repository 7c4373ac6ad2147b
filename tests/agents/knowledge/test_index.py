from contextlib import closing

import pytest

from agents.knowledge.index import Knowledge
from agents.knowledge.notes import Note, notes_from, shipped_notes
from meditation.text import sentences, words

SOME = {"labels", "posture", "do-nothing-basics", "sleep-waking-at-night", "grief-guilt"}
SOME |= {"worry-panic", "gone-basics"}
PARKING = "Visitors can park in the north lot. It is free after six. Bicycles go in the shed."


@pytest.fixture(scope="module")
def knowledge(loaded):
    notes = [note for note in shipped_notes() if note.id in SOME]
    notes += notes_from("visit", "Visiting the center", [PARKING])
    with closing(Knowledge(loaded.load_encoder(), notes)) as index:
        yield index


def anything(sentence):
    return True


@pytest.mark.parametrize(
    ("question", "context", "note"),
    [
        ("is a sofa all right to sit on?", "", "posture"),
        ("I'm up at 2am every night", "", "sleep-waking-at-night"),
        ("where do visitors leave the car?", "", "visit:1"),
        ("why does that help?", "Give each sound a quiet label.", "labels"),
        ("how does it work?", "Do Nothing", "do-nothing-basics"),
        ("why would I do that?", "gone", "gone-basics"),
        ("I feel guilty about her death", "Do Nothing", "grief-guilt"),
        ("I take sertraline. Why do I wake in the night?", "", "sleep-waking-at-night"),
    ],
)
def test_the_note_that_answers_comes_first(knowledge, question, context, note):
    assert knowledge.search(question, context=context)[0].note.id == note


@pytest.mark.parametrize("context", ["", "I keep waking in the night"])
@pytest.mark.parametrize(
    "question",
    ["what is the capital of France", "which pills stop night waking", "", "?", "\ud83d"],
)
def test_a_question_that_no_note_answers_finds_nothing(knowledge, question, context):
    assert knowledge.search(question, context=context) == []


def test_a_follow_up_about_a_medicine_finds_nothing(knowledge):
    assert knowledge.search("does that help?", context="I take melatonin for night waking") == []


def test_an_excerpt_is_whole_sentences_within_the_budget(knowledge):
    (hit,) = knowledge.search("why do I wake in the night", 1)
    quoted = knowledge.excerpt("why do I wake in the night", hit.note, 45, anything)
    assert quoted == sentences(hit.note.text)[:2]
    assert len(words(" ".join(quoted))) <= 45


def test_an_excerpt_starts_where_the_answer_does_but_never_on_a_dangling_word(knowledge):
    (note,) = notes_from("visit", "Visiting the center", [PARKING])
    assert knowledge.excerpt("where do bikes go", note, 12, anything) == sentences(PARKING)[2:]
    assert knowledge.excerpt("is it free after six", note, 12, anything) == sentences(PARKING)[:2]


def test_an_excerpt_is_not_the_closing_referral_alone(knowledge):
    (hit,) = knowledge.search("what do I do in a panic attack", 1)
    quoted = knowledge.excerpt("what do I do in a panic attack", hit.note, 45, anything)
    assert quoted[0] == sentences(hit.note.text)[0]


def test_an_excerpt_keeps_to_the_listeners_limits(knowledge):
    text = "Follow the breath. It is always there."
    note = Note(id="n", title="Anchors", source="operator", text=text, gist="Pick one thing.")
    assert knowledge.excerpt("anchor", note, 30, lambda s: "breath" not in s) == [note.gist]
    assert knowledge.excerpt("anchor", note, 30, lambda _: False) == []


def test_an_empty_index_finds_nothing_and_closing_it_leaves_others_alone(loaded, knowledge):
    empty = Knowledge(loaded.load_encoder(), [])
    assert empty.search("how should I sit") == []
    empty.close()
    empty.close()
    assert knowledge.search("how should I sit")
