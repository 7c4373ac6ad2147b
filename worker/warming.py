"""Speak the library into the cache before anyone asks for it."""

import math
from collections.abc import Iterable, Iterator

from backend.voices import Voice
from meditation.library import Library
from meditation.pace import Pace
from meditation.template import Passage, Role
from meditation.text import lines
from worker.studio import Studio

OPENING = (Role.WELCOME, Role.SETTLE)


def _sentences(passages: Iterable[Passage]) -> list[str]:
    """Every passage's first wording comes first, since a new listener hears those."""
    numbered = [pair for passage in passages for pair in enumerate(passage.wordings)]
    ordered = sorted(numbered, key=lambda pair: pair[0])
    return [line.text for _, wording in ordered for line in lines(wording.text)]


def openings(library: Library) -> list[str]:
    """Grounding leads, because whoever asks for it should wait least."""
    goals = sorted(library.goals.values(), key=lambda goal: not goal.outward)
    return _sentences(p for goal in goals for p in goal.passages if p.role in OPENING)


def everything(library: Library) -> list[str]:
    rest = _sentences(passage for each in library.by_id.values() for passage in each.passages)
    return list(dict.fromkeys([*openings(library), *rest]))


def warm(studio: Studio, sentences: Iterable[str], voice: Voice, pace: Pace) -> Iterator[str]:
    """Yields after each sentence, so that the caller can show progress or give way."""
    for text in sentences:
        studio.library_clip(text, voice, pace, due=math.inf)
        yield text
