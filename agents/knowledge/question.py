"""What in a message can be looked up, and how far it leans on what came before."""

import re
from dataclasses import dataclass

from agents.recall.terms import encodable, terms
from meditation.checks.terms import MEDICINE
from meditation.library import starter_library
from meditation.text import sentences, words

# The encoder's time grows with the text, and a long message tends to end on its question.
MOST_CHARACTERS, MOST_CONTEXT_CHARACTERS = 240, 120
NAMES_A_MEDICINE = re.compile(rf"\b{MEDICINE}\b", re.IGNORECASE)
POINTS_BACK = re.compile(r"\b(?:it|that|this|them|those|these)\b", re.IGNORECASE)
NO_SUBJECT = frozenset(
    terms(
        "help helpful work point purpose mean explain say tell tips advice example normal okay ok"
        " good bad useful matter happen stop try start use get go would could please really exactly"
        " actually supposed meant else way one thing bit little know understand allowed"
        " want find give"
    )
)


@dataclass(frozen=True)
class Question:
    text: str
    context: str
    """Empty unless the text needs it."""
    has_subject: bool
    """False for "why does that help?" after a context, which then says what it is about."""


def read_question(message: str, context: str) -> Question:
    text = _answerable(message, MOST_CHARACTERS)
    before = _answerable(_spelled_out(context), MOST_CONTEXT_CHARACTERS)
    if not set(terms(text)) - NO_SUBJECT and context.strip():
        return Question(text, before, has_subject=False)
    return Question(text, before if POINTS_BACK.search(text) else "", has_subject=True)


def _spelled_out(context: str) -> str:
    """By themselves, "Gone" and "Rest" read as everyday words."""
    for technique in starter_library().techniques.values():
        if context.strip().casefold() in (technique.id, technique.name.casefold()):
            return f"the {technique.name} technique"
    return context


def _answerable(text: str, most: int) -> str:
    """No note is about a medicine, and a note on sleep must not pass for an answer about one."""
    parts = sentences(encodable(text[-10 * most :]))
    kept = " ".join(part for part in parts if words(part) and not NAMES_A_MEDICINE.search(part))
    return kept[-most:]
