import pytest

from agents.meaning import Meaning, phrasings
from meditation.choosing import CLOSE_ENOUGH, Listener
from meditation.template import Role, Wording


@pytest.fixture
def arrival(loaded):
    """The goal that a note is nearest to, and the arrival that it then hears."""

    def hear(note):
        library = loaded.library
        reading = loaded.meaning.read(note, library)
        goal = library.goals[max(reading.goals, key=reading.goals.get)]
        return goal.id, Listener(closeness=reading.situations).rank(goal.having(Role.ARRIVAL)[0])[0]

    return hear


@pytest.mark.parametrize(
    ("situation", "expected"),
    [
        (None, []),
        ("on call 24/7", ["on call 24/7"]),
        ("I can't sleep  /  insomnia /  / 3am", ["I can't sleep", "insomnia", "3am"]),
    ],
)
def test_a_situation_is_split_at_a_slash_between_spaces(situation, expected):
    assert phrasings(Wording(text="Rest.", situation=situation)) == expected


@pytest.mark.parametrize(
    ("note", "goal", "said"),
    [
        (
            "Chemistry final in two hours. I revised all week but my mind keeps going blank.",
            "test-interview",
            "finding the shelf bare",
        ),
        ("My lower back has been aching for weeks and I am fed up with it.", "pain", "position"),
        ("We had to put the dog down yesterday", "challenging-situations", "An animal"),
        ("in a bad mood and taking it out on everyone", "positivity", "a sour one"),
        ("we lost the pregnancy", "challenging-situations", "a whole future"),
        ("I'm having a panic attack", "panic-attack", "This is frightening"),
    ],
)
def test_a_note_hears_the_arrival_for_its_situation(arrival, note, goal, said):
    chosen, wording = arrival(note)
    assert chosen == goal
    assert said in wording.text


@pytest.mark.parametrize("note", ["The parcel is by the blue door", "asdf", "😬"])
def test_a_note_about_nothing_in_the_library_hears_a_general_arrival(arrival, note):
    assert arrival(note)[1].situation is None


def test_a_teachers_situation_is_matched_by_any_of_its_phrasings(loaded):
    goal = loaded.library.goals["work-break"]
    wording = Wording(text="That can wait.", situation="my bees have swarmed / the kiln cracked")
    passages = [
        each.model_copy(update={"wordings": (*each.wordings, wording)}) if each.is_open else each
        for each in goal.passages
    ]
    library = loaded.library.with_(goal.model_copy(update={"passages": tuple(passages)}))
    for note in ("The bees swarmed this morning", "There is a crack in my kiln"):
        assert loaded.meaning.read(note, library).situations[wording.key] >= CLOSE_ENOUGH


def test_a_template_with_no_situations_can_be_read_with(loaded):
    goal = loaded.library.goals["work-break"]
    passages = [
        each.model_copy(update={"wordings": tuple(w for w in each.wordings if not w.situation)})
        for each in goal.passages
    ]
    library = loaded.library.with_(goal.model_copy(update={"passages": tuple(passages)}))
    assert Meaning(loaded.load_encoder(), library).read("Busy day", library).goals["work-break"]


def test_a_situation_is_found_amid_small_talk(loaded):
    note = (
        "Not too bad I suppose. It has been a long week. A client shouted at me this morning. "
        "I just made a cup of tea. My sister told me to try this."
    )
    listener = Listener(closeness=loaded.meaning.read(note, loaded.library).situations)
    arrival = loaded.library.goals["work-break"].having(Role.ARRIVAL)[0]
    assert "Someone was hard on you" in listener.rank(arrival)[0].text
