"""Experts' corrections, cut down and quoted for a prompt."""

from collections.abc import Sequence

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
    """Of an edit, only the sentences that changed."""

    def note(correction: Correction) -> dict[str, str]:
        before, after = (
            sentences(spoken(each)) if correction.is_edit else []
            for each in (correction.before, correction.after)
        )
        parts = {
            "before": " ".join(each for each in before if each not in after),
            "after": " ".join(each for each in after if each not in before),
            "comment": correction.comment,
        }
        return {name: quote(text, CHARACTERS[budget], encoder) for name, text in parts.items()}

    return [note(each) for each in corrections]
