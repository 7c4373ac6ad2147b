"""Library wordings for the places that the model did not fill."""

from collections.abc import Iterator, Sequence

from agents.alignment.lessons import Lessons
from agents.alignment.neighbours import Neighbours
from agents.alignment.rules import Rules
from agents.alignment.slot import Slot
from meditation.template import Goal, Technique
from meditation.text import sentences, spoken


def borrow(
    slot: Slot,
    others: Sequence[str],
    template: Goal | Technique,
    neighbours: Neighbours,
    lessons: Lessons,
    rules: Rules,
) -> None:
    """Fill it with the nearest wording that passes, or else with what passes of one."""

    def offered() -> Iterator[tuple[Goal | Technique, str]]:
        for source in neighbours.ranked():
            texts = neighbours.wordings(source, slot, template)
            yield from ((source, text) for text in map(lessons.corrected, texts) if text)

    def in_sentences() -> Iterator[tuple[Goal | Technique, str]]:
        return ((source, each) for source, text in offered() for each in sentences(spoken(text)))

    slot.text, slot.lender = "", None
    for offers in (offered, in_sentences):
        for source, text in offers():
            if not rules.on_borrowing(slot, text, others):
                slot.text, slot.lender = text, source
                return
