"""The part of a note to quote: a run of sentences that needs nothing before it."""

import re
from collections.abc import Callable, Sequence

from agents.knowledge.notes import Note
from meditation.text import sentences, words

LEANS_BACK = re.compile(
    r"^(?:and|but|or|so|yet|that|such|some are|each|none|neither|finally|next|later|afterward"
    r"|meanwhile|otherwise|again|go sooner)\b"
    r"|\b(?:it|its|this|these|those|they|them|their|then|also|too|though|however|instead|either"
    r"|both|others|another|the same|as well|if that|of that|that is|one of)\b",
    re.IGNORECASE,
)
OPENING = 0.2
"""Added to the cosine of a run that starts the note, since notes lead with their answer."""
FULL = 0.25
"""Added for using all the words allowed. A closing remark alone can fit well and say little."""
LATER = 0.02
"""Taken off for each sentence that a reader must pass before the one that fits."""


def best_run(
    note: Note, fits: Sequence[float], most_words: int, allowed: Callable[[str], bool]
) -> list[str]:
    """`fits` has each sentence's similarity to the question. The gist is the last resort."""
    said = sentences(note.text)
    usable = [allowed(sentence) for sentence in said]
    runs = []
    for start, first in enumerate(said):
        if start and LEANS_BACK.search(first):
            continue
        end, left = start, most_words
        while end < len(said) and usable[end] and (left := left - len(words(said[end]))) >= 0:
            end += 1
        # It would announce a list that is cut off.
        end -= end > start and said[end - 1].endswith(":")
        if end > start:
            fit = max(fits[at] - LATER * (at - start) for at in range(start, end))
            used = len(words(" ".join(said[start:end]))) / max(most_words, 1)
            runs.append((fit + OPENING * (start == 0) + FULL * used, said[start:end]))
    if runs:
        return max(runs, key=lambda run: run[0])[1]
    gist = note.gist
    return [gist] if gist and len(words(gist)) <= most_words and allowed(gist) else []
