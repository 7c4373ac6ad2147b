"""The part of a draft that code owns: its passages and its settings."""

import re
from typing import Any

import prompts
from agents.alignment.commission import Commission
from agents.alignment.neighbours import Neighbours, point_of
from agents.alignment.slot import Slot
from meditation.checks.practice import labels_in
from meditation.library import Library
from meditation.template import OPEN_ROLES, Goal, Passage, Role, Technique
from meditation.text import count_words

NEW_WORDINGS, MOST_WORDINGS = 2, 60
CARD_WORDS = {"summary": 24, "tip": 36}
MOST_LABELS = 20
LABEL = re.compile(r"[a-z]{1,20}")
USES_LABELS = re.compile(r"\b(?:label\w*|noting)\b", re.IGNORECASE)
NO_LABELS = re.compile(r"\b(?:no|without|never|not|n't)\b[\w ]{0,20}(?:label|noting)", re.I)


def frame(commission: Commission, neighbours: Neighbours, library: Library) -> Goal | Technique:
    """A template with the draft's settings. Unless it is `start`'s, its text is a stand-in."""
    shape = Goal if commission.kind == "goal" else Technique
    own = {"id": commission.id, "name": commission.name, "review": "draft"}
    if commission.start:
        return shape.model_validate(commission.start.model_dump() | own)
    nearest, ties = neighbours.nearest, neighbours.ties()
    # "Stuck in a seat" is near to driving, whose settings suit nothing else.
    ties = [each for each in ties if each.listed or each is nearest]
    outward = any(each.outward for each in ties)
    settings = (
        _of_a_goal([each for each in ties if isinstance(each, Goal)], outward, library)
        if commission.kind == "goal"
        else _of_a_technique([each for each in ties if isinstance(each, Technique)], commission)
    )
    passages = [_passage(each, nearest) for each in _outline()[commission.kind]]
    text = {"summary": nearest.summary, "tips": nearest.tips[:1], "passages": passages}
    return shape.model_validate(own | settings | text | {"outward": outward})


def slots_of(template: Goal | Technique, is_new: bool) -> list[Slot]:
    """Those of one role are together, since their requests begin alike."""
    entries = {(each["id"], each["role"]): each for each in _outline()[template.KIND]}
    slots = []
    for passage in sorted(template.passages, key=lambda each: list(Role).index(each.role)):
        entry = _outline()["roles"][passage.role] | entries.get((passage.id, passage.role), {})
        longest = max(count_words(wording.text) for wording in passage.wordings)
        words = passage.words or max(entry["words"], longest)
        point = passage.purpose or entry.get("point") or point_of(passage)
        slots += [
            Slot(passage.role, passage, point, words, place, entry["openers"])
            for place in range(min(NEW_WORDINGS, MOST_WORDINGS - len(passage.wordings)))
        ]
    if is_new:
        slots += [
            Slot("summary", None, "", CARD_WORDS["summary"]),
            Slot("tip", None, "", CARD_WORDS["tip"]),
        ]
    return slots


def _outline() -> Any:
    return prompts.read("alignment/skeleton.yaml")


def _passage(entry: dict[str, Any], nearest: Goal | Technique) -> Passage:
    role = Role(entry["role"])
    return Passage(
        id=entry["id"],
        role=role,
        purpose=entry["point"] if role in OPEN_ROLES else None,
        words=nearest.having(role)[0].words if role in OPEN_ROLES else None,
        rousing=entry.get("rousing", False),
        wordings=(entry["point"],),
    )


def _of_a_goal(ties: list[Goal], outward: bool, library: Library) -> dict[str, object]:
    never = dict.fromkeys(id_ for each in ties for id_ in each.never)
    suggested = dict.fromkeys(id_ for each in ties for id_ in each.suits)
    usable = [
        id_
        for id_ in suggested
        if (each := library.techniques.get(id_)) and each.listed and (each.outward or not outward)
    ]
    turned_out = [t.id for t in library.techniques.values() if outward and t.listed and t.outward]
    suits = [id_ for id_ in usable if id_ not in never] or usable or turned_out or ties[0].suits
    return {
        "category": ties[0].category,
        "suits": suits,
        "never": [id_ for id_ in never if id_ not in suits],
        "ending": ties[0].ending,
    }


def _of_a_technique(ties: list[Technique], commission: Commission) -> dict[str, object]:
    """It has the labels that the brief names or, if it only speaks of labels, the nearest's."""
    labels = sorted(filter(LABEL.fullmatch, labels_in(commission.brief)))[:MOST_LABELS]
    if not labels and USES_LABELS.search(commission.brief):
        labels = [] if NO_LABELS.search(commission.brief) else list(ties[0].labels)
    return {"labels": labels, "avoid": sorted({each for tie in ties for each in tie.avoid})}
