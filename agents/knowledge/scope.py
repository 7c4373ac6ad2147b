"""Whether the notes cover a question's subject at all.

Shared words do not count here: "cash flow" has one with Flow.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from agents.encoder import Encoder, Vectors
from agents.knowledge.notes import Note
from agents.knowledge.passages import Passages
from meditation.library import read_yaml

ELSEWHERE = Path(__file__).parent / "elsewhere.yaml"
BY_NEAREST_STRAY = 0.5
OPERATOR_FLOOR = 0.35


class Scope:
    def __init__(self, encoder: Encoder, passages: Mapping[Note, Passages]) -> None:
        self._passages = passages
        self._strays = encoder.embed_library(read_yaml(ELSEWHERE, list[str]))
        at_home = [each.askings for note, each in passages.items() if note.source != "operator"]
        home = np.concatenate(at_home or [self._strays]).mean(axis=0)
        self._away = self._strays.mean(axis=0) - home

    def relevant(
        self, notes: Sequence[Note], subject: Vectors, floor: float, elsewhere: float
    ) -> set[Note]:
        """One shipped note that fits lets the others compete.

        The more a question resembles those on other subjects, the better that note must fit. An
        operator may write on any subject, so each such note is judged alone, by a fixed floor.
        """
        fit = {note: self._passages[note].similarity(subject) for note in notes}
        astray = self._away @ subject + BY_NEAREST_STRAY * (self._strays @ subject).max()
        shipped = {note for note in notes if note.source != "operator"}
        own = {note for note in fit.keys() - shipped if fit[note] >= OPERATOR_FLOOR}
        covered = any(fit[note] >= floor + elsewhere * astray for note in shipped)
        return own | shipped if covered else own
