"""Experts' corrections, cut down and quoted for a prompt."""

from collections.abc import Sequence
from functools import lru_cache

from agents.alignment.commission import Correction
from agents.encoder import Encoder
from agents.models.endpoint import Budget
from agents.quoting import quote
from meditation.text import sentences, spoken

NOTES = {"small": 2, "large": 12}
CHARACTERS = {"small": 120, "large": 600}


def notes_of(
    corrections: Sequence[Correction], budget: Budget, encoder: Encoder
) -> list[dict[str, str]]:
    return [_note(each, CHARACTERS[budget], encoder) for each in corrections]


@lru_cache(maxsize=256)
def _note(correction: Correction, most: int, encoder: Encoder) -> dict[str, str]:
    """Of an edit, only the sentences that changed. Cutting a long one means embedding it."""
    before, after = (
        sentences(spoken(each)) if correction.is_edit else []
        for each in (correction.before, correction.after)
    )
    parts = {
        "before": " ".join(each for each in before if each not in after),
        "after": " ".join(each for each in after if each not in before),
        "comment": correction.comment,
    }
    return {name: quote(text, most, encoder) for name, text in parts.items()}
