"""How fast a session is spoken, and how much of it is speech."""

from enum import StrEnum
from functools import lru_cache

from meditation.text import lines, words


class Pace(StrEnum):
    SLOW = "slow"
    STEADY = "steady"
    BRISK = "brisk"


class Guidance(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    FULL = "full"


SHORTEST_MINUTES, LONGEST_MINUTES = 3, 60
# While speaking. Every voice is tuned to these rates.
SPEAKING_WORDS_A_MINUTE = {Pace.SLOW: 135, Pace.STEADY: 150, Pace.BRISK: 170}
SENTENCE_GAP = {Pace.SLOW: 2.0, Pace.STEADY: 1.5, Pace.BRISK: 1.0}
# Over a whole ten-minute session, silence included.
SESSION_WORDS_A_MINUTE = {Guidance.LIGHT: 25, Guidance.MEDIUM: 45, Guidance.FULL: 70}
# Sits with one technique after which a listener is only reminded of it, and hears the fewest words.
EXPERIENCED_AFTER, EXPERIENCED_SAVING = 5, 0.1


def word_budget(minutes: int, guidance: Guidance, sits: int = 0) -> float:
    """Longer sits thin out; shorter ones are denser, since the instruction cannot shrink."""
    thinning: float = (10 / minutes) ** (0.55 if minutes > 10 else 0.2)
    thinning *= 1 - EXPERIENCED_SAVING * min(sits / EXPERIENCED_AFTER, 1)
    return SESSION_WORDS_A_MINUTE[guidance] * minutes * thinning


def seconds_for_words(count: int, pace: Pace) -> float:
    return count * 60 / SPEAKING_WORDS_A_MINUTE[pace]


def _as_words(sentence: str) -> int:
    """Each digit takes about as long to say as a word and a half."""
    return len(words(sentence)) + 3 * sum(map(str.isdigit, sentence)) // 2


@lru_cache(maxsize=8192)
def seconds_to_say(wording: str, pace: Pace) -> float:
    """An estimate, from the first word to the last, with the pauses between."""
    said = lines(wording)
    speech = sum(seconds_for_words(_as_words(line.text), pace) for line in said)
    return speech + sum(line.pause or SENTENCE_GAP[pace] for line in said[:-1])
