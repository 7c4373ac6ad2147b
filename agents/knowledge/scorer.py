"""What was learned from the example questions: which shipped note a question asks for, if any.

It is kernel ridge regression over the encoder's vectors, plus a weight for each stem. The file
also spares a new install from embedding the shipped notes. `agents.knowledge.training` writes it.
"""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from agents.encoder import Vectors
from agents.recall.terms import terms

FILE = Path(__file__).parent / "scorer.npz"
SHARPNESS = 2
# The techniques are named with stop words: Out, In, Do Nothing.
NO_STOP_WORDS = frozenset[str]()


def key_of(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=7).digest())


def unit(rows: NDArray[np.int8]) -> Vectors:
    vectors = rows.astype(np.float32)
    vectors /= np.sqrt(np.einsum("ij,ij->i", vectors, vectors))[:, None]
    return vectors


def kernel(cosines: Vectors) -> Vectors:
    return np.exp(SHARPNESS * (cosines - 1))


class Scorer:
    def __init__(self, file: Path) -> None:
        with np.load(file) as stored:
            self.fingerprint = str(stored["fingerprint"])
            self._ids: list[str] = stored["ids"].tolist()
            self._rows = {key: row for row, key in enumerate(stored["keys"].tolist())}
            self._vectors = unit(stored["vectors"])
            self._by_text = stored["by_text"].astype(np.float32)
            self._stems = {stem: row for row, stem in enumerate(stored["stems"].tolist())}
            self._rarity = stored["rarity"]
            self._by_stem = stored["by_stem"] * stored["by_stem_scale"]

    def knows(self, note_id: str) -> bool:
        return note_id in self._ids

    def vector_of(self, text: str) -> Vectors | None:
        row = self._rows.get(key_of(text))
        return None if row is None else self._vectors[row]

    def score(self, text: str, vector: Vectors) -> tuple[dict[str, float], float]:
        """Each note's score by its id, and the score for none of them. All are about 0 to 1."""
        scores = kernel(self._vectors @ vector) @ self._by_text
        if stems := sorted(stems_of(text)):
            rows = [self._stems[stem] for stem in stems if stem in self._stems]
            scores += self._rarity[rows] @ self._by_stem[rows] / self._length(stems)
        *notes, elsewhere = scores.tolist()
        return dict(zip(self._ids, notes, strict=True)), elsewhere

    def _length(self, stems: Sequence[str]) -> float:
        """A stem that was never seen counts as one of the rarest, and so dilutes the others."""
        rarest = self._rarity.max()
        each = [self._rarity[self._stems[s]] if s in self._stems else rarest for s in stems]
        return float(np.linalg.norm(each))


def stems_of(text: str) -> set[str]:
    return set(terms(text, NO_STOP_WORDS))


@cache
def shipped_scorer() -> Scorer:
    return Scorer(FILE)
