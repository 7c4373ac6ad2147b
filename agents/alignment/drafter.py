"""The drafter: what it is asked, for one wording."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import cycle, islice

import prompts
from agents.alignment.commission import Commission, Remark
from agents.alignment.lessons import Lessons
from agents.alignment.neighbours import Neighbours
from agents.alignment.notes import NOTES, notes_of
from agents.alignment.rules import Rules
from agents.alignment.skeleton import NEW_WORDINGS
from agents.alignment.slot import Slot
from agents.encoder import Encoder, Vectors
from agents.models.crew import Assignment
from agents.models.endpoint import Budget
from agents.quoting import plain, quote
from agents.retrieval import EVERY_TECHNIQUE, ConceptIndex
from meditation.checks.practice import check_cautions
from meditation.library import Library
from meditation.template import Concept, Goal, Role, Technique
from meditation.text import spoken
from prompts import Persona

BRIEF_CHARACTERS = {"small": 320, "large": 4000}
SAMPLES = {"small": 1, "large": 4}
SAMPLE_CHARACTERS = 400
TEMPERATURE = 0.6
# A reasoning model spends tokens before it answers.
LARGE_TOKENS, TOKENS_A_WORD = 1000, 1.3
CONCEPTS = 4
MOST_REPAIRS = 2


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
        self._start, self._ideas = commission.start, cycle(concepts)
        self.shown: dict[str, str] = {}
        """The wordings given as samples, each with its template's id."""

    def assignment(
        self, slot: Slot, siblings: Sequence[str], faults: Sequence[Remark]
    ) -> Assignment:
        """Each try at a passage has another sample and opener, or it would come out the same."""
        turn = slot.place + NEW_WORDINGS * slot.tries
        slot.tries += 1
        role = slot.passage.role if slot.passage else None
        corrections = self._lessons.nearest(role, NOTES[self._budget])
        idea = next(self._ideas, None) if role in (Role.THEME, Role.APPLY) else None
        repairs = dict.fromkeys(plain(each.reason) for each in faults if each.reason)
        request = self._render(
            name=plain(self._template.name),
            brief=self.brief,
            labels=getattr(self._template, "labels", ()),
            cautions=self._rules.advice,
            concepts=[plain(each.text) for each in self._concepts],
            notes=notes_of(corrections, self._budget, self._encoder),
            idea=plain(idea.gist) if idea else "",
            samples=self._samples(slot, turn),
            siblings=[plain(spoken(each)) for each in siblings],
            point=plain(slot.point) or self._prompt[slot.part],
            words=slot.words,
            opener=slot.openers[turn % len(slot.openers)] if slot.openers else "",
            refused=plain(slot.text),
            repairs=list(repairs)[:MOST_REPAIRS],
        )
        prompt = self._prompt[self._budget]
        examples = [
            *prompt.get(self._template.KIND, ()),
            *(() if role else prompt.get("cards", ())),
        ]
        return Assignment(
            Persona(**prompt["persona"]),
            request,
            self._prompt["expected"],
            LARGE_TOKENS if self._budget == "large" else round(slot.words * TOKENS_A_WORD),
            TEMPERATURE,
            [(self._render(samples=[each["sample"]], **each), each["answer"]) for each in examples],
        )

    @property
    def seen(self) -> list[str]:
        """What it has been shown, and may copy."""
        small = self._prompt["small"]
        examples = [*small[self._template.KIND], *small["cards"]]
        return [*self.shown, *(each["answer"] for each in examples)]

    def _samples(self, slot: Slot, turn: int) -> list[str]:
        count = SAMPLES[self._budget]
        offered = list(islice(self._offered(slot), turn + count))
        chosen = (
            (offered[turn % len(offered) :] + offered)[: min(count, len(offered))]
            if offered
            else []
        )
        self.shown |= dict(chosen)
        return [text for text, _ in chosen]

    def _offered(self, slot: Slot) -> Iterator[tuple[str, str]]:
        """Only as experts left them, and only those that this draft could use."""
        for source in [self._start] if self._start else self._neighbours.models():
            for wording in self._neighbours.wordings(source, slot, self._template):
                text = spoken(self._lessons.corrected(wording))
                if 0 < len(text) <= SAMPLE_CHARACTERS and not self._rules.on_borrowing(
                    slot, text, ()
                ):
                    yield plain(text), source.id

    def _render(self, **values: object) -> str:
        optional: dict[str, object] = {
            "labels": (),
            "notes": (),
            "repairs": [],
            "idea": "",
            "opener": "",
        }
        return prompts.render(f"alignment/drafter-{self._budget}.jinja", **optional | values)
