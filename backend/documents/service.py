import hashlib
from collections.abc import Sequence
from datetime import datetime
from pathlib import PurePath

from pydantic import BaseModel, Field
from sqlmodel import func, select

from agents.knowledge.notes import Note, notes_from, shipped_notes
from backend.database import Db
from backend.documents.tables import Document
from backend.locks import hold_name
from backend.problems import Problem, not_found
from meditation.checks.output import check_script
from meditation.scripts.prose import read_prose
from meditation.scripts.script import Unreadable
from meditation.text import slug_of

# About three books. Every worker holds their vectors in memory.
MOST_CHARACTERS_IN_ALL = 2_000_000
MOST_LISTED = 20


class DocumentPublic(BaseModel):
    id: str
    title: str
    added_at: datetime
    notes: int = Field(description="The pieces that it is cited in.")


class DocumentAdded(DocumentPublic):
    never_quoted: list[str] = Field(description="Up to 20 sentences that the checks refuse.")


def _notes(document: Document) -> list[Note]:
    return notes_from(document.id, document.title, document.paragraphs.splitlines())


def present(document: Document) -> DocumentPublic:
    return DocumentPublic(**vars(document), notes=len(_notes(document)))


def every_document(db: Db) -> Sequence[Document]:
    return db.exec(select(Document).order_by(Document.id)).all()


def add(db: Db, name: str, data: bytes) -> DocumentAdded:
    """A file of the same name replaces the earlier one."""
    try:
        title, paragraphs = read_prose(name, data)
    except Unreadable as error:
        raise Problem(422, "unreadable_file", str(error)) from None
    stem = PurePath(name).stem.encode(errors="ignore").decode()
    id_ = slug_of(stem) or hashlib.sha256(stem.encode()).hexdigest()[:12]
    title = (title or " ".join(stem.replace("_", " ").split()))[:120]
    document = Document(id=id_, title=title, paragraphs="\n".join(paragraphs))
    refused = [
        found.text for found in check_script(document.paragraphs) if found.severity == "error"
    ]
    hold_name(db, "documents")
    others = select(func.sum(func.length(Document.paragraphs))).where(Document.id != id_)
    if (db.exec(others).one() or 0) + len(document.paragraphs) > MOST_CHARACTERS_IN_ALL:
        detail = (
            f"Documents may hold {MOST_CHARACTERS_IN_ALL:,} characters in all. Remove one first."
        )
        raise Problem(409, "too_many_documents", detail)
    db.merge(document)
    return DocumentAdded(
        **dict(present(document)), never_quoted=list(dict.fromkeys(refused))[:MOST_LISTED]
    )


def remove(db: Db, document_id: str) -> None:
    if (document := db.get(Document, document_id)) is None:
        raise not_found("document")
    db.delete(document)


def edition(db: Db) -> tuple[tuple[str, datetime], ...]:
    """It changes whenever the notes do."""
    return tuple(
        (id_, at)
        for id_, at in db.exec(select(Document.id, Document.added_at).order_by(Document.id))
    )


def every_note(db: Db) -> list[Note]:
    return [*shipped_notes(), *(note for each in every_document(db) for note in _notes(each))]


def get_note(db: Db, note_id: str) -> Note:
    document = db.get(Document, note_id.partition(":")[0]) if ":" in note_id else None
    for note in _notes(document) if document else shipped_notes():
        if note.id == note_id:
            return note
    raise not_found("note")
