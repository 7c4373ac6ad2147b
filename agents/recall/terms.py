"""The words of a text that are worth matching, as stems."""

import re
import unicodedata

import Stemmer
from bm25s.stopwords import STOPWORDS_EN_PLUS

STOP_WORDS = frozenset(STOPWORDS_EN_PLUS)
# Splitting at apostrophes leaves "don" and "t", both of which are stop words.
PIECE = re.compile(r"[^\W_]+")


def terms(text: str, ignoring: frozenset[str] = STOP_WORDS) -> list[str]:
    pieces = PIECE.findall(unicodedata.normalize("NFKC", text).casefold())
    # A shared stemmer is not safe across threads, and its cache would keep a user's words.
    stemmer = Stemmer.Stemmer("english", 0)
    return list(stemmer.stemWords([piece for piece in pieces if piece not in ignoring]))


def encodable(text: str) -> str:
    """JSON can carry half of a surrogate pair, which the tokenizer refuses."""
    return text.encode(errors="replace").decode()
