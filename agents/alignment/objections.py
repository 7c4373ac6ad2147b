"""The phrases that an expert objected to, in an edit or in a comment."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import groupby, pairwise

from meditation.checks.passage import FILLER
from meditation.library import Library
from meditation.text import spoken, stem, words

Phrase = tuple[str, ...]

LONGEST_PHRASE = 8
# Shares of the library's wordings that use a phrase.
UNCOMMON, UNAVOIDABLE = 0.002, 0.2
QUOTED = re.compile(r"[\"“]([^\"“”]{1,80})[\"”]|(?<!\w)['‘](\w.{0,78}?)['’](?!\w)")
AGAINST = re.compile(
    r"\b(?:never|not|no|dont|\w+n['’]t|avoid\w*|drop|cut|remove|delete|lose|stop|ban\w*|dislike"
    r"|hate|overus\w+|too (?:much|many)|instead of|rather than|replace|change|swap|without)\b",
    re.IGNORECASE,
)
IN_FAVOUR = re.compile(
    r"\b(?:prefer|keep|love|always say|(?:\w+n['’]t|not|never) (?:forget|drop|cut|remove|lose))\b"
    r"|(?:[,:]|\bbut)\s*(?:(?:just|please|instead) )?(?:say|use|try|write)\b",
    re.IGNORECASE,
)
AND_ALSO = re.compile(r"[\s,/]*(?:and|or|nor)?\s*")
FAULTED = re.compile(
    r"\s*(?:(?:is|are|sounds?|feels?) (?:too|an? clich|clich|jargon|overused|banned|wrong"
    r"|not (?:ok|allowed|our|right))|(?:should|must) (?:go|not|never)|has to go)",
    re.IGNORECASE,
)
EVERYWHERE = re.compile(r"\b(?:never|ever|anywhere|everywhere|always|ban\w*)\b", re.IGNORECASE)


@lru_cache(maxsize=65536)
def _root(word: str) -> str:
    """One pass of `stem` leaves "journeys" and "journey" apart."""
    while (shorter := stem(word)) != word:
        word = shorter
    return word


SMALL_WORDS = frozenset(map(_root, [*FILLER, *words("your its their may might let those these")]))


def phrase_of(text: str) -> Phrase:
    return tuple(map(_root, words(text)))


def phrases_in(text: str) -> set[Phrase]:
    roots = phrase_of(spoken(text))
    sizes = range(1, LONGEST_PHRASE + 1)
    return {roots[at : at + size] for size in sizes for at in range(len(roots) - size + 1)}


class Usage:
    """How much of the library uses a phrase."""

    def __init__(self, library: Library) -> None:
        passages = [passage for each in library.templates() for passage in each.passages]
        said = [phrase_of(spoken(each.text)) for passage in passages for each in passage.wordings]
        self._count = max(len(said), 1)
        self._short: Counter[Phrase] = Counter(
            phrase for roots in said for phrase in {*zip(roots), *pairwise(roots)}
        )

    def share(self, phrase: Phrase) -> float:
        """That of its rarest pair of words. One use is forgiven: it may be the one corrected."""
        parts: list[Phrase] = list(pairwise(phrase)) or [phrase]
        return max(min(self._short[part] for part in parts) - 1, 0) / self._count


def changed(before: str, after: str, usage: Usage) -> Iterator[str]:
    """The uncommon phrases of `before` that an edit took out. A long cut singles out none."""
    old, new = words(spoken(before)), phrase_of(spoken(after))
    matcher = SequenceMatcher(None, list(map(_root, old)), new, autojunk=False)
    for action, start, end, _, _ in matcher.get_opcodes():
        if action == "equal" or end - start > LONGEST_PHRASE:
            continue
        runs = groupby(
            old[start:end], lambda word: _root(word) in SMALL_WORDS or _root(word) in new
        )
        for run in (list(run) for is_kept, run in runs if not is_kept):
            rare = [word for word in run if usage.share(phrase_of(word)) <= UNCOMMON]
            if rare:
                yield from rare
            elif len(run) > 1 and not usage.share(phrase_of(" ".join(run))):
                yield " ".join(run)


def quoted_against(comment: str) -> Iterator[str]:
    """In `Say "notice", not "observe"`, only the second."""
    end, is_against = 0, False
    for match in QUOTED.finditer(comment):
        lead = comment[end : match.start()]
        if not (end and AND_ALSO.fullmatch(lead)):
            clause = re.split(r"[.!?;\n]", lead)[-1]
            against, in_favour = (
                max((found.end() for found in cue.finditer(clause)), default=0)
                for cue in (AGAINST, IN_FAVOUR)
            )
            is_against = against > in_favour
        end = match.end()
        if is_against or FAULTED.match(comment, end):
            yield (match[1] or match[2]).strip(" .,!?")
