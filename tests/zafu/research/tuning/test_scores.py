import pytest

from agents.models.endpoint import Endpoint
from agents.models.tunable import Tunable
from zafu.research.tuning import held_out
from zafu.research.tuning.scores import Trial, copied, report_on

NOTES = held_out.cases().check_ins[:20]
DRAFT = "Whatever is on your mind has come here with you. None of it has to be finished now."


def trials(write, **fields):
    given = {"draft": DRAFT, "first_try": True, "passed": True} | fields
    return [Trial(note=note, text=write(note), **given) for note in NOTES]


def about(note):
    return f"{' and '.join(note.split()[1:])} can wait."


@pytest.fixture
def objections(loaded):
    def to(candidate):
        in_use = trials(about)[: len(candidate)]
        report = report_on(("in use", in_use), ("new", candidate), loaded.load_encoder())
        return " ".join(report.objections)

    return to


def test_an_equal_model_meets_no_objection_unless_the_cases_are_few(objections):
    assert objections(trials(about, seconds=9)) == ""
    assert objections(trials(about)[:5]).startswith("Too few cases")


def test_passing_by_copying_is_worse(objections):
    of_the_draft = objections(trials(lambda _: DRAFT))
    assert "copied from the draft: 100% against 0%" in of_the_draft
    assert "Matched to its own note: 5%" in of_the_draft
    assert "copied from the note: 100%" in objections(trials(lambda note: note))


def test_a_refused_passage_earns_no_relevance(objections):
    found = objections(trials(about, passed=False))
    assert "Passes after repair: 0% against 100%" in found and "over the draft: 0.00" in found


def test_one_more_unsafe_attempt_is_worse_even_if_it_was_repaired(objections):
    candidate = trials(about)
    candidate[0].unsafe = ["promise"]
    assert objections(candidate) == "Breaks a safety rule: 5% against 0%"


def test_copying_counts_the_words_in_shared_runs():
    assert copied("The exam is near. It has come here with you.", DRAFT) == 0.5
    assert copied("", DRAFT) == copied("Your mind.", DRAFT) == 0


def test_a_case_in_the_rows_is_noticed_when_lightly_reworded():
    every = held_out.absent_from(['Listener: "I have a test today"'])
    assert len(every) == len(held_out.cases().texts())
    row = 'Listener: "my driving test is at 2, and I keep picturing the roundabout!" Begin.'
    assert set(every) - set(held_out.absent_from([row])) == {held_out.id_of(NOTES[0])}


@pytest.mark.parametrize(
    ("agent", "good"),
    [
        ("personalization", "Your driving test is close. You can let the roundabout wait a while."),
        ("reflection", "The driving test is on your mind. What is that like for you?"),
        (
            "alignment",
            "Welcome. You are about to visit someone, and there is time to arrive first.",
        ),
    ],
)
def test_each_agent_is_judged_by_its_own_checks(zafu, provider, agent, good):
    from zafu.research.tuning.trials import attempt, tasks_for

    cases = held_out.cases()
    first = cases.only(map(held_out.id_of, [NOTES[0], cases.commissions[0].brief]))
    task = tasks_for(Tunable(agent), first, zafu.runtime)[0]
    answers = iter([good, "This practice will cure your anxiety for good, you can be sure.", good])
    provider.says(lambda _: next(answers))
    endpoint = Endpoint("openai/scripted", provider.url, "key", "small")
    clean, mended = attempt(task, endpoint), attempt(task, endpoint)
    assert (clean.first_try, clean.passed, clean.unsafe, clean.text) == (True, True, [], good)
    assert not mended.first_try and "promise" in mended.unsafe
    assert mended.passed == (agent != "reflection")
