"""What a conversation hands to the Personalization agent, and what of a text may be spoken."""

from collections.abc import Collection, Sequence

from agents.encoder import Encoder
from agents.memory.facts import LEANS_ON_THE_REST
from agents.memory.painful import is_painful
from agents.memory.typed import plain
from agents.reflection.intents import Intent, intent_of, question_in
from agents.reflection.lines import as_a_wish, clause_of, topic_in
from meditation.checks.practice import Caution, heeds
from meditation.template import Frozen
from meditation.text import sentences

# Each costs the encoder about 10 ms. A longer text gives its first and last.
MOST_SENTENCES = 16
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


def speakable(text: str, cautions: Collection[Caution], encoder: Encoder | None) -> list[str]:
    """Without an encoder, half of what is painful would be missed, so nothing is given."""
    parts, half = sentences(text), MOST_SENTENCES // 2
    parts = parts[:half] + parts[half:][-half:]
    if encoder is None:
        return []
    kept = [each for each in parts if not is_painful(each, encoder)]
    if len(kept) < len(parts) or is_painful(text, None):
        # "I visit her every Sunday" gives away what was said of her.
        kept = [each for each in kept if not LEANS_ON_THE_REST.search(plain(each))]
    return [each for each in kept if heeds(each, cautions)]


def about_them(text: str) -> str:
    """A message without its questions, its small talk and its readiness to begin."""
    if intent_of(text) in NOT_ABOUT_THEM:
        return ""
    telling = (each for each in sentences(text) if not question_in(each))
    return " ".join(each for each in telling if intent_of(each) == Intent.SHARE)


def brief_from(
    situation: Sequence[str], need: str, cautions: Collection[Caution], encoder: Encoder | None
) -> ReflectionBrief:
    def fit(texts: Sequence[str]) -> str:
        ended = (each if each[-1] in ".!?…" else f"{each}." for each in texts if each)
        return " ".join(speakable(" ".join(ended), cautions, encoder))

    told, wanted = fit(situation), fit([as_a_wish(need)])
    both = f"{told} {wanted}"
    return ReflectionBrief(
        situation=told,
        need=wanted,
        clause=clause_of(both, cautions),
        topic=topic_in(both, cautions),
    )
