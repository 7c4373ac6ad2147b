"""The model-written personal passages that come with Zafu."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from agents.passages import Brief
from meditation.library import read_yaml, starter_library
from meditation.template import Frozen, Role
from meditation.text import spoken
from zafu.research.dataset.asking import Asking
from zafu.research.dataset.briefs import brief_for, drafts_of
from zafu.research.dataset.rows import Answer, Row, group_of_note, split_of

FOLDER = Path(__file__).parent / "examples"
SOURCE = "examples"


class _Listener(Frozen):
    goal: str
    technique: str
    note: str
    passages: dict[str, str]
    """By the passage's id, and the number of its draft if that is not the first."""


@dataclass(frozen=True)
class Example:
    origin: str
    goal: str
    technique: str
    passage: str
    draft: int
    note: str
    text: str

    def brief(self) -> Brief | None:
        library = starter_library()
        goal, technique = library.goals[self.goal], library.techniques[self.technique]
        passage = next(
            each
            for each in (*goal.passages, *technique.passages)
            if each.is_open and each.id == self.passage
        )
        draft = drafts_of(passage)[self.draft - 1]
        return brief_for(library, goal, technique, passage, draft, self.note)

    @property
    def place(self) -> tuple[str, str]:
        of_goal = self.passage in (Role.ARRIVAL, Role.INTENTION)
        return self.goal if of_goal else self.technique, self.passage


def examples() -> Iterator[Example]:
    for path in sorted(FOLDER.glob("*.yaml")):
        for number, each in enumerate(read_yaml(path, list[_Listener]), 1):
            for key, text in each.passages.items():
                passage, _, draft = key.partition(" ")
                where = f"{path.name}, listener {number}, {key}"
                yield Example(
                    where, each.goal, each.technique, passage, int(draft or 1), each.note, text
                )


def rows(asking: Asking, chosen: Sequence[Example], seed: int) -> Iterator[Row]:
    """Each is set against the library's draft or, in turn, a passage for someone else."""
    in_use = {w.text for t in asking.library.templates() for p in t.passages for w in p.wordings}
    for turn, example in enumerate(chosen):
        brief = example.brief()
        if not (brief and brief.opening.draft in in_use):
            asking.left_out.add(SOURCE, "its draft is no longer in use")
            continue
        if not (request := asking.for_passage(SOURCE, brief, example.text)):
            continue
        row = Row(
            agent="personalization",
            source=SOURCE,
            origin=example.origin,
            group=group_of_note(example.note),
            subject=example.note,
            subject_by="model-written",
            request=request,
            chosen=Answer(example.text, "model-written", "example"),
        )
        yield row
        if turn % 2 and (other := _for_another(example, chosen, seed)):
            rejected = Answer(other.text, "model-written", "passage-for-another-listener")
        else:
            rejected = Answer(spoken(brief.opening.draft), "model-written", "library-draft")
        yield replace(row, rejected=rejected)


def _for_another(example: Example, among: Sequence[Example], seed: int) -> Example | None:
    """For the same passage, so that only the listener is wrong, and from the same split."""
    split = split_of(group_of_note(example.note), seed)
    others = [
        each
        for each in among
        if each.note != example.note
        and each.passage == example.passage
        and split_of(group_of_note(each.note), seed) == split
    ]
    best = [each for each in others if each.place == example.place] or others
    return Random(example.origin).choice(best) if best else None
