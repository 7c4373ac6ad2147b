"""Everything in a text that is worth keeping: its lasting facts, and its other statements."""

from collections.abc import Sequence
from dataclasses import dataclass

from agents.encoder import Encoder
from agents.memory.facts import MOST_CHARACTERS, Fact, facts_in
from agents.memory.limits import limits_in
from agents.memory.painful import TIED_TO_A_HURT, is_painful
from agents.memory.replacing import CHANGE, ENDED, replaced
from agents.memory.statements import statements
from agents.memory.typed import plain
from meditation.checks.finding import phrases
from meditation.text import sentences, words

FEWEST_WORDS, MOST_REMARKS, REMARK_DAYS = 4, 4, 3
# "To feel less tense" means nothing without the question that it answered.
STANDS_ALONE = phrases(r"i(?! (?:suppose|guess))|my|we|our|is|are|was|were|has|keeps|^\w+ing")


@dataclass(frozen=True)
class Noted:
    fact: Fact
    is_remark: bool = False
    """It says how things were that day, and may be asked for later."""

    @property
    def may_replace_a_fact(self) -> bool:
        """A passing remark on a test must not undo the fact that it is on Friday."""
        said = plain(self.fact.text)
        return not self.is_remark or bool(ENDED.search(said) or CHANGE.search(said))


def without_the_outdated(texts: Sequence[str]) -> list[str]:
    """Each text, less the sentences whose facts a later text corrects or cancels."""
    later: list[Fact] = []
    kept = []
    for text in reversed(texts):
        standing = []
        for sentence in sentences(text):
            facts = facts_in(sentence, None)
            if not facts or not any(replaced(each, facts, None) for each in later):
                standing.append(sentence)
        kept.append(" ".join(standing))
        remarks = (Noted(Fact(statement), is_remark=True) for statement, _ in statements(text))
        later += [
            *facts_in(text, None),
            *(each.fact for each in remarks if each.may_replace_a_fact),
        ]
    return kept[::-1]


def notes_on(text: str, encoder: Encoder) -> list[Noted]:
    """A limit is kept in the profile, and a copy here would outlive its being lifted."""
    facts = facts_in(text, encoder)
    covered = " ".join(plain(fact.text) for fact in facts)
    rest = [
        statement
        for statement, _ in statements(text)
        if len(words(statement)) >= FEWEST_WORDS
        and len(statement) < MOST_CHARACTERS
        and plain(statement) not in covered
        and any(each.search(plain(statement)) for each in (STANDS_ALONE, ENDED))
    ]
    hurts = bool(rest) and is_painful(text, encoder)
    remarks = [
        Fact(
            f"{statement[0].upper()}{statement[1:]}.",
            painful=hurts
            and (bool(TIED_TO_A_HURT.search(plain(statement))) or is_painful(statement, encoder)),
            lasts_days=REMARK_DAYS,
        )
        for statement in list(dict.fromkeys(rest))[:MOST_REMARKS]
    ]
    noted = [*map(Noted, facts), *(Noted(each, is_remark=True) for each in remarks)]
    return [each for each in noted if not limits_in(each.fact.text)]
