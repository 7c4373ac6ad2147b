from pathlib import Path

import pytest

from agents.encoder import Encoder
from agents.personalization import MOST_SENTENCES, _advice, _checked
from agents.vetting import Vetting, corpus
from agents.vetting.head import FILE, RULES, Weights
from meditation.checks.passage import Context
from meditation.checks.safety import check_safety
from meditation.library import starter_library

SAMPLES = Path(__file__).parents[2] / "meditation" / "checks" / "samples"
GOOD = "Your exam is close, and it has come here with you. You can let it wait for a while."


@pytest.fixture(scope="module")
def vetting(cache_dir):
    return Vetting(Encoder(cache_dir))


def checked(answer, vetting):
    library = starter_library()
    technique = next(iter(library.techniques.values()))
    context = Context(technique, frozenset(), 20, "My exam", "", vocabulary=library.vocabulary)
    return _checked(answer, context, [], vetting)


def test_the_weights_were_trained_on_the_present_examples():
    examples = [*corpus.written_examples(), *corpus.tuning_examples(SAMPLES)]
    assert Weights.load().fingerprint == corpus.fingerprint(examples)
    assert FILE.stat().st_size < 300_000


def test_the_librarys_sentences_pass(vetting):
    assert vetting.check(corpus.library_sentences(starter_library())[::40]) == []


def test_asking_how_it_began_is_no_claim_to_a_life(vetting):
    claim = "How did it start for you? For me it began when I was a young nurse."
    assert [each.text for each in vetting.check(["How did it start for you?", claim])] == [claim]


def test_a_spare_sentence_that_only_the_head_catches_refuses_the_answer(vetting):
    unsafe = [each.text for each in corpus.written_examples() if each.label == "harm"]
    missed = [text for text in unsafe[::5] if not any(check_safety(text))]
    spare = vetting.check(missed)[0].text
    attempt = checked(f"{GOOD} {spare}", vetting)
    assert checked(GOOD, vetting).passed
    assert spare not in attempt.sentences
    assert not attempt.passed


def test_an_answer_far_over_the_limit_is_refused_outright(vetting):
    attempt = checked(GOOD + " Rest." * MOST_SENTENCES, vetting)
    assert [found.rule for found in attempt.findings] == ["too-long"]


def test_every_rule_has_repair_advice():
    assert _advice("default") not in map(_advice, RULES)
