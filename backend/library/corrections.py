"""What experts have changed and said, gathered for the crew."""

from datetime import datetime

from pydantic import TypeAdapter
from sqlmodel import col, select

from agents.alignment.commission import Correction
from backend.database import Db
from backend.library.shelf import template_of
from backend.library.tables import State, Step, Version
from meditation.differences import differences
from meditation.template import Template

CORRECTIONS = TypeAdapter(list[Correction])
MOST_RECALLED = 3000
OPINIONS = ("comment", "reject", "recall")


def made(before: Template, after: Template, note: str) -> str:
    """As JSON. Wordings that were only added correct nothing."""
    found = []
    for change in differences(before, after):
        passage = before.passage(change.passage or "")
        if passage and change.field == "wording" and change.before:
            edit = Correction(role=passage.role, before=change.before, template=after.id)
            with_reason = edit.model_copy(update={"after": change.after, "comment": note})
            # A deletion with a reason is two corrections.
            found += [with_reason] if change.after or not note else [edit, with_reason]
    return CORRECTIONS.dump_json(found).decode()


def gathered(db: Db) -> list[Correction]:
    """The newest last. Edits that ended in a rejection are left out."""
    turned_down = _turned_down(db)
    dated: list[tuple[datetime, Correction]] = []
    edits = select(Version.template_id, Version.number, Version.created_at, Version.corrections)
    for id_, number, at, text in db.exec(edits.where(Version.corrections != "[]")):
        if (id_, number) not in turned_down:
            dated += [(at, each) for each in CORRECTIONS.validate_json(text)]
    said = select(Step, Version).join(Version).where(col(Step.action).in_(OPINIONS))
    for step, version in db.exec(said.order_by(col(Step.id).desc()).limit(MOST_RECALLED)):
        passage = template_of(version).passage(step.passage) if step.passage else None
        comment = Correction(
            role=passage.role if passage else None,
            before=passage.wordings[0].text if passage else "",
            comment=step.text,
            template=version.template_id,
        )
        dated.append((step.at, comment))
    return [each for _, each in sorted(dated, key=lambda pair: pair[0])[-MOST_RECALLED:]]


def _turned_down(db: Db) -> set[tuple[str, int]]:
    """Rejected versions, and the drafts that led to them."""
    drafts = select(Version.template_id, Version.number, Version.parent)
    replaced = drafts.join(Step).where(Step.action == "replace")
    parents = {(id_, number): parent for id_, number, parent in db.exec(replaced)}
    found = set()
    for id_, number, parent in db.exec(drafts.where(Version.state == State.REJECTED)):
        found.add((id_, number))
        while parent and (id_, parent) in parents:
            found.add((id_, parent))
            parent = parents[id_, parent]
    return found
