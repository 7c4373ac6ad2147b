"""PostgreSQL, set up to keep and give back the same values as SQLite."""

import re
import selectors
import threading
from collections import Counter
from typing import Any

import psycopg
from psycopg.adapt import Dumper, Loader
from sqlalchemy import URL, BigInteger, Column, Engine, Integer, create_engine, event, exc
from sqlalchemy.dialects import registry
from sqlalchemy.dialects.postgresql.base import PGDDLCompiler, PGTypeCompiler
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg
from sqlalchemy.pool import ConnectionPoolEntry, QueuePool

# What a process keeps open at most. `?pool_size=` in the URL changes it.
POOL_SIZE = 20
# libpq's, which the URL may also change. A server that has gone silent is given up in 25 s.
CONNECTING = {
    "application_name": "zafu",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "25000",
}
# The keepalives free the locks of a host that has vanished.
SESSION = """
    SET timezone = 'UTC'; SET default_transaction_isolation = 'read committed';
    SET lock_timeout = '20s'; SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5;
    SET tcp_keepalives_count = 3
"""
# Windows has no poll, and elsewhere select fails in a process with a thousand sockets.
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


class _Text(Dumper):
    """PostgreSQL cannot hold a NUL. So an id with one finds nothing, and a text is still kept."""

    def dump(self, obj: str) -> bytes:
        return obj.replace("\0", "\ufffd").encode(errors="replace")


class _SumOrMean(Loader):
    """Otherwise they would be Decimals."""

    def load(self, data: Any) -> int | float:
        digits = bytes(data)
        return int(digits) if digits.lstrip(b"-").isdigit() else float(digits)


class _Types(PGTypeCompiler):
    def visit_integer(self, type_: Integer, **kw: Any) -> str:
        return "BIGINT"


class _Columns(PGDDLCompiler):
    def get_column_specification(self, column: Column[Any], **kwargs: Any) -> str:
        made: str = super().get_column_specification(column, **kwargs)  # type: ignore[no-untyped-call]
        return re.sub(r" VARCHAR(\(\d+\))?", r'\g<0> COLLATE "C"', made, count=1)


class Dialect(PGDialect_psycopg):
    """Every integer has 64 bits, and text sorts by its bytes whatever the server's locale."""

    supports_statement_cache = True
    type_compiler_cls, ddl_compiler = _Types, _Columns
    colspecs = {**PGDialect_psycopg.colspecs, Integer: BigInteger}  # noqa: RUF012


registry.register("postgresql.zafu", __name__, "Dialect")


class _Pool(QueuePool):
    """Half as many threads as connections may use it at once.

    A thread in a transaction often opens a second, to read the library. Were every connection
    held by such a thread, they would all wait on each other.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._places = threading.Semaphore(self.size() // 2)
        self._held, self._counting = Counter[int](), threading.RLock()
        self._holders: dict[ConnectionPoolEntry, int] = {}

    def _do_get(self) -> ConnectionPoolEntry:
        thread = threading.get_ident()
        with self._counting:
            self._held[thread] += 1
            has_a_place = self._held[thread] > 1
        try:
            if not (has_a_place := has_a_place or self._places.acquire(timeout=self.timeout())):
                raise exc.TimeoutError("every connection to the database is in use")
            entry = super()._do_get()
        except BaseException:
            self._let_go(thread, has_a_place)
            raise
        self._holders[entry] = thread
        return entry

    def _do_return_conn(self, record: ConnectionPoolEntry) -> None:
        thread = self._holders.pop(record, None)
        super()._do_return_conn(record)
        if thread is not None:
            self._let_go(thread, True)

    def _let_go(self, thread: int, has_a_place: bool) -> None:
        with self._counting:
            self._held[thread] -= 1
            if not self._held[thread]:
                del self._held[thread]
                if has_a_place:
                    self._places.release()


def connect(url: URL) -> Engine:
    query = {**CONNECTING, **url.query}
    size = str(query.pop("pool_size", POOL_SIZE))
    if not size.isdecimal() or int(size) < 2:
        raise exc.ArgumentError("pool_size must be a whole number, 2 or more")
    engine = create_engine(
        url.set(drivername="postgresql+zafu", query=query),
        hide_parameters=True,
        poolclass=_Pool,
        pool_size=int(size),
        max_overflow=-1,
        pool_use_lifo=True,
        use_native_hstore=False,
    )
    event.listen(engine, "connect", _prepare)
    event.listen(engine, "checkout", _refuse_if_closed)
    return engine


def _prepare(connection: psycopg.Connection[Any], _record: object) -> None:
    connection.adapters.register_dumper(str, _Text)
    connection.adapters.register_loader("numeric", _SumOrMean)
    connection.execute(SESSION)
    connection.commit()


def _refuse_if_closed(connection: psycopg.Connection[Any], *_: object) -> None:
    """An idle connection has nothing to read unless the server has left. This needs no ping."""
    with _Selector() as selector:
        selector.register(connection.fileno(), selectors.EVENT_READ)
        if selector.select(0):
            raise exc.DisconnectionError
