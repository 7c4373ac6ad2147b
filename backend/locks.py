"""Holding things against other writers until the transaction ends.

SQLite has one writer, so there each of these takes its one lock. On PostgreSQL the rule that keeps
transactions from deadlocking is that whoever locks anything of a user's locks the user first.
"""

import hashlib
from typing import Any

from sqlalchemy import Select, func, select, text

from backend.database import Db

_WRITE_NOTHING = text("UPDATE alembic_version SET version_num = version_num WHERE 0")


def _take(db: Db, on_postgres: Select[Any]) -> None:
    if db.autoflush:
        db.flush()
    connection = db.connection()
    connection.execute(_WRITE_NOTHING if connection.dialect.name == "sqlite" else on_postgres)


def hold(db: Db, rows: Select[Any], *, to_delete: bool = False) -> None:
    """`to_delete` also waits for, and keeps out, whoever adds a row that refers to these."""
    _take(db, rows.with_for_update(key_share=not to_delete))


def hold_name(db: Db, name: str) -> None:
    """For what may have no row yet, such as a thing that two requests are both about to make."""
    digest = hashlib.sha256(name.encode(errors="replace")).digest()
    _take(db, select(func.pg_advisory_xact_lock(int.from_bytes(digest[:8], signed=True))))
