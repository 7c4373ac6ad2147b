"""The vectors of each note: of the whole, of ways to ask for it, and of its sentences."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from agents.encoder import Encoder, Vectors
from agents.knowledge.notes import Note, example_questions
from agents.knowledge.scorer import shipped_scorer
from meditation.text import sentences


@dataclass(frozen=True)
class Passages:
    centre: Vectors
    """Between the note and its example questions."""
    askings: Vectors
    sentences: Vectors

    def similarity(self, question: Vectors) -> float:
        nearest = (self.askings @ question).max() + (self.sentences @ question).max()
        return float(self.centre @ question + nearest) / 3


def examples_of(note: Note) -> tuple[str, ...]:
    return () if note.source == "operator" else example_questions().get(note.id, ())


def embed_notes(encoder: Encoder, notes: Sequence[Note]) -> dict[Note, Passages]:
    """Cached by source and by document, so that a new document costs only its own vectors."""
    groups = defaultdict[tuple[str, str], list[Note]](list)
    for note in notes:
        groups[note.source, note.id.rpartition(":")[0]].append(note)
    embedded = {}
    for group in groups.values():
        texts = [text for note in group for part in texts_of(note) for text in part]
        vectors = _vectors(encoder, texts)
        for note in group:
            embedded[note] = _passages(*([vectors[t] for t in part] for part in texts_of(note)))
    return embedded


def _vectors(encoder: Encoder, texts: Sequence[str]) -> dict[str, Vectors]:
    """Only a text that did not come with the scorer is embedded."""
    stored = shipped_scorer().vector_of
    vectors = {text: vector for text in texts if (vector := stored(text)) is not None}
    if new := list(dict.fromkeys(text for text in texts if text not in vectors)):
        vectors.update(zip(new, encoder.embed_library(new), strict=True))
    return vectors


def texts_of(note: Note) -> tuple[Sequence[str], ...]:
    names = [note.title, note.gist] if note.gist else [note.title]
    return [f"{note.title}. {note.text}"], names, examples_of(note), sentences(note.text) or [""]


def _passages(*parts: list[Vectors]) -> Passages:
    whole, names, examples, said = parts
    centre = np.sum(whole + examples, axis=0)
    # Without this stand-in, a note with no examples would always lose to one that has some.
    askings = names + (examples or said)
    return Passages(centre / np.linalg.norm(centre), np.stack(askings), np.stack(said))
