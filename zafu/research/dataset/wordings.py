"""A template's wordings as rows: for the drafter, or if written for a situation, as personal."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from agents.alignment.commission import Commission
from agents.alignment.drafter import Drafter, retrieve
from agents.alignment.lessons import Lessons
from agents.alignment.neighbours import Neighbours
from agents.alignment.rules import Rules
from agents.alignment.skeleton import NEW_WORDINGS, slots_of
from agents.alignment.slot import Slot
from agents.meaning import OR, whole_vector
from agents.models.crew import messages_of
from agents.quoting import plain
from meditation.template import FixedScript, Goal, Passage, Technique, Template
from meditation.text import spoken, words
from zafu.research.dataset.asking import Asking
from zafu.research.dataset.briefs import brief_for, drafts_of
from zafu.research.dataset.history import History
from zafu.research.dataset.rows import Agent, Answer, Request, Row, Writer, split_of

# The cosine at which a script's passage is taken to do what a library passage does.
LIKE_A_PASSAGE = 0.5


@dataclass(frozen=True)
class Lesson:
    """A wording to learn, or with `rejected` one to prefer."""

    source: str
    origin: str
    passage: Passage
    place: int
    """Among its passage's wordings."""
    chosen: Answer
    rejected: Answer | None = None

    @property
    def situation(self) -> str | None:
        return self.passage.wordings[self.place].situation


def approved_lessons(template: Template, history: History) -> Iterator[Lesson]:
    for passage in template.passages:
        for place, wording in enumerate(passage.wordings):
            where = f"{template.id}, version {template.version}, {passage.id}"
            drafts = list(history.replaced_by(template, wording.text))
            chosen = history.answer(wording.text, "edit" if drafts else "approved-wording")
            source = "scripts" if isinstance(template, FixedScript) else "templates"
            yield Lesson("edits" if drafts else source, where, passage, place, chosen)
            for draft in drafts:
                yield Lesson("edits", where, passage, place, chosen, history.answer(draft, "draft"))


