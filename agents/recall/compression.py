"""Cut what was found down to what a prompt has room for."""

import math
from collections.abc import Sequence

from agents.recall.entries import Found
from agents.recall.terms import PIECE, terms
from meditation.text import sentences

BYTES_A_TOKEN = 3.5
"""Fewer than English takes, so that the estimate errs on the safe side."""
SHARED_AMONG = 3


def tokens_in(text: str) -> int:
    """An estimate, since every model has its own tokenizer."""
    return math.ceil(len(text.encode(errors="replace")) / BYTES_A_TOKEN)


def compress(found: Sequence[Found], query: str, most_tokens: int) -> list[str]:
    """One text for each entry that fits, the best first, with nothing said twice.

    Sentences are kept whole, since half of one can say the opposite. An entry that is longer than
    its share keeps those that have most of the query's words.
    """
    wanted = set(terms(query))
    share = most_tokens // max(1, min(len(found), SHARED_AMONG))
    seen: set[str] = set()
    texts, left = [], most_tokens
    for each in found:
        fresh = {_plain(part): part for part in sentences(each.entry.text)}
        parts = [part for plain, part in fresh.items() if plain and plain not in seen]
        if kept := _choose(parts, wanted, share, left):
            seen.update(map(_plain, kept))
            texts.append(" ".join(kept))
            left -= tokens_in(texts[-1])
    return texts


def _plain(sentence: str) -> str:
    return " ".join(PIECE.findall(sentence.casefold()))


def _choose(parts: Sequence[str], wanted: set[str], share: int, left: int) -> list[str]:
    """The best sentence may run over the share. If there is no room for it, none will do."""

    def worth(at: int) -> tuple[int, int]:
        stems = set(terms(parts[at]))
        return len(stems & wanted), len(stems)

    kept: list[int] = []
    for at in sorted(range(len(parts)), key=worth, reverse=True):
        size = tokens_in(" ".join(parts[each] for each in [*kept, at]))
        if size <= (min(share, left) if kept else left):
            kept.append(at)
        elif not kept:
            break
    return [parts[at] for at in sorted(kept)]
