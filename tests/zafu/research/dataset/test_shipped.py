from meditation.library import starter_library
from zafu.research.dataset import shipped
from zafu.research.dataset.asking import Asking

EXAMPLES = list(shipped.examples())


def test_the_examples_cover_the_library_in_pairings_that_it_allows():
    library = starter_library()
    assert len({each.text for each in EXAMPLES}) == len(EXAMPLES) > 300
    assert {each.goal for each in EXAMPLES} == set(library.goals)
    assert {each.technique for each in EXAMPLES} == set(library.techniques)
    assert all(library.goals[e.goal].allows(library.techniques[e.technique]) for e in EXAMPLES)


def test_a_sample_passes_the_checks_that_a_model_must(loaded):
    asking, sample = Asking(starter_library(), loaded.encoder, "small"), EXAMPLES[::25]
    rows = list(shipped.rows(asking, sample, seed=0))
    assert len(rows) == 2 * len(sample) and not asking.left_out.counts
    for row in rows[1::2]:
        is_the_draft = row.rejected.text in row.request.text
        assert is_the_draft == (row.rejected.what == "library-draft")
    assert len({row.rejected.what for row in rows[1::2]}) == 2


def test_a_bare_prompt_is_the_worked_one_without_its_examples(loaded, exported):
    (worked,) = exported(loaded, examples=EXAMPLES[:1]).rows("personalization")
    (bare,) = exported(loaded, examples=EXAMPLES[:1], prompt="bare").rows("personalization")
    assert bare["prompt"] == [worked["prompt"][0], worked["prompt"][-1]] != worked["prompt"]
    assert bare["about"]["chosen"]["written_by"] == "model-written"
