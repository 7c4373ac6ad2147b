"""Fit the scorer to the shipped notes and their examples: `python -m agents.knowledge.training`."""

import hashlib
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse

from agents.encoder import REPO, Encoder, Vectors
from agents.files import replacing
from agents.knowledge.notes import Note, example_questions, shipped_notes
from agents.knowledge.passages import texts_of
from agents.knowledge.scorer import FILE, kernel, key_of, stems_of, unit
from meditation.library import read_yaml

ELSEWHERE = Path(__file__).parent / "elsewhere.yaml"
# Chosen by five-fold cross-validation on the examples.
RIDGE, BY_WORDS = 0.6, 0.1
EVENING_OUT = 0.3
"""How far a note with few texts is raised toward one with many, from 0 to 1."""


def strays() -> list[str]:
    return read_yaml(ELSEWHERE, list[str])


def fingerprint(notes: Sequence[Note], elsewhere: Sequence[str]) -> str:
    """Leaves out the notes' own text, since a reworded note is still found by its examples."""
    asked = [(note.id, example_questions().get(note.id)) for note in notes]
    return hashlib.sha256(repr((REPO, asked, list(elsewhere))).encode()).hexdigest()


def train(encoder: Encoder, notes: Sequence[Note], elsewhere: Sequence[str], file: Path) -> None:
    classes = [*([t for part in texts_of(note) for t in part] for note in notes), list(elsewhere)]
    texts = [text for each in classes for text in each]
    sizes = np.array([len(each) for each in classes])
    worth = np.append((np.median(sizes) / sizes[:-1]) ** EVENING_OUT, 1)
    targets = np.repeat(np.diag(worth), sizes, axis=0)

    vectors, _ = _in_bytes(encoder.embed(texts))
    stems, rarity, by_words = _words(texts)
    alike = kernel(unit(vectors) @ unit(vectors).T) + BY_WORDS * (by_words @ by_words.T).toarray()
    alike[np.diag_indices_from(alike)] += RIDGE
    solved = linalg.solve(alike, targets, assume_a="pos")
    by_stem, by_stem_scale = _in_bytes(BY_WORDS * (by_words.T @ solved))
    with replacing(file) as partial:
        np.savez_compressed(
            partial,
            fingerprint=fingerprint(notes, elsewhere),
            ids=[note.id for note in notes],
            keys=[key_of(text) for text in texts],
            vectors=vectors,
            # Thousands of these are summed, and at one byte each the rounding changes answers.
            by_text=solved.astype(np.float16),
            stems=stems,
            rarity=rarity,
            by_stem=by_stem,
            by_stem_scale=by_stem_scale,
        )


def _words(texts: Sequence[str]) -> tuple[list[str], Vectors, sparse.csr_array]:
    """The stems, the rarity of each, and a unit row of those rarities for each text."""
    found = [sorted(stems_of(text)) for text in texts]
    counts = Counter(stem for each in found for stem in each)
    columns = {stem: column for column, stem in enumerate(counts)}
    rarity = np.log(len(texts) / np.array(list(counts.values()))).astype(np.float32)
    rows = sparse.lil_array((len(texts), len(counts)), dtype=np.float32)
    for row, stems in enumerate(found):
        at = [columns[stem] for stem in stems]
        rows[row, at] = rarity[at] / np.linalg.norm(rarity[at])
    return list(counts), rarity, rows.tocsr()


def _in_bytes(rows: Vectors) -> tuple[NDArray[np.int8], Vectors]:
    scale = np.abs(rows).max(axis=1, keepdims=True) / 127
    return np.round(rows / scale).astype(np.int8), scale.astype(np.float32)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as unused_cache:
        train(Encoder(Path(unused_cache)), shipped_notes(), strays(), FILE)
