"""Wording as it is spoken: sentences, and the pauses written between them."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

PAUSE = re.compile(r"\[pause (\d+(?:\.\d+)?)s\]")
WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")
ENDING = re.compile(r"(?<=\w{3})(?:i?ness|ing|i?e[ds]|(?<!s)s|[ey])$")
SENTENCE_BREAK = re.compile(
    r"""(?<!\bDr\.)(?<!\bMr\.)(?<!\bMs\.)(?<!\bSt\.)(?<!\bMrs\.)(?<!\b[ap]\.m\.)(?<!\be\.g\.)
        (?:(?<=[.!?…])|(?<=[.!?…]["”’)]))\s | \n""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Line:
    """One sentence, and the pause asked for after it (None leaves that to the pace)."""

    text: str
    pause: float | None = None


def words(text: str) -> list[str]:
    return WORD.findall(text)


def sentences(text: str) -> list[str]:
    return [part for part in map(str.strip, SENTENCE_BREAK.split(text)) if part]


@lru_cache(maxsize=8192)
def lines(wording: str) -> tuple[Line, ...]:
    """Split library wording, where `[pause 5s]` may follow any sentence."""
    found: list[Line] = []
    for index, part in enumerate(PAUSE.split(wording)):
        if index % 2 == 0:
            found.extend(Line(sentence) for sentence in sentences(" ".join(part.split())))
        elif found:
            found[-1] = Line(found[-1].text, (found[-1].pause or 0) + float(part))
    return tuple(found)


def spoken(wording: str) -> str:
    return " ".join(line.text for line in lines(wording))


@lru_cache(maxsize=8192)
def count_words(wording: str) -> int:
    return len(words(spoken(wording)))


def stem(word: str) -> str:
    """Enough to match "worries" with "worried" and "mum's" with "mum"."""
    return ENDING.sub("", word.lower().replace("’", "'").removesuffix("'s"))


def slug_of(name: str) -> str:
    """An id for a name, with room for a suffix. Empty if it has no Latin letter or digit."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.lower()))[:50].rstrip("-")
