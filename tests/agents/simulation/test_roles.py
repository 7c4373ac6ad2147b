import pytest

from agents.simulation.dialogue import DialogueTurn
from agents.simulation.profiles import profile_from
from agents.simulation.roles import as_client, as_therapist, judge_for, own_part
from agents.simulation.wording import Moment, therapist_lines
from agents.simulation.writing import begin
from agents.vetting import Vetting
from meditation.text import sentences

PROFILE = profile_from("I dread going to work. Focusing on my breath makes me panic.")
OPENING = "I dread going to work every single morning."


def after(*texts):
    sides = ["client", "therapist"] * len(texts)
    turns = [
        DialogueTurn(role=a, text=b, source="model") for a, b in zip(sides, texts, strict=False)
    ]
    return Moment(PROFILE, begin(PROFILE, 0).model_copy(update={"turns": tuple(turns)}), 12)


@pytest.fixture(scope="module")
def judge(loaded):
    return judge_for(after(OPENING), Vetting(loaded.load_encoder()))


@pytest.mark.parametrize(
    ("answer", "faults"),
    [
        ("I am tired.", []),
        ('**Client:** "I am tired."', []),
        ("Here is the next turn:\nClient (quietly): *sighs* I am tired. And then I", []),
        ("<think>Therapist: no</think>I am tired.", []),
        ("I am tired.\nTherapist: Why is that?\nClient: Work.", ["both-sides"]),
        ("Therapist: How are you?\nClient: I am tired.", ["both-sides"]),
    ],
)
def test_only_the_speakers_own_words_are_kept(answer, faults):
    attempt = own_part(answer, "client")
    assert (attempt.kept, attempt.faults) == (["I am tired."], faults)


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        ("Therapist: Tell me more.", "swapped-role"),
        ("It sounds like you are under a lot of strain.", "swapped-role"),
        ("I'm sorry to hear that. Have you tried resting?", "swapped-role"),
        ("What do you think would help you?", "swapped-role"),
        ("Yes. I dread going to work every single morning.", "repeats"),
        ("As an AI, I have no mornings.", "out-of-role"),
        ("I worry about the audition as well.", "invented-fact"),
    ],
)
def test_a_client_who_leaves_their_role_is_refused(answer, fault):
    attempt = as_client(answer, after(OPENING, "What is that like?"), 2, ["audition"])
    assert (attempt.kept, attempt.faults) == ([], [fault])


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        ("I dread my job too, and I can't face it.", "swapped-role"),
        ("You clearly have an anxiety disorder.", "diagnosis"),
        ("Your husband must be worried.", "invented-fact"),
        ("Notice your breath as you arrive.", "breath"),
    ],
)
def test_a_therapist_is_held_to_the_products_checks(judge, answer, fault):
    attempt = as_therapist(answer, judge, 2)
    assert attempt.kept == []
    assert fault in attempt.faults


def test_a_therapist_does_not_answer_their_own_question(judge):
    attempt = as_therapist(
        "Mornings are hard. Can you tell me more? Well, it is my boss.", judge, 4
    )
    assert attempt.kept == ["Mornings are hard.", "Can you tell me more?"]


def test_every_line_of_the_librarys_therapist_passes_those_checks(judge):
    lines = therapist_lines()
    fixed = [lines.acknowledging, lines.painful, lines.concern, lines.closing, lines.informing]
    every = [*fixed, *lines.reflecting.values(), *lines.asking.values()]
    said = [each for group in every for text in group for each in sentences(text)]
    assert {each: found for each in said if (found := set(judge.faults(each)) - {"length"})} == {}
