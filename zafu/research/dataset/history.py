"""The library's versions, and what they tell of each wording: who wrote it, and its fate."""

from collections import defaultdict
from collections.abc import Iterator

from sqlmodel import col, select

from agents.alignment.commission import Correction
from backend.database import Db
from backend.library.corrections import CORRECTIONS, gathered
from backend.library.shelf import live_versions, template_of
from backend.library.tables import OPEN, Brief, Origin, Progress, State, Version
from meditation.template import Template
from meditation.text import spoken
from zafu.research.dataset.rows import Answer, Writer


def texts_of(template: Template) -> set[str]:
    return {spoken(each.text) for passage in template.passages for each in passage.wordings}


class History:
    def __init__(self, db: Db) -> None:
        self.versions = {each.id: each for each in db.exec(select(Version).order_by("id"))}
        self.corrections = gathered(db)
        done = select(Brief).where(Brief.status == Progress.DONE).order_by(col(Brief.number))
        self.briefs = {each.template_id: each.text for each in db.exec(done)}
        """The latest that the crew was given for each template."""
        live = {(id_, number) for id_, number, _ in live_versions(db)}
        self._writers: dict[str, Writer] = {}
        self._standing: set[str] = set()
        self._edits: dict[str, list[Correction]] = defaultdict(list)
        for version in self.versions.values():
            texts = texts_of(template := template_of(version))
            situations = (w.situation for p in template.passages for w in p.wordings)
            by_hand = version.origin in (Origin.EDIT, Origin.IMPORT)
            for text in (*texts, template.summary, *filter(None, situations)):
                self._writers.setdefault(text, "staff" if by_hand else "model-written")
            if version.state in OPEN or (version.template_id, version.number) in live:
                self._standing |= texts
            edits = CORRECTIONS.validate_json(version.corrections)
            self._edits[version.template_id] += [each for each in edits if each.is_edit]

    def approved(self) -> list[Template]:
        return [template_of(v) for v in self.versions.values() if v.state == State.APPROVED]

    def writer_of(self, text: str) -> Writer:
        """By the first version to hold it, so that a starter stays model-written once approved."""
        return self._writers.get(text, "model-written")

    def answer(self, wording: str, what: str) -> Answer:
        return Answer(spoken(wording), self.writer_of(spoken(wording)), what)

    def stands(self, wording: str) -> bool:
        """It is in use or awaits review: nobody has rejected, recalled or replaced it."""
        return spoken(wording) in self._standing

    def replaced_by(self, template: Template, wording: str) -> Iterator[str]:
        """Every earlier form of a wording, back to the draft. One that is still in use is none."""
        wanted, seen = [wording], {wording}
        for edit in reversed(self._edits[template.id]):
            if edit.after in wanted and edit.before not in seen:
                seen.add(edit.before)
                if spoken(edit.before) not in texts_of(template):
                    wanted.append(edit.before)
                    yield edit.before

    def unapproved_edits(self) -> int:
        approved = set[str]().union(*map(texts_of, self.approved()))
        edits = [each for some in self._edits.values() for each in some if each.after]
        superseded = {each.before for each in edits}
        return sum(spoken(e.after) not in approved and e.after not in superseded for e in edits)
