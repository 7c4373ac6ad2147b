"""Find the notes that answer a question, or none.

Chroma and BM25 each propose notes, which are then scored exactly. Chroma lives in memory and is
given vectors only.
"""

import math
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import bm25s  # type: ignore[import-untyped]
import chromadb
import numpy as np
from chromadb.config import Settings

from agents.encoder import Encoder, Vectors
from agents.knowledge.excerpts import best_run
from agents.knowledge.notes import Hit, Note
from agents.knowledge.passages import embed_notes, examples_of
from agents.knowledge.question import read_question
from agents.knowledge.scope import Scope
from agents.recall.terms import terms
from meditation.text import words

__all__ = ["Hit", "Knowledge"]

PROPOSED = 30
FEW_TERMS = 10
# The techniques are named with stop words: Out, In, Do Nothing.
NO_STOP_WORDS = frozenset[str]()


@dataclass(frozen=True)
class Weights:
    """docs/retrieval.md has the ablation."""

    words: float = 0.03
    context: float = 0.4
    """For a question with a subject of its own."""
    context_alone: float = 1.5
    elsewhere: float = 1
    floor: float = 0.2
    margin: float = 0.25
    """How far below the best note another may be."""


SERVING = Weights()


@dataclass(frozen=True)
class _Asked:
    vector: Vectors
    by_words: Vectors


class Knowledge:
    def __init__(self, encoder: Encoder, notes: Sequence[Note]) -> None:
        self._encoder = encoder
        self._notes = [note for note in dict.fromkeys(notes) if words(note.text)]
        self._passages = embed_notes(encoder, self._notes)
        self._scope = Scope(encoder, self._passages)
        self._client = chromadb.EphemeralClient(Settings(anonymized_telemetry=False))
        self._collection = self._client.create_collection(
            f"knowledge-{secrets.token_hex(8)}",
            embedding_function=None,
            configuration={"hnsw": {"space": "cosine"}},
        )
        self._closed = False
        step = self._client.get_max_batch_size()
        for start in range(0, len(self._notes), step):
            batch = self._notes[start : start + step]
            self._collection.add(
                ids=[str(start + at) for at in range(len(batch))],
                embeddings=np.stack([self._passages[note].centre for note in batch]),
            )
        self._bm25 = bm25s.BM25()
        if self._notes:
            texts = (" ".join([n.title, n.gist, n.text, *examples_of(n)]) for n in self._notes)
            self._bm25.index([terms(text, NO_STOP_WORDS) for text in texts], show_progress=False)

    def search(
        self, question: str, count: int = 3, *, context: str = "", weights: Weights = SERVING
    ) -> list[Hit]:
        """The best first. `context` is the message before, or the name of a technique."""
        read = read_question(question, context)
        if not (self._notes and count > 0 and read.text and (read.has_subject or read.context)):
            return []
        parts = [(1.0, self._ask(read.text))]
        if read.context:
            share = weights.context if read.has_subject else weights.context_alone
            parts.append((share, self._ask(read.context)))
        subject = parts[0 if read.has_subject else 1][1].vector
        proposed = sorted({at for _, asked in parts for at in self._propose(asked, count)})
        notes = [self._notes[at] for at in proposed]
        relevant = self._scope.relevant(notes, subject, weights.floor, weights.elsewhere)
        total = sum(share for share, _ in parts)
        hits = [
            Hit(note, sum(share * self._score(at, each, weights) for share, each in parts) / total)
            for at in proposed
            if (note := self._notes[at]) in relevant
        ]
        hits.sort(key=lambda hit: -hit.score)
        return [hit for hit in hits[:count] if hit.score >= hits[0].score - weights.margin]

    def excerpt(
        self, question: str, note: Note, most_words: int, allowed: Callable[[str], bool]
    ) -> list[str]:
        """Whole sentences in the note's order, or none if none is allowed and short enough."""
        passages = self._passages.get(note) or embed_notes(self._encoder, [note])[note]
        asked = self._encoder.embed([read_question(question, "").text])[0]
        return best_run(note, (passages.sentences @ asked).tolist(), most_words, allowed)

    def close(self) -> None:
        """Chroma keeps a collection for as long as the process lives."""
        if not self._closed:
            self._closed = True
            self._client.delete_collection(self._collection.name)

    def _ask(self, text: str) -> _Asked:
        stems = terms(text, NO_STOP_WORDS)
        by_words = self._bm25.get_scores_from_ids(self._bm25.get_tokens_ids(stems))
        # A cosine is bounded and BM25 is not, so a long message would be matched on words alone.
        by_words = by_words / math.sqrt(max(1, len(stems) / FEW_TERMS))
        return _Asked(self._encoder.embed([text])[0], by_words)

    def _propose(self, asked: _Asked, count: int) -> list[int]:
        most = max(PROPOSED, count)
        near = self._collection.query(asked.vector[None], n_results=most, include=[])
        return [*map(int, near["ids"][0]), *np.argsort(-asked.by_words)[:most].tolist()]

    def _score(self, at: int, asked: _Asked, weights: Weights) -> float:
        similarity = self._passages[self._notes[at]].similarity(asked.vector)
        return similarity + weights.words * float(asked.by_words[at])
