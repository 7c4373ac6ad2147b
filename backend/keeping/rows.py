"""A database's rows, in a form that either engine takes.

The tables are those that the database has, and not those of the code, so any revision will do.
"""

import hashlib
import json
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine, MetaData, Table, func, insert, select

from backend.database import explained, revision_of, upgrade
from backend.library.tables import Origin
from backend.settings import Misconfigured
from backend.tables import metadata

PIECE_BYTES, FETCHED_AT_ONCE = 2_000_000, 200
REVISION = "alembic_version"
READERS: dict[type, Callable[[Any], Any]] = {
    bytes: b64decode,
    date: date.fromisoformat,
    datetime: datetime.fromisoformat,
}


class Piece(NamedTuple):
    """Some of one table's rows, each a line of JSON."""

    table: str
    lines: list[bytes]


def _as_json(value: object) -> str:
    if isinstance(value, bytes):
        return b64encode(value).decode()
    if isinstance(value, datetime):
        return (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)).isoformat()
    assert isinstance(value, date)
    return value.isoformat()


_ENCODER = json.JSONEncoder(default=_as_json, sort_keys=True, separators=(",", ":"))


def _reflected(connection: Connection) -> MetaData:
    (found := MetaData()).reflect(connection)
    return found


def _tables(connection: Connection) -> list[Table]:
    """Each comes after those that it refers to."""
    return [table for table in _reflected(connection).sorted_tables if table.name != REVISION]


def must_exist(engine: Engine) -> None:
    """Opening a SQLite file would make it."""
    if engine.dialect.name == "sqlite" and not Path(engine.url.database or "").is_file():
        raise Misconfigured(f"there is no database at {engine.url.database}; check ZAFU_DATA_DIR")


def revision_held(connection: Connection) -> str:
    if (revision := revision_of(connection)) is None:
        raise Misconfigured("the database has none of Zafu's tables")
    return revision


@contextmanager
def snapshot(engine: Engine) -> Iterator[Connection]:
    """Everything read through it is as it was at the first read. No writer waits for it."""
    with explained(), engine.connect() as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN")
        else:
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        yield connection


def read(connection: Connection) -> Iterator[Piece]:
    for table in _tables(connection):
        names, lines, size = table.c.keys(), list[bytes](), 0
        with connection.execute(select(table).execution_options(yield_per=FETCHED_AT_ONCE)) as rows:
            for row in rows:
                lines.append(line := _ENCODER.encode(dict(zip(names, row, strict=True))).encode())
                if (size := size + len(line)) >= PIECE_BYTES:
                    yield Piece(table.name, lines)
                    lines, size = [], 0
        if lines:
            yield Piece(table.name, lines)


def clear_if_unused(connection: Connection) -> None:
    """A database that Zafu has only been started on counts as empty. Any other is refused."""
    revision_of(connection)
    found = _reflected(connection)
    for name, table in found.tables.items():
        if name not in (REVISION, *metadata.tables):
            raise Misconfigured(f"the database is not empty: {name} is not one of Zafu's tables")
        rows = select(table).limit(1)
        if name == "versions":
            rows = rows.where(table.c.origin != str(Origin.SHIPPED))
        if name not in (REVISION, "heartbeats") and connection.execute(rows).first():
            raise Misconfigured(f"the database is not empty: it has rows in {name}. Use a new one")
    found.drop_all(connection)


class _Tally:
    """What the rows of each table add up to, in whatever order they come."""

    def __init__(self) -> None:
        self.rows, self.sums = Counter[str](), Counter[str]()

    def add(self, piece: Piece) -> None:
        # PostgreSQL is given a stand-in for a NUL, and SQLite drops the sign of a zero.
        alike = (e.replace(rb"\u0000", rb"\ufffd").replace(b":-0.0", b":0.0") for e in piece.lines)
        self.sums[piece.table] += sum(int.from_bytes(hashlib.sha256(e).digest()) for e in alike)
        self.rows[piece.table] += len(piece.lines)


def load(connection: Connection, revision: str, pieces: Iterable[Piece]) -> Counter[str]:
    """Fill an empty database, compare every row, and migrate it. Gives each table's count."""
    upgrade(connection, revision)
    tables, given, held = {table.name: table for table in _tables(connection)}, _Tally(), _Tally()
    for piece in pieces:
        if piece.table not in tables:
            raise Misconfigured(f"{piece.table} is not one of Zafu's tables")
        connection.execute(insert(tables[piece.table]), _values(tables[piece.table], piece))
        given.add(piece)
    for piece in read(connection):
        held.add(piece)
    if differing := [name for name in tables if given.sums[name] != held.sums[name]]:
        raise Misconfigured(f"the copy differs in {', '.join(differing)}, so it was not kept")
    if connection.dialect.name == "postgresql":
        _count_on(connection, tables.values())
        # Until it has figures, the planner takes every table for a small one.
        connection.exec_driver_sql("ANALYZE")
    upgrade(connection)
    return given.rows


def _values(table: Table, piece: Piece) -> list[dict[str, Any]]:
    rows = [json.loads(line) for line in piece.lines]
    for column in table.c:
        if reader := READERS.get(column.type.python_type):
            for row in rows:
                row[column.name] = None if row[column.name] is None else reader(row[column.name])
    return rows


def _count_on(connection: Connection, tables: Iterable[Table]) -> None:
    """The rows came with their numbers, so each sequence would begin at one that is taken."""
    for table in tables:
        if (column := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            connection.execute(select(func.setval(sequence, func.max(column))))
