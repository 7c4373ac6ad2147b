"""What a conversation hands to the Personalization agent, and what of a text may be spoken."""

from collections.abc import Collection, Sequence

from agents.encoder import Encoder
from agents.memory.limits import limits_in
from agents.memory.noting import without_the_outdated
from agents.memory.painful import TIED_TO_A_HURT, is_painful
from agents.memory.topics import topic_of
from agents.memory.typed import plain
from agents.reflection.intents import Intent, intent_of, question_in
from agents.reflection.lines import as_a_wish, clause_of, topic_in
from meditation.checks.practice import Caution, heeds
from meditation.template import Frozen
from meditation.text import sentences

# Each costs the encoder about 10 ms. A longer text gives its first and last.
MOST_SENTENCES, MOST_IN_A_MESSAGE, MOST_MESSAGES = 16, 6, 6
NOT_ABOUT_THEM = frozenset(Intent) - {
    Intent.SHARE,
    Intent.QUESTION,
    Intent.BEGIN,
    Intent.KEEP_TALKING,
}


class ReflectionBrief(Frozen):
    """Every word is the user's own, and none is painful or breaks a limit of theirs."""

    situation: str = ""
    need: str = ""
    """Their answer when asked what they would like."""
    clause: str | None = None
    """One thing that they said, turned to the second person."""
    topic: str | None = None

    @property
    def said(self) -> str:
        return f"{self.situation} {self.need}".strip()


def _first_and_last(items: Sequence[str], most: int) -> list[str]:
    return [*items[: most // 2], *items[most // 2 :][-most // 2 :]]


def speakable(text: str, cautions: Collection[Caution], encoder: Encoder | None) -> list[str]:
    """Without an encoder, half of what is painful would be missed, so nothing is given."""
    parts = _first_and_last(sentences(text), MOST_SENTENCES)
    if encoder is None:
        return []
    kept = [each for each in parts if not is_painful(each, encoder)]
    if len(kept) < len(parts) or is_painful(text, None):
        # "I visit her every Sunday" gives away what was said of her.
        kept = [each for each in kept if not TIED_TO_A_HURT.search(plain(each))]
    return [each for each in kept if heeds(each, cautions)]


def about_them(text: str) -> str:
    """A message without its small talk, its limits, and questions that are not about their life."""
    if intent_of(text) in NOT_ABOUT_THEM:
        return ""

    def tells(sentence: str) -> bool:
        if question_in(sentence):
            return topic_of(sentence) is not None
        return intent_of(sentence) == Intent.SHARE and not limits_in(sentence)

    return " ".join(filter(tells, _first_and_last(sentences(text), MOST_IN_A_MESSAGE)))


def brief_from(
    situation: Sequence[str], need: str, cautions: Collection[Caution], encoder: Encoder | None
) -> ReflectionBrief:
    texts = without_the_outdated([*_first_and_last(situation, MOST_MESSAGES), as_a_wish(need)])
    *before, last = (each if each[-1:] in ".!?…" else f"{each}." for each in texts)
    # Together, since one message can make another painful.
    kept = speakable(" ".join([*before, last]), cautions, encoder)
    told, wanted = (
        " ".join(s for s in kept if (s in last) == is_need) for is_need in (False, True)
    )
    both = f"{told} {wanted}"
    return ReflectionBrief(
        situation=told,
        need=wanted,
        clause=clause_of(both, cautions),
        topic=topic_in(both, cautions),
    )
