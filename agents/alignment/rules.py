"""The code checks of both critics."""

import re
from collections.abc import Iterable, Iterator, Sequence

from pydantic import ValidationError

import prompts
from agents.alignment.commission import Commission, Critic, Remark
from agents.alignment.lessons import Lessons
from agents.alignment.slot import Slot
from agents.encoder import Encoder
from agents.vetting import Vetting
from meditation.checks import safety
from meditation.checks.finding import Finding
from meditation.checks.output import check_script
from meditation.checks.pairings import check_pairings
from meditation.checks.passage import ASIDE, FAMILIAR, FIRST_PERSON, SAME_SENTENCE, alike
from meditation.checks.practice import CAUTIONS, cautions_for, check_technique
from meditation.checks.speech import check_speech
from meditation.checks.templates import check_passage
from meditation.library import Library
from meditation.template import Goal, Role, Technique, Wording
from meditation.text import count_words, sentences, spoken, stem, words

SAFETY_RULES = frozenset(
    {rule.name for rule in safety.RULES}
    | set(CAUTIONS) - {"steering"}
    | {"controls-the-breath", "breath-without-another-anchor", "no-choice"}
)
FEWEST_WORDS, FEWEST_ON_A_CARD = 8, 4
LONGEST_CARD = 300
SAME_WORDING = 0.7
# A shorter sentence, such as "Welcome.", may be said twice.
OWN_SENTENCE_WORDS = 6
CHOICE = re.compile(
    r"\b(?:can|may|free to|fine)\b.*\b(?:move|stop|shift\w*|change position)\b", re.I
)
OF_THE_PROMPT = re.compile(r"\b(?:listeners?|wordings?|passages?|teachers?)\b|^\w+:", re.I)


def remark(found: Finding, passage: str | None, reason: str = "") -> Remark:
    by: Critic = "safety-critic" if found.rule in SAFETY_RULES else "curriculum-critic"
    return Remark(
        by=by,
        source="rules",
        passage=passage,
        rule=found.rule,
        severity=found.severity,
        text=found.text,
        reason=reason or prompts.read("alignment/reasons.yaml").get(found.rule, ""),
    )


class Rules:
    def __init__(
        self,
        template: Goal | Technique,
        commission: Commission,
        lessons: Lessons,
        library: Library,
        encoder: Encoder,
    ) -> None:
        self._template, self._lessons, self._vetting = template, lessons, Vetting(encoder)
        self._technique = template if isinstance(template, Technique) else None
        self.cautions = cautions_for(
            template if isinstance(template, Goal) else None, self._technique
        )
        told = words(f"{commission.name} {commission.brief}")
        self._vocabulary = library.vocabulary | set(map(stem, told))
        details = prompts.read("alignment/drafter.yaml")["small"]["details"]
        self._foreign = set(map(stem, details)) - set(map(stem, told))
        self.advice = [
            prompts.read("alignment/reasons.yaml")[each] for each in sorted(self.cautions)
        ]
        """The cautions, as a model is told them."""

    def on_borrowing(self, slot: Slot, text: str, others: Sequence[str]) -> list[Remark]:
        """As for a teacher's words. `others` are those that it must not repeat."""
        found = [*self._as_a_teachers(slot, text), *repeats(spoken(text), others)]
        return self._remarks(slot, text, found)

    def on_writing(
        self, slot: Slot, text: str, others: Sequence[str], seen: Sequence[str]
    ) -> list[Remark]:
        """A model is allowed less than a teacher, and its words are vetted as well."""
        said = sentences(spoken(text))
        found = [*self._vetting.check(said)] if said else []
        for sentence in said:
            found += safety.check_safety(sentence)
            found += check_pairings(sentence)
            found += check_speech(sentence)
            found += check_technique(sentence, self._technique)
        found += self._as_a_teachers(slot, text) if said else []
        found += self._of_the_craft(slot, spoken(text))
        found += repeats(spoken(text), others)
        own = " ".join(
            each for each in said if each not in prompts.read("alignment/skeleton.yaml")["choices"]
        )
        found += repeats(own, seen)
        return self._remarks(slot, text, found)

    def _remarks(self, slot: Slot, text: str, findings: Iterable[Finding]) -> list[Remark]:
        passage = slot.passage.id if slot.passage else None
        first: dict[tuple[str, str], Finding] = {}
        for found in findings:
            first.setdefault((found.rule, found.text), found)
        reason = prompts.read("alignment/reasons.yaml")["expert-objected"]
        return [
            remark(Finding("expert-objected", "error", text), passage, reason.format(phrase))
            for phrase in self._lessons.objections_to(text)
        ] + [remark(found, passage) for found in first.values()]

    def _as_a_teachers(self, slot: Slot, text: str) -> Iterator[Finding]:
        if not slot.passage:
            yield from check_script(text, self.cautions)
            if len(text) > LONGEST_CARD:
                yield Finding("over-budget", "error", text)
            return
        try:
            alone = slot.passage.model_copy(update={"wordings": (Wording(text=text),)})
        except ValidationError:
            yield Finding("nonsense", "error", text)
            return
        # Only the first must suit a listener who rules out the breath, closed eyes or imagery.
        excused = {"one-variant", "no-wording-for-every-listener" if slot.place else ""}
        yield from (f for f in check_passage(alone, self._template) if f.rule not in excused)

    def _of_the_craft(self, slot: Slot, text: str) -> Iterator[Finding]:
        stems = [stem(word) for word in words(text)]
        familiar = sum(each in self._vocabulary for each in stems)
        errors = {
            "too-short": len(stems) < (FEWEST_WORDS if slot.passage else FEWEST_ON_A_CARD),
            "over-budget": count_words(text) > slot.words,
            "nonsense": familiar < FAMILIAR * len(stems) or len(set(stems)) < len(stems) / 2,
            "out-of-role": ASIDE.search(text) or OF_THE_PROMPT.search(text),
            "off-the-subject": self._foreign.intersection(stems),
            "first-person": FIRST_PERSON.search(text),
            "no-choice": slot.part == Role.SETTLE and not CHOICE.search(text),
        }
        return (Finding(rule, "error", text) for rule, broken in errors.items() if broken)


def repeats(text: str, others: Sequence[str]) -> Iterator[Finding]:
    """A session never says a sentence twice, so a wording that shares one may go unheard."""
    others = [spoken(other) for other in others]
    said = [sentence for other in others for sentence in sentences(other)]
    for sentence in sentences(text):
        is_long = len(words(sentence)) >= OWN_SENTENCE_WORDS
        if is_long and any(_is_like(sentence, other, SAME_SENTENCE) for other in said):
            yield Finding("repeats", "error", sentence)
            return
        said.append(sentence)
    if any(_is_like(text, other, SAME_WORDING) for other in others):
        yield Finding("repeats", "error", text)


def _is_like(first: str, second: str, least: float) -> bool:
    one, other = set(first.lower().split()), set(second.lower().split())
    # Most pairs share few words, and can skip the slow comparison.
    return 3 * len(one & other) >= len(one) and alike(first, second) >= least
