import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import exc, func, select

from backend.database import connect, migrate
from backend.practice.tables import Sit
from backend.settings import Misconfigured
from backend.staff.tables import Role

pytestmark = pytest.mark.postgres


def test_what_sqlite_takes_and_gives_postgres_does_too(zafu, phone, postgres):
    sit = phone.practise("2100-01-01T08:00:00Z")
    assert phone.read("/v1/practice")["items"][0]["id"] == sit["id"]
    assert phone.read(f"/v1/memories?cursor={10**14}")["items"] == []
    assert phone.get("/v1/sessions/%00").status_code == 404

    postgres.execute(f"SELECT setval('audit_id_seq', {2**31})", zafu.runtime.settings.database)
    zafu.staff("alice")
    admin = zafu.staff("Bob", Role.ADMIN)
    assert [each["name"] for each in admin.read("/v1/review/staff")["items"]] == ["Bob", "alice"]
    assert admin.get("/v1/review/audit").status_code == 200

    with zafu.runtime.engine.connect() as connection:
        totals = connection.execute(select(func.sum(Sit.seconds), func.avg(Sit.seconds))).one()
        assert list(map(repr, totals)) == ["600", "600.0"]
        assert connection.exec_driver_sql("SHOW timezone").scalar() == "UTC"


@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_no_request_fails_once_the_server_is_back(zafu, phone, postgres, mode):
    with zafu.runtime.engine.connect(), zafu.runtime.engine.connect():
        phone.profile(country="IE")
    postgres.stop(mode)
    postgres.start()
    assert phone.profile(goals=["sleep"])["country"] == "IE"


def test_threads_that_each_open_a_second_connection_never_wait_on_each_other(postgres):
    engine, together = connect(f"{postgres.url}?pool_size=4"), threading.Barrier(2)

    def nested(_):
        with engine.connect():
            together.wait(60)
            with engine.connect() as inner:
                return inner.exec_driver_sql(
                    "SELECT pg_backend_pid()"
                ).scalar(), engine.pool.checkedout()

    with ThreadPoolExecutor(12) as pool:
        connections, in_use = zip(*pool.map(nested, range(12)), strict=True)
    engine.dispose()
    assert len(set(connections)) <= 4 and max(in_use) <= 4


def test_failed_connections_use_up_no_place_in_the_pool(postgres):
    engine = connect(f"{postgres.url_of('later')}?pool_size=2")
    with ThreadPoolExecutor(1) as pool:
        for _ in range(2):
            assert isinstance(pool.submit(engine.connect).exception(), exc.OperationalError)
        postgres.execute("CREATE DATABASE later")
        engine.connect().close()
    engine.dispose()


def test_a_database_that_will_not_do_is_explained(postgres, tmp_path):
    postgres.execute("CREATE DATABASE latin TEMPLATE template0 ENCODING LATIN1")
    postgres.execute(f"CREATE ROLE guest LOGIN PASSWORD '{postgres.password}'")
    for url, cause in {
        postgres.url_of("latin"): "UTF8",
        postgres.url_of("missing"): '"missing" does not exist',
        postgres.url.replace(postgres.password, "hunter2"): "password authentication failed",
        postgres.url.replace("zafu:", "guest:"): "permission denied for schema public",
    }.items():
        with pytest.raises(Misconfigured, match=cause):
            migrate(engine := connect(url), tmp_path / "lock")
        engine.dispose()
