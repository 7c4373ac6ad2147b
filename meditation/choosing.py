"""Which of a passage's library wordings this listener should hear."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from meditation.checks.practice import Caution, heeds
from meditation.template import Passage, Wording
from meditation.text import lines, spoken

# A wording made for a situation is played only when the note is at least this close to it.
CLOSE_ENOUGH = 0.43
# How much closeness is given up to avoid a wording that was heard lately.
FRESHNESS = 0.1
# About as many wordings as the longest session has.
LATELY = 100


# One caution at a time, since listeners' sets of limits are too various to share an entry.
@lru_cache(maxsize=1 << 17)
def _heeds(wording: str, caution: Caution) -> bool:
    return heeds(spoken(wording), (caution,))


@dataclass(frozen=True)
class Listener:
    heard: Sequence[str] = ()
    """Keys of the wordings heard before, the most recent last."""
    closeness: Mapping[str, float] = field(default_factory=dict)
    """How near each wording's situation is to what the listener said, by the wording's key."""
    cautions: frozenset[Caution] = frozenset()
    sits: int = 0
    """Earlier sessions with this technique."""

    @cached_property
    def _recency(self) -> dict[str, int]:
        return {key: position for position, key in enumerate(self.heard, 1)}

    def last_heard(self, wording: Wording) -> int:
        return self._recency.get(wording.key, 0)

    def is_stale(self, wording: Wording) -> bool:
        return self.last_heard(wording) > max(len(self.heard) - LATELY, 0)

    def fit(self, wording: Wording) -> float:
        if wording.situation is None:
            return CLOSE_ENOUGH
        return self.closeness.get(wording.key, 0.0)

    def _may_say(self, text: str) -> bool:
        return all(_heeds(text, caution) for caution in self.cautions)

    def mended(self, passage: Passage) -> Passage | None:
        """The passage with a general wording that this listener may hear, if one can be had.

        As a last resort, wordings lose the sentences that break a caution.
        """
        general = [wording for wording in passage.wordings if not wording.situation]
        if any(self._may_say(wording.text) for wording in general):
            return passage
        cut = [Wording(text=text) for wording in general if (text := self._remains(wording.text))]
        return passage.model_copy(update={"wordings": (*passage.wordings, *cut)}) if cut else None

    def _remains(self, wording: str) -> str:
        kept = [line for line in lines(wording) if self._may_say(line.text)]
        return " ".join(
            f"{line.text} [pause {line.pause:g}s]" if line.pause and line != kept[-1] else line.text
            for line in kept
        )

    def rank(self, passage: Passage, used: Collection[str] = ()) -> list[Wording]:
        """Best first: unused in this session, then closest, then heard least recently."""
        if id(passage) not in self._ranked:
            self._ranked[id(passage)] = passage, self._allowed(passage)
        order = list(used)
        return sorted(self._ranked[id(passage)][1], key=lambda wording: order.count(wording.key))

    @cached_property
    def _ranked(self) -> dict[int, tuple[Passage, list[Wording]]]:
        """By identity, as hashing a passage is slow. Holding it stops its id from being reused."""
        return {}

    def _allowed(self, passage: Passage) -> list[Wording]:
        def preference(wording: Wording) -> tuple[float, int, bool]:
            heard = self.last_heard(wording)
            stale = FRESHNESS if heard and wording.situation else 0.0
            return stale - max(self.fit(wording), CLOSE_ENOUGH), heard, not wording.situation

        fitting = (w for w in passage.wordings if self.fit(w) >= CLOSE_ENOUGH)
        return sorted((w for w in fitting if self._may_say(w.text)), key=preference)
