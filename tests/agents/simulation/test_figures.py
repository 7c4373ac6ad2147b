from agents.simulation.dialogue import Dialogue, DialogueTurn
from agents.simulation.figures import figures_of


def dialogue(*exchanges):
    turns = [
        turn
        for client, therapist, acts in exchanges
        for turn in (
            DialogueTurn(role="client", text=client, source="model"),
            DialogueTurn(
                role="therapist", text=therapist, source="library", fallback="refused", acts=acts
            ),
        )
    ]
    return Dialogue(profile="a", about="", seed=0, prompt="", library="", turns=turns)


ONE = dialogue(
    ("I hate Mondays.", "You hate Mondays. Why so?", ["reflection", "open_question"]),
    ("Work is dull.", "You feel wasted.", ["reflection"]),
    ("Yes I do.", "Try walking. Will you?", ["advice", "closed_question"]),
    ("I might try.", "Something has shifted now.", ["reflection"]),
)


def test_the_figures_are_those_counted_on_paper():
    figures = figures_of([ONE])
    assert (figures.therapist.words_a_turn, figures.client.words_a_turn) == (4, 3)
    assert (figures.reflections_per_question, figures.open_questions) == (1.5, 0.5)
    assert (figures.advice, figures.echoes) == (0.25, 0.333)
    assert (figures.therapist.distinct_1, figures.therapist.distinct_2) == (0.875, 1)
    assert (figures.client.by_model, figures.therapist.by_library) == (4, {"refused": 4})


def test_copies_show_as_no_diversity():
    same, other = figures_of([ONE, ONE]), dialogue(("Rain again.", "Go on.", ["other"]))
    assert (same.therapist.self_similarity, same.therapist.distinct_2) == (1, 0.5)
    assert figures_of([ONE, other]).therapist.self_similarity == 0


def test_nothing_to_count_gives_no_figure():
    figures = figures_of([])
    assert figures.reflections_per_question is figures.therapist.words_a_turn is None
