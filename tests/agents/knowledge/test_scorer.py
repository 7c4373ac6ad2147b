from contextlib import closing
from unittest.mock import Mock

import numpy as np
import yaml

from agents.knowledge.index import Knowledge
from agents.knowledge.notes import example_questions, shipped_notes
from agents.knowledge.passages import embed_notes
from agents.knowledge.scorer import Scorer, shipped_scorer
from agents.knowledge.training import fingerprint, strays, train
from benchmarks.questions import TUNING, cases, documents, misses

NOTES = {note.id: note for note in shipped_notes()}


def test_the_scorer_was_fitted_to_the_examples_as_they_stand():
    current = fingerprint(shipped_notes(), strays())
    assert shipped_scorer().fingerprint == current, "run python -m agents.knowledge.training"


def test_the_stored_vectors_are_the_encoders(loaded):
    texts = example_questions()["posture"]
    stored = np.stack([shipped_scorer().vector_of(text) for text in texts])
    assert (stored * loaded.load_encoder().embed(texts)).sum(axis=1).min() > 0.999


def test_only_what_was_reworded_is_embedded(loaded):
    encoder = Mock(wraps=loaded.load_encoder())
    reworded = NOTES["posture"].model_copy(update={"gist": "Sit as you like."})
    embed_notes(encoder, [NOTES["eyes"], reworded])
    encoder.embed_library.assert_called_once_with(["Sit as you like."])


def test_training_learns_the_notes_and_what_is_not_about_them(loaded, tmp_path):
    encoder, file = loaded.load_encoder(), tmp_path / "scorer.npz"
    train(encoder, [NOTES["posture"], NOTES["religion"]], ["How do I bake a cake?"], file)

    def best(text):
        notes, elsewhere = Scorer(file).score(text, encoder.embed([text])[0])
        return max(notes, key=notes.get) if max(notes.values()) > elsewhere else None

    assert best("may I use a stool") == "posture"
    assert best("I am a Hindu") == "religion"
    assert best("how do I bake cakes") is None


def test_a_curriculum_note_that_the_scorer_never_saw_is_found(loaded):
    text = "Press the singing bowl's rim lightly, and circle it with the wooden stick."
    new = {"id": "bowls", "title": "Playing a singing bowl", "text": text, "gist": ""}
    notes = [*NOTES.values(), NOTES["posture"].model_copy(update=new)]
    with closing(Knowledge(loaded.load_encoder(), notes)) as knowledge:
        assert knowledge.search("how do I play a singing bowl?")[0].note.id == "bowls"


def test_documents_and_shipped_notes_are_each_found_beside_the_other(loaded):
    sets = yaml.safe_load(TUNING.read_text())
    own, about_them = documents("tuning")
    with closing(Knowledge(loaded.load_encoder(), [*NOTES.values(), *own])) as knowledge:
        assert knowledge.search("when does the sitting group meet?")[0].note == own[0]
        assert len(misses(knowledge, about_them, 1)) <= 3
        assert len(misses(knowledge, cases(sets, "curriculum"))) <= 8
        assert len(misses(knowledge, cases(sets, "off_topic"))) <= 2
