"""Read a note by meaning: which goal, technique, mood and wordings it calls for."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial

import numpy as np

from agents.encoder import Encoder, Vectors
from meditation.library import Library, Option
from meditation.template import Goal, Technique
from meditation.text import sentences, words

# Cosine similarities. A mood is guessed; a voice, pace or guidance level has to be asked for.
MOOD_SHOWN, ASKED_FOR = 0.42, 0.68
PIECE_CHARACTERS = 500
MOST_CLAUSES = 12
# The one being served, and a few that staff are previewing.
LIBRARIES_KEPT = 4
CLAUSE_BREAK = re.compile(r"[,;]| (?:and|but|so) ")


@dataclass(frozen=True)
class Reading:
    goals: Mapping[str, float] = field(default_factory=dict)
    techniques: Mapping[str, float] = field(default_factory=dict)
    situations: Mapping[str, float] = field(default_factory=dict)
    mood: str | None = None
    guidance: str | None = None
    pace: str | None = None
    voice: str | None = None


class _Examples:
    """Scores each choice by its nearest examples, the very nearest counting most."""

    def __init__(self, encoder: Encoder, groups: Mapping[str, Sequence[str]], nearest: int) -> None:
        self._nearest = nearest
        self._vectors = {id_: encoder.embed_library(each) for id_, each in groups.items() if each}

    def scores(self, query: Vectors) -> dict[str, float]:
        near = {id_: np.sort(each @ query)[-self._nearest :] for id_, each in self._vectors.items()}
        return {id_: float(top[-1] + top.mean()) / 2 for id_, top in near.items()}

    def best(self, query: Vectors, floor: float) -> str | None:
        scores = self.scores(query)
        choice = max(scores, key=scores.__getitem__)
        return choice if scores[choice] >= floor else None


class _Situations:
    """How close a note is to each of a template's situations, apart from the topic they all share.

    Otherwise any note about an exam would seem close to "the exam is done".
    """

    def __init__(self, encoder: Encoder, template: Goal | Technique) -> None:
        wordings = [w for passage in template.passages for w in passage.wordings if w.situation]
        texts = [str(wording.situation) for wording in wordings]
        vectors = encoder.embed_library([*texts, template.summary, *template.examples])
        self._keys = [wording.key for wording in wordings]
        self._topic = _unit(vectors.mean(axis=0))
        self._vectors = self._off_topic(vectors[: len(texts)])

    def _off_topic(self, vectors: Vectors) -> Vectors:
        return _unit(vectors - (vectors @ self._topic)[..., None] * self._topic)

    def closeness(self, query: Vectors) -> dict[str, float]:
        return dict(zip(self._keys, (self._vectors @ self._off_topic(query)).tolist(), strict=True))


class _Index:
    def __init__(self, encoder: Encoder, library: Library) -> None:
        def of_templates(templates: Iterable[Goal | Technique]) -> _Examples:
            groups = {t.id: [t.name, t.summary, *t.examples] for t in templates if t.listed}
            return _Examples(encoder, groups, nearest=3)

        self.goals = of_templates(library.goals.values())
        self.techniques = of_templates(library.techniques.values())
        self.situations = [_Situations(encoder, template) for template in library.templates()]


class Meaning:
    def __init__(self, encoder: Encoder, library: Library) -> None:
        """`library` is indexed now, and any other when it is first read with."""

        def of_options(options: Iterable[Option]) -> _Examples:
            return _Examples(encoder, {option.id: option.examples for option in options}, nearest=1)

        options = library.options
        self._encoder = encoder
        self._moods = of_options(options.moods)
        self._requests = {
            "guidance": of_options(options.guidance),
            "pace": of_options(options.paces),
            "voice": of_options(options.voices),
        }
        self._index = lru_cache(LIBRARIES_KEPT)(partial(_Index, encoder))
        self._index(library)

    def read(self, note: str, library: Library) -> Reading:
        asked, rest = self._take_requests(note)
        whole = whole_vector(self._encoder, rest if words(rest) else note)
        index = self._index(library)
        return Reading(
            goals=index.goals.scores(whole),
            techniques=index.techniques.scores(whole),
            situations={
                k: v for each in index.situations for k, v in each.closeness(whole).items()
            },
            mood=self._moods.best(whole, MOOD_SHOWN),
            **asked,
        )

    def _take_requests(self, note: str) -> tuple[dict[str, str], str]:
        """A request for a voice or for silence is a short clause, usually first or last."""
        clauses = [part for each in sentences(note) for part in CLAUSE_BREAK.split(each)]
        short = [clause for clause in clauses if 8 <= len(clause) <= 80]
        short = short[: MOST_CLAUSES // 2] + short[MOST_CLAUSES // 2 :][-MOST_CLAUSES // 2 :]
        asked = {}
        for clause, vector in zip(short, self._encoder.embed(short), strict=True):
            for name, examples in self._requests.items():
                if choice := examples.best(vector, ASKED_FOR):
                    asked[name], note = choice, note.replace(clause, "")
        return asked, note


def _unit(vectors: Vectors) -> Vectors:
    unit: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6)
    return unit


def whole_vector(encoder: Encoder, text: str) -> Vectors:
    """One vector for a text of any length, though the encoder reads only a few lines at once."""
    pieces = [text[at : at + PIECE_CHARACTERS] for at in range(0, len(text), PIECE_CHARACTERS)]
    return _unit(np.array([len(piece) for piece in pieces], np.float32) @ encoder.embed(pieces))
