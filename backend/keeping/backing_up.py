"""A backup of an install that may be serving. Nothing of the install is changed or migrated."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from backend.database import connect, flush_log, now
from backend.keeping import archive, files, rows
from backend.keeping.keys import keys_of
from backend.media.clips import ClipStore
from backend.settings import Misconfigured, Settings


@dataclass
class Copied:
    rows: Counter[str] = field(default_factory=Counter)
    files: int = 0
    notes: list[str] = field(default_factory=list)
    """What the operator should know next."""


def back_up(
    settings: Settings, path: Path, *, with_files: bool = True, with_keys: bool = False
) -> Copied:
    if path.exists():
        raise Misconfigured(f"{path} exists; give the name of a new file")
    engine, store, copied = connect(settings.database), ClipStore(settings), Copied()
    rows.must_exist(engine)
    with ExitStack() as stack:
        stack.callback(engine.dispose)
        # So that a wrong database is found before hours of audio have been read.
        with rows.snapshot(engine) as connection:
            rows.revision_held(connection)
        # A database with no name is a temporary file, so the list need not fit in memory.
        seen = stack.enter_context(closing(sqlite3.connect("")))
        seen.execute("CREATE TABLE seen (name TEXT PRIMARY KEY) WITHOUT ROWID")
        writer = stack.enter_context(archive.writing(path))

        def add_new_files() -> None:
            for name, content in files.read(store, _unseen(store, seen)) if with_files else ():
                writer.add_file(name, content)
                copied.files += 1

        # A file is written before its row and deleted after it. So the first pass has those that
        # will be deleted just after the snapshot, and the second those made just before it.
        add_new_files()
        with rows.snapshot(engine) as connection:
            revision, made_at, keys = rows.revision_held(connection), now(), keys_of(settings)
            if with_keys and not keys.encryption:
                raise Misconfigured("there is no encryption key here to put in the backup")
            add_new_files()
            for piece in rows.read(connection):
                writer.add_piece(piece)
                copied.rows[piece.table] += len(piece.lines)
        writer.add_manifest(
            archive.Manifest(
                made_at=made_at,
                revision=revision,
                has_files=with_files,
                signing_mark=keys.signing_mark,
                keys=keys if with_keys else None,
            )
        )
        # An erasure could not do this while the snapshot was open. It must not cost the backup.
        with suppress(DBAPIError):
            flush_log(engine)
    return copied


def _unseen(store: ClipStore, seen: sqlite3.Connection) -> Iterator[str]:
    adding = "INSERT OR IGNORE INTO seen VALUES (?)"
    return (name for name in store.names() if seen.execute(adding, [name]).rowcount)
