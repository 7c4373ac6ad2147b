"""What experts' corrections teach: notes for a prompt, and rules that code enforces."""

import math
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

from agents.alignment import objections
from agents.alignment.commission import Commission, Correction
from agents.alignment.objections import Phrase, Usage, phrase_of, phrases_in
from agents.encoder import Encoder, Vectors
from meditation.library import Library
from meditation.template import Role
from meditation.text import Line, lines, words

# Only so many are embedded: the newest, and those that share the most words with the brief.
NEWEST, MOST_ALIKE = 40, 120
SAME_ROLE, SAME_TEMPLATE = 0.15, 0.3
LONGEST_CHAIN = 20


class Lessons:
    def __init__(
        self,
        corrections: Sequence[Correction],
        commission: Commission,
        library: Library,
        encoder: Encoder,
        topic: Vectors,
    ) -> None:
        self._corrections, self._template = corrections, commission.id
        self._rewritten: dict[str, tuple[tuple[Line, ...], int]] = {}
        self._struck: dict[Phrase, tuple[str, int]] = {}
        self._banned: dict[Phrase, tuple[str, int]] = {}
        self.used: set[int] = set()
        """The places of the corrections that were retrieved or applied."""
        brief = f"{commission.name}. {commission.brief}"
        usage = Usage(library) if corrections else None
        for index, correction in enumerate(corrections):
            assert usage
            if correction.is_edit:
                self._learn_sentences(correction, index)
                self._learn_phrases(correction, index, usage)
            self._learn_comment(correction, index, usage)
        # To take "ward" out of one wording is not to keep it from a brief about nurses.
        for phrase in phrases_in(brief) & self._struck.keys():
            del self._struck[phrase]
        shortlist = self._shortlist(brief)
        near = encoder.embed([_text_of(corrections[index]) for index in shortlist]) @ topic
        self._closeness = dict(zip(shortlist, near.tolist(), strict=True))

    def nearest(self, role: Role | None, count: int) -> list[Correction]:
        def relevance(index: int) -> tuple[float, int]:
            each = self._corrections[index]
            bonus = SAME_ROLE * (each.role in (role, None))
            bonus += SAME_TEMPLATE * (each.template == self._template)
            return self._closeness[index] + bonus, index

        chosen = sorted(sorted(self._closeness, key=relevance)[-count:])
        self.used.update(chosen)
        return [self._corrections[index] for index in chosen]

    def corrected(self, wording: str) -> str:
        """With the experts' version of each sentence. It is empty if they deleted them all."""
        said = [new for line in lines(wording) for new in self._versions(line, ())]
        if tuple(said) == lines(wording):
            return wording
        return " ".join(
            line.text + (f" [pause {line.pause:g}s]" if line.pause else "")
            for line in {line.text: line for line in said}.values()
        )

    def objections_to(self, text: str) -> list[str]:
        """The phrases in it that an expert does not want, as the expert wrote them."""
        found = [
            known[phrase]
            for phrase in sorted(phrases_in(text))
            for known in (self._banned, self._struck)
            if phrase in known
        ]
        self.used.update(index for _, index in found)
        return list(dict.fromkeys(phrase for phrase, _ in found))

    def _versions(self, line: Line, seen: tuple[str, ...]) -> list[Line]:
        key = _key(line)
        if key not in self._rewritten or key in seen or len(seen) > LONGEST_CHAIN:
            return [line]
        replacements, index = self._rewritten[key]
        self.used.add(index)
        found = [new for each in replacements for new in self._versions(each, (*seen, key))]
        return [*found[:-1], *(Line(last.text, line.pause) for last in found[-1:])]

    def _learn_sentences(self, correction: Correction, index: int) -> None:
        before, after = lines(correction.before), lines(correction.after)
        old, new = ([line.text for line in each] for each in (before, after))
        # The newest edit wins, so one that brings a sentence back undoes its removal.
        for line in after:
            if line.text not in old:
                self._rewritten.pop(_key(line), None)
        for _, start, end, first, last in SequenceMatcher(None, old, new, False).get_opcodes():
            gone = [line for line in before[start:end] if line.text not in new]
            come = [line for line in after[first:last] if line.text not in old]
            for line, heirs in zip(gone, _heirs(gone, come), strict=True):
                # Whoever deletes a wording that starts "Welcome." has nothing against the word.
                if heirs or len(before) == 1 or len(words(line.text)) > 1:
                    self._rewritten[_key(line)] = heirs, index

    def _learn_phrases(self, correction: Correction, index: int, usage: Usage) -> None:
        for phrase in objections.changed(correction.after, correction.before, usage):
            self._struck.pop(phrase_of(phrase), None)
        if correction.after:
            for phrase in objections.changed(correction.before, correction.after, usage):
                self._struck[phrase_of(phrase)] = phrase, index

    def _learn_comment(self, correction: Correction, index: int, usage: Usage) -> None:
        """`Don't say "breath" here` is about one template. `Never say "breath"` is about all."""
        is_general = correction.template in ("", self._template) or objections.EVERYWHERE.search(
            correction.comment
        )
        most = objections.UNAVOIDABLE if is_general else objections.UNCOMMON
        for phrase in objections.quoted_against(correction.comment):
            if (roots := phrase_of(phrase)) and usage.share(roots) <= most:
                self._banned[roots] = phrase, index

    def _shortlist(self, brief: str) -> list[int]:
        wanted = set(phrase_of(brief)) - objections.SMALL_WORDS
        shared = {
            index: wanted.intersection(phrase_of(_text_of(each)))
            for index, each in enumerate(self._corrections)
            if each.is_edit or each.comment
        }
        uses = Counter(root for roots in shared.values() for root in roots)

        def likeness(index: int) -> tuple[bool, float, int]:
            weight = sum(math.log(1 + len(shared) / uses[root]) for root in shared[index])
            return self._corrections[index].template == self._template, weight, index

        return sorted({*list(shared)[-NEWEST:], *sorted(shared, key=likeness)[-MOST_ALIKE:]})


def _key(line: Line) -> str:
    return " ".join(words(line.text)).lower().replace("’", "'")


def _text_of(correction: Correction) -> str:
    return f"{correction.comment} {correction.after or correction.before}"[:500]


def _heirs(gone: list[Line], come: list[Line]) -> list[tuple[Line, ...]]:
    """For each old sentence, the new ones that took its place."""
    old = [set(phrase_of(line.text)) - objections.SMALL_WORDS for line in gone]

    def forebear(place: int) -> int:
        """The one that shares the most words with it or, of equals, stood nearest its place."""
        roots = set(phrase_of(come[place].text))
        return max(range(len(gone)), key=lambda at: (len(roots & old[at]), -abs(at - place)))

    return [
        tuple(line for place, line in enumerate(come) if forebear(place) == at)
        for at in range(len(gone))
    ]
