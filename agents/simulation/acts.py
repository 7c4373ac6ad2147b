"""Say what a therapist's sentence does, from its text alone.

It is fitted on examples of its own, and shares no rule or line with what writes and checks a turn.
"""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from agents.encoder import Encoder, Vectors
from agents.simulation.dialogue import Act
from meditation.library import read_yaml
from meditation.text import words

EXAMPLES = Path(__file__).with_name("acts.yaml")
RIDGE, FORM = 0.3, 0.4


def _form(sentence: str) -> set[str]:
    """Meaning vectors follow the subject, whereas an act shows in how a sentence opens and ends."""
    said = [each.lower() for each in words(sentence.replace("'", " ").replace("’", " "))]
    last_clause = words(re.split(r", (?:and |so |but )?", sentence.lower())[-1])
    marks = {f"opens {' '.join(said[:count])}" for count in (1, 2)}
    marks |= {f"has {each}" for each in ("you", "your", "i", "we", "can", "might") if each in said}
    if sentence.endswith("?"):
        asks = {"what", "how", "why", "who", "when", "where", "which"}
        opens = asks & {*said[:2], *(each.split("'")[0] for each in last_clause[:1])}
        marks |= {f"{mark} {copy}" for mark in ("asks", f"wh {bool(opens)}") for copy in range(3)}
    return marks


class Acts:
    def __init__(self, encoder: Encoder) -> None:
        examples = read_yaml(EXAMPLES, dict[Act, list[str]])
        texts = [text for each in examples.values() for text in each]
        self._encoder, self._names = encoder, list(examples)
        self._marks = sorted(set().union(*map(_form, texts)))
        known = self._features(texts, encoder.embed_library(texts))
        wanted = np.repeat(np.eye(len(examples)), [len(each) for each in examples.values()], axis=0)
        fitted = np.linalg.solve(known @ known.T + RIDGE * np.eye(len(texts)), wanted)
        self._weights = known.T @ fitted

    def _features(self, texts: Sequence[str], vectors: Vectors) -> Vectors:
        forms = [[mark in form for mark in self._marks] for form in map(_form, texts)]
        return np.hstack([vectors, FORM * np.array(forms, np.float32)], dtype=np.float32)

    def of(self, sentences: Sequence[str]) -> tuple[Act, ...]:
        scores = self._features(sentences, self._encoder.embed(sentences)) @ self._weights
        return tuple(self._names[best] for best in scores.argmax(axis=1))
