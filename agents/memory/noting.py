"""Everything in a text that is worth keeping: its lasting facts, and its other statements."""

from dataclasses import dataclass

from agents.encoder import Encoder
from agents.memory.facts import LEANS_ON_THE_REST, MOST_CHARACTERS, Fact, facts_in
from agents.memory.limits import limits_in
from agents.memory.painful import is_painful
from agents.memory.replacing import CHANGE, ENDED
from agents.memory.statements import statements
from agents.memory.typed import plain
from meditation.checks.finding import phrases
from meditation.text import words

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
        and STANDS_ALONE.search(plain(statement))
    ]
    hurts = bool(rest) and is_painful(text, encoder)
    remarks = [
        Fact(
            f"{statement[0].upper()}{statement[1:]}.",
            painful=hurts
            and (
                bool(LEANS_ON_THE_REST.search(plain(statement))) or is_painful(statement, encoder)
            ),
            lasts_days=REMARK_DAYS,
        )
        for statement in list(dict.fromkeys(rest))[:MOST_REMARKS]
    ]
    noted = [*map(Noted, facts), *(Noted(each, is_remark=True) for each in remarks)]
    return [each for each in noted if not limits_in(each.fact.text)]
