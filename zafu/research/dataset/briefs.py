"""The brief that a listener's note would give for one open passage, from a real layout."""

from collections.abc import Sequence
from random import Random

from agents.passages import Brief
from meditation.checks.practice import cautions_for
from meditation.choosing import Listener
from meditation.library import Library
from meditation.pace import Guidance
from meditation.template import Goal, Passage, Role, Technique
from meditation.text import lines
from meditation.timeline import NoWording, Opening, Shape, Window, lay_out

MINUTES = 10


def drafts_of(passage: Passage) -> list[str]:
    return [wording.text for wording in passage.wordings if not wording.situation]


def brief_for(
    library: Library, goal: Goal, technique: Technique, passage: Passage, draft: str, note: str
) -> Brief | None:
    """None if no session of theirs has a place for the passage."""
    cautions = cautions_for(goal, technique)
    shape = Shape(goal, technique, MINUTES, Guidance.FULL)
    heard = _heard_before(goal, technique, note)
    # What was heard lately goes last, which brings the wanted passage forward.
    rivals = [w.key for p in technique.having(Role.APPLY) if p != passage for w in p.wordings]
    for history in (heard, heard + rivals):
        try:
            windows = lay_out(shape, Listener(history, cautions=cautions), library.silences).windows
        except NoWording:
            return None
        for place, window in enumerate(windows):
            if window.opening and (window.passage, window.role) == (passage.id, passage.role):
                return Brief(
                    listener=note,
                    goal=goal,
                    technique=technique,
                    cautions=cautions,
                    opening=Opening(**window.opening.model_dump() | {"draft": draft}),
                    before=_said_in(windows[:place]),
                    after=_said_in([each for each in windows[place + 1 :] if not each.opening]),
                )
    return None


def _heard_before(goal: Goal, technique: Technique, note: str) -> list[str]:
    """Half have sat before, so that what was just said varies as it does in use."""
    chance = Random(note)
    keys = [w.key for each in (goal, technique) for p in each.passages for w in p.wordings]
    return chance.sample(keys, len(keys) // 2) if chance.random() < 1 / 2 else []


def _said_in(windows: Sequence[Window]) -> list[str]:
    return [line.text for each in windows for text in each.wordings[:1] for line in lines(text)]
