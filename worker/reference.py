"""The notes that answers come from, indexed in this process and kept in step with SQL."""

import threading
from collections.abc import Collection
from typing import TYPE_CHECKING

from agents.reflection.situation import Citation, Passage
from backend.documents import service as documents
from backend.runtime import Runtime
from meditation.checks.output import check_script
from meditation.checks.practice import Caution

if TYPE_CHECKING:
    from agents.knowledge.index import Knowledge

NOTES_TRIED, MOST_WORDS = 3, 38


class Reference:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._lock = runtime, threading.RLock()
        self._knowledge: Knowledge | None = None
        self._edition: object = None

    def prepare(self) -> "Knowledge":
        """Imported late, since Chroma takes memory that a worker without replies can spare."""
        from agents.knowledge.index import Knowledge

        with self._lock, self._runtime.transaction() as db:
            edition = documents.edition(db)
            if self._knowledge is None or edition != self._edition:
                fresh = Knowledge(self._runtime.load_encoder(), documents.every_note(db))
                if self._knowledge:
                    self._knowledge.close()
                self._knowledge, self._edition = fresh, edition
            return self._knowledge

    def look_up(self, question: str, context: str, cautions: Collection[Caution]) -> list[Passage]:
        """From the best note that has something to say within this listener's limits."""

        def allowed(sentence: str) -> bool:
            return all(
                found.severity != "error" for found in check_script(sentence, frozenset(cautions))
            )

        with self._lock:
            knowledge = self.prepare()
            for hit in knowledge.search(question, NOTES_TRIED, context=context):
                note = hit.note
                if allowed(note.title) and (
                    said := knowledge.excerpt(question, note, MOST_WORDS, allowed)
                ):
                    return [
                        Passage(Citation(id=note.id, title=note.title, source=note.source), said)
                    ]
        return []
