"""The drafter: what it is asked for one wording, and how its answer is read."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

import prompts
from agents.alignment.commission import Commission, Remark
from agents.alignment.lessons import Lessons
from agents.alignment.neighbours import Neighbours, point_of
from agents.alignment.notes import NOTES, notes_of
from agents.alignment.rules import Rules
from agents.alignment.skeleton import Part, Slot
from agents.encoder import Encoder, Vectors
from agents.models.crew import Assignment
from agents.models.endpoint import Budget
from agents.quoting import plain, quote
from agents.retrieval import EVERY_TECHNIQUE, ConceptIndex
from meditation.checks.practice import check_cautions
from meditation.library import Library
from meditation.template import Concept, Goal, Role, Technique
from meditation.text import sentences, spoken, words
from prompts import Persona

BRIEF_CHARACTERS = {"small": 320, "large": 4000}
EXAMPLES = {"small": 3, "large": 6}
EXAMPLE_CHARACTERS = 400
TEMPERATURE = 0.6
# A reasoning model spends tokens before it answers.
LARGE_TOKENS, TOKENS_A_WORD = 1000, 1.3
CONCEPTS = 4
MOST_REPAIRS = 2
LONGEST_ANSWER = 1500
THINKING = re.compile(r"<think>.*</think>", re.DOTALL)

Lesson = tuple[str, str]


@lru_cache(maxsize=1)
def _index(encoder: Encoder, concepts: tuple[Concept, ...]) -> ConceptIndex:
    """Chroma keeps every collection until the process ends."""
    return ConceptIndex(encoder, concepts)


def retrieve(
    topic: Vectors, commission: Commission, rules: Rules, library: Library, encoder: Encoder
) -> list[Concept]:
    if not library.concepts:
        return []
    technique = commission.id if commission.kind == "technique" else EVERY_TECHNIQUE
    found = _index(encoder, library.concepts).search(topic, technique, 3 * CONCEPTS)
    return [each for each in found if not any(check_cautions(each.gist, rules.cautions))][:CONCEPTS]


class Drafter:
    def __init__(
        self,
        commission: Commission,
        template: Goal | Technique,
        concepts: Sequence[Concept],
        neighbours: Neighbours,
        lessons: Lessons,
        rules: Rules,
        encoder: Encoder,
        budget: Budget,
    ) -> None:
        self._template, self._concepts, self._neighbours = template, concepts, neighbours
        self._lessons, self._rules, self._encoder, self._budget = lessons, rules, encoder, budget
        self._prompt = prompts.read("alignment/drafter.yaml")
        about = f"{commission.start.summary} " if commission.start else ""
        self.brief = quote(about + commission.brief, BRIEF_CHARACTERS[budget], encoder)
        self._examples: dict[Part, list[Lesson]] = {}
        self._ideas = 0
        self.shown: dict[str, str] = {}
        """The wordings given as examples, each with its template's id."""

    def assignment(
        self, slot: Slot, siblings: Sequence[str], faults: Sequence[Remark]
    ) -> Assignment:
        role = slot.passage.role if slot.passage else None
        reasons = prompts.read("alignment/reasons.yaml")
        corrections = self._lessons.nearest(role, NOTES[self._budget])
        repairs = dict.fromkeys(plain(each.reason) for each in faults if each.reason)
        request = self._render(
            self._template,
            self.brief,
            plain(slot.point) or self._prompt[slot.part],
            idea=self._idea(slot),
            words=slot.words,
            notes=notes_of(corrections, self._budget, self._encoder),
            cautions=[reasons[each] for each in sorted(self._rules.cautions)],
            concepts=[plain(each.text) for each in self._concepts],
            siblings=[plain(spoken(each)) for each in siblings],
            refused=plain(slot.text),
            repairs=list(repairs)[:MOST_REPAIRS],
        )
        if slot.part not in self._examples:
            self._examples[slot.part] = self._examples_for(slot)
        return Assignment(
            Persona(**self._prompt[self._budget]),
            request,
            self._prompt["expected"],
            LARGE_TOKENS if self._budget == "large" else round(slot.words * TOKENS_A_WORD),
            TEMPERATURE,
            self._examples[slot.part],
        )

    def _idea(self, slot: Slot) -> str:
        """Each concept in turn, so that wordings of the same passage differ."""
        if slot.part not in (Role.THEME, Role.APPLY) or not self._concepts:
            return ""
        self._ideas += 1
        return plain(self._concepts[(self._ideas - 1) % len(self._concepts)].gist)

    def _examples_for(self, slot: Slot) -> list[Lesson]:
        """One set for a role, so that a local model reads it once. The nearest comes last."""
        offers = [self._offered(source, slot) for source in self._neighbours.models()]
        chosen: list[Lesson] = []
        for offer in (each for row in zip_longest(*offers) for each in row if each):
            source, point, text = offer
            text = plain(spoken(self._lessons.corrected(text)))
            fits = 0 < len(text) <= EXAMPLE_CHARACTERS
            if fits and not self._rules.on_borrowing(slot, text, ()):
                self.shown[text] = source.id
                chosen.insert(0, (self._render(source, plain(source.summary), plain(point)), text))
            if len(chosen) == EXAMPLES[self._budget]:
                break
        return chosen

    def _offered(
        self, source: Goal | Technique, slot: Slot
    ) -> list[tuple[Goal | Technique, str, str]]:
        if not slot.passage:
            texts = source.tips if slot.part == "tip" else [source.summary]
            return [(source, self._prompt[slot.part], text) for text in texts]
        found = self._neighbours.wordings(source, slot.passage, slot.point, self._template)
        is_alone = len(self._template.having(slot.passage.role)) == 1
        return [(source, slot.point if is_alone else point_of(e.passage), e.text) for e in found]

    def _render(self, of: Goal | Technique, brief: str, point: str, **more: object) -> str:
        lists = ("notes", "cautions", "concepts", "siblings", "repairs")
        return prompts.render(
            f"alignment/drafter-{self._budget}.jinja",
            name=plain(of.name),
            brief=brief,
            point=point,
            labels=getattr(of, "labels", ()),
            **dict.fromkeys(lists, ()) | {"idea": "", "words": 0} | more,
        )


def wording_in(answer: str, slot: Slot) -> str:
    """Whole sentences past the budget are dropped, which is cheaper than a revision."""
    said = sentences(spoken(THINKING.sub("", answer).strip()[:LONGEST_ANSWER].strip('"“”')))
    while len(said) > 1 and (
        len(words(" ".join(said))) > slot.words
        or said[-1].rstrip("\"”’'")[-1:] not in (".", "!", "?")
    ):
        said.pop()
    return " ".join(said)
