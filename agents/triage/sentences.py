"""Cut a message into sentences, each as it was written and as triage reads it."""

import re
from dataclasses import dataclass

from agents.triage.spelling import normalise

# A full stop between single letters is a word spelled out, not the end of a sentence.
BREAK = re.compile(r"(?<=[^\s.]{2}[.!?])\s+|(?<=[.!?]{2})\s+|(?<=[。！？])|\n\s*\n\s*")
# The natural answer to "please park first", which the classifier would take for "not ... any more".
NOT_DRIVING = re.compile(r"\bnot driving any ?more\b", re.IGNORECASE)


@dataclass(frozen=True)
class Sentence:
    written: str
    plain: str


def sentences(text: str) -> list[Sentence]:
    parts = (part.strip() for part in BREAK.split(text))
    return [
        Sentence(part, plain)
        for part in parts
        if part and (plain := normalise(NOT_DRIVING.sub("parked", part)))
    ]