class Wordings:
    def __init__(self, asking: Asking, history: History, seed: int) -> None:
        self._asking, self._history, self._seed = asking, history, seed

    def rows(self, template: Template, lessons: Sequence[Lesson]) -> Iterator[Row]:
        if isinstance(template, Goal | Technique):
            yield from self._drafted(template, template, [e for e in lessons if not e.situation])
            for lesson in lessons:
                yield from self._personal(template, lesson) if lesson.situation else ()
        elif isinstance(template, FixedScript):
            yield from self._scripted(template, lessons)
        else:
            for lesson in lessons:
                self._asking.left_out.add(lesson.source, "no agent writes courses or asides")

    def _personal(self, template: Goal | Technique, lesson: Lesson) -> Iterator[Row]:
        library, situation = self._asking.library.with_(template), lesson.situation or ""
        # A situation lists several ways of saying it, where a listener would give one.
        note, brief = situation.partition(OR)[0], None
        pairs = [(g, t) for g in library.goals.values() for t in library.suiting(g)]
        pairs += [(g, t) for g in library.goals.values() for t in library.techniques.values()]
        for goal, technique in pairs:
            if template.id in (goal.id, technique.id) and goal.allows(technique):
                draft = drafts_of(lesson.passage)[0]
                brief = brief_for(library, goal, technique, lesson.passage, draft, note)
                break
        if brief is None:
            self._asking.left_out.add(lesson.source, "no session opens its passage to a model")
        elif request := self._asking.for_passage(lesson.source, brief, lesson.chosen.text):
            by = self._history.writer_of(situation)
            yield _row("personalization", template, lesson, note, by, request)

    def _scripted(self, script: FixedScript, lessons: Sequence[Lesson]) -> Iterator[Row]:
        """No agent writes a whole script, so each passage answers the one that it is most like."""
        library, encoder = self._asking.library, self._asking.encoder
        goal = library.goals.get(script.goal)
        owners: list[Goal | Technique] = [goal, *library.suiting(goal)] if goal else []
        known = [(t, p, spoken(w)) for t in owners for p in t.passages for w in drafts_of(p)]
        vectors = encoder.embed_library([text for *_, text in known])
        placed: dict[str, list[Lesson]] = defaultdict(list)
        for lesson in lessons:
            near = vectors @ encoder.embed([lesson.chosen.text])[0]
            if near.max(initial=0) < LIKE_A_PASSAGE:
                self._asking.left_out.add(lesson.source, "like no passage that the drafter writes")
            else:
                owner, passage, _ = known[int(np.argmax(near))]
                placed[owner.id].append(replace(lesson, passage=passage, place=0))
        for owner in owners:
            as_script = owner.model_copy(update={"name": script.name})
            yield from self._drafted(script, as_script, placed[owner.id])

    def _drafted(
        self, template: Template, frame: Goal | Technique, lessons: Sequence[Lesson]
    ) -> Iterator[Row]:
        """Each is asked for as it would be if the template were being drafted anew."""
        if not lessons:
            return
        brief = self._history.briefs.get(template.id)
        by: Writer = "staff" if brief else self._history.writer_of(template.summary)
        named = frame.id, template.name, brief or template.summary
        commission = Commission("goal" if isinstance(frame, Goal) else "technique", *named)
        drafter, rules = self._drafter(template, frame, commission)
        for slot, taught in _in_slots(frame, lessons):
            first, *_ = taught
            sides = [e.rejected for e in taught if e.rejected]
            slot = replace(slot, openers=_openers(slot, [first.chosen, *sides]))
            assignment = drafter.assignment(slot, (), ())
            request = Request(assignment.request, partial(messages_of, assignment))
            # As a later wording, which need not suit a listener with every limit.
            remarks = rules.on_writing(replace(slot, place=1), first.chosen.text, (), ())
            faults = [each.rule for each in remarks if each.severity == "error"]
            for lesson in taught:
                if plain(lesson.chosen.text) in request.text:
                    self._asking.left_out.add(lesson.source, "its request shows the answer")
                elif not self._asking.refuses(lesson.source, faults):
                    about = f"{commission.name}. {commission.brief}"
                    yield _row("alignment", template, lesson, about, by, request)

    def _drafter(
        self, template: Template, frame: Goal | Technique, commission: Commission
    ) -> tuple[Drafter, Rules]:
        """It is shown nothing of the template itself, nor experts' work from another split."""
        library, encoder = self._asking.library, self._asking.encoder
        split = split_of(_group(template.id), self._seed)

        def may_be_shown(id_: str) -> bool:
            return id_ != template.id and split_of(_group(id_), self._seed) == split

        others = {
            id_: each
            for id_, each in library.by_id.items()
            if may_be_shown(id_) or (id_ != template.id and each.review == "starter")
        }
        corrections = [each for each in self._history.corrections if may_be_shown(each.template)]
        topic = whole_vector(encoder, f"{commission.name}. {commission.brief}")
        neighbours = Neighbours(commission, topic, replace(library, by_id=others), encoder)
        lessons = Lessons(corrections, commission, library, encoder, topic)
        rules = Rules(frame, commission, lessons, library.with_(frame), encoder)
        concepts = retrieve(topic, commission, rules, library, encoder)
        budget = self._asking.budget
        drafter = Drafter(commission, frame, concepts, neighbours, lessons, rules, encoder, budget)
        return drafter, rules


def _in_slots(
    frame: Goal | Technique, lessons: Sequence[Lesson]
) -> Iterator[tuple[Slot, list[Lesson]]]:
    """In the crew's own order, and those that it would not have asked for afterwards."""
    # A full passage has no slots, so each is given as if it had only its longest wording.
    roomy = [
        p.model_copy(update={"wordings": (max(p.wordings, key=lambda w: len(words(w.text))),)})
        for p in frame.passages
    ]
    slots = slots_of(frame.model_copy(update={"passages": roomy}), is_new=False)
    first = {slot.passage.id: slot for slot in slots if slot.passage and not slot.place}
    order = list(first)
    together: dict[tuple[bool, int, int, str], list[Lesson]] = defaultdict(list)
    for each in lessons:
        late = each.place >= NEW_WORDINGS
        together[late, order.index(each.passage.id), each.place, each.chosen.text].append(each)
    for (_, passage, place, _), taught in sorted(together.items()):
        yield replace(first[order[passage]], place=place), taught


def _openers(slot: Slot, answers: Sequence[Answer]) -> list[str]:
    """The request must not ask for an opening that an answer does not have."""
    usual = slot.openers[slot.place % len(slot.openers)]
    said = [words(each.text) for each in answers]
    for opener in (usual, *slot.openers, " ".join(said[0][:1])):
        if all(each[: len(words(opener))] == words(opener) for each in said):
            return [opener]
    return []


def _group(template_id: str) -> str:
    return f"template {template_id}"


def _row(
    agent: Agent, template: Template, lesson: Lesson, about: str, by: Writer, request: Request
) -> Row:
    source, origin, group = lesson.source, lesson.origin, _group(template.id)
    return Row(agent, source, origin, group, about, by, request, lesson.chosen, lesson.rejected)
