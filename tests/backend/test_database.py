import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import MetaData, UniqueConstraint, func, insert, select

from backend.database import connect, migrate, revisions
from backend.library.shelf import Shelf, shipped_digests
from backend.library.tables import Version
from backend.settings import Misconfigured, Settings
from backend.tables import metadata
from tests.harness.phone import CONCERN
from tests.harness.processes import free_port


@pytest.fixture
def empty(each_database, request, tmp_path):
    """The URL of a database with no tables."""
    if each_database == "sqlite":
        return f"sqlite:///{tmp_path / 'empty.db'}"
    return request.getfixturevalue("postgres").fresh()


def test_the_migrations_make_the_tables_that_the_code_expects(zafu, each_database):
    with zafu.runtime.engine.connect() as connection:
        assert connection.dialect.name.startswith(each_database)
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_an_upgrade_from_the_first_migration_keeps_every_row(zafu, phone, start, empty, tmp_path):
    session = zafu.sit(phone, note="I work nights as a nurse")
    phone.post(f"/v1/sessions/{session['id']}/feedback", {"stress_after": 2})
    phone.practise("2026-01-01T08:00:00Z", session_id=session["id"])
    phone.write(phone.reflect(), CONCERN)
    zafu.staff().get("/v1/review/flags").raise_for_status()
    engine, tables, audio = connect(empty), {}, phone.download(session["file_url"])

    def rows(of, table):
        with of.connect() as connection:
            return connection.execute(select(table).order_by(*table.primary_key)).mappings().all()

    # Each table is filled as soon as it is made, with the columns that it had then.
    for revision in reversed(revisions()):
        migrate(engine, tmp_path / "lock", revision)
        (made := MetaData()).reflect(engine, only=lambda name, _: name != "alembic_version")
        for table in made.sorted_tables:
            if table.name not in tables and (found := rows(zafu.runtime.engine, table)):
                tables[table.name] = table
                with engine.begin() as connection:
                    connection.execute(insert(table), found)
    assert {"users", "windows", "flags", "audit", "versions", "messages", "sits"} <= tables.keys()
    for table in tables.values():
        assert rows(engine, table) == rows(zafu.runtime.engine, table), table.name
    engine.dispose()

    old = tmp_path / "old"
    shutil.copytree(zafu.runtime.settings.data_dir, old, ignore=shutil.ignore_patterns("*.db*"))
    upgraded = start(data_dir=old, database_url=empty)
    phone.http = upgraded.http
    assert phone.download(phone.again(session)["file_url"]) == audio
    # The foreign keys, which a migration on SQLite turns off, are on.
    assert phone.request("DELETE", "/v1/me").status_code == 204
    assert rows(upgraded.runtime.engine, tables["windows"]) == []


def test_many_hosts_may_start_on_an_empty_database_at_once(empty, each_database, tmp_path):
    def start(host):
        folder = tmp_path if each_database == "sqlite" else tmp_path / str(host)
        migrate(engine := connect(empty), folder / "lock")
        Shelf(engine, Settings(_env_file=None, data_dir=folder))
        with engine.connect() as connection:
            stocked = connection.scalar(select(func.count()).select_from(Version))
        engine.dispose()
        return stocked

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(start, range(4))) == [len(shipped_digests())] * 4


def test_a_newer_database_is_left_alone(start):
    with start().runtime.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Misconfigured, match="newer Zafu"):
        start()


def test_no_deletion_has_to_read_a_whole_table():
    def is_indexed(column):
        unique = (each for each in column.table.constraints if isinstance(each, UniqueConstraint))
        indexes = column.table.primary_key, *column.table.indexes, *unique
        return any(next(iter(each.columns)) is column for each in indexes)

    tables = metadata.sorted_tables
    following = [key.parent for table in tables for key in table.foreign_keys if key.ondelete]
    assert following and [str(column) for column in following if not is_indexed(column)] == []


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://zafu:hunter2@127.0.0.1:{port}/zafu", "Connection refused"),
        ("postgres://zafu@127.0.0.1:{port}/zafu?password=hunter2", "Connection refused"),
        ("postgresql://zafu:p@hunter2@127.0.0.1:{port}/zafu", "percent-encoded"),
        ("postgresql://zafu:hunter2/zafu", "must be postgresql://"),
        ("postgresql://zafu:hunter2@127.0.0.1:{port}/zafu?pool_size=many", "pool_size"),
        ("mysql://zafu:hunter2@127.0.0.1:{port}/zafu", "must be postgresql://"),
        ("host=127.0.0.1 password=hunter2", "must be postgresql://"),
    ],
)
def test_a_bad_url_is_explained_without_its_password(url, cause, tmp_path):
    with pytest.raises(Misconfigured, match=cause) as refusal:
        migrate(connect(url.format(port=free_port())), tmp_path / "lock")
    assert "hunter2" not in str(refusal.value)
