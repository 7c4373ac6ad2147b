import os
import shutil
import subprocess
from contextlib import ExitStack, suppress

import psutil
import pytest
import redis
from fastapi.testclient import TestClient

from backend.app import create_app
from backend.database import connect, migrate
from backend.encryption import new_master_key, read_secret
from backend.library.shelf import Shelf
from backend.logs import configure_logging
from backend.runtime import Runtime
from backend.settings import Settings
from tests.harness.bench import Bench
from tests.harness.loopback import Provider, serving
from tests.harness.postgres import find_postgres, running_postgres
from tests.harness.processes import Install, end, free_port, wait_until

SLOWEST = (
    *("test_serve.py", "test_in_chromium.py", "test_fleet.py", "test_training.py"),
    *("test_on_a_fleet.py", "test_on_one_machine.py"),
)
ON_POSTGRES = pytest.param("postgres", marks=pytest.mark.postgres)


def pytest_configure(config):
    configure_logging("warning")
    config.addinivalue_line("markers", "sqlite: about SQLite itself, so --postgres leaves it out")
    config.addinivalue_line("markers", "postgres: runs on PostgreSQL even without --postgres")


def pytest_collection_modifyitems(config, items):
    """The slowest files go first, so that the two processes end together."""
    assert len({item.nodeid for item in items}) == len(items), "xdist runs one test for each id"
    if config.getoption("--postgres"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("sqlite")])
        items[:] = [item for item in items if not item.get_closest_marker("sqlite")]
    items.sort(key=lambda item: item.path.name not in SLOWEST)


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail where a program is missing.")
    parser.addoption("--postgres", action="store_true", help="Run on PostgreSQL and Redis.")


def _lacking(config, name):
    is_needed = config.getoption("--no-skips") or config.getoption("--postgres")
    give_up = pytest.fail if is_needed else pytest.skip
    give_up(f"{name} is not installed")


@pytest.fixture(scope="session")
def program(request):
    """The path of a program that `make test` alone does not install."""
    return lambda name: shutil.which(name) or _lacking(request.config, name)


@pytest.fixture(scope="session")
def postgres(request):
    """This process's own server. A test that stops it must start it again."""
    if not find_postgres():
        _lacking(request.config, "PostgreSQL")
    with running_postgres() as server:
        yield server


@pytest.fixture(scope="session")
def _new_install(postgres, tmp_path_factory):
    """A copy of this is made far sooner than migrations make it."""
    url, folder = postgres.fresh(), tmp_path_factory.mktemp("postgres")
    migrate(engine := connect(url), folder / "lock")
    Shelf(engine, Settings(_env_file=None, data_dir=folder))
    engine.dispose()
    return url


@pytest.fixture(scope="session")
def _redis(program, tmp_path_factory):
    port = free_port()
    command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    server = psutil.Popen(command, cwd=tmp_path_factory.mktemp("redis"), stdout=subprocess.DEVNULL)

    def answers():
        with suppress(redis.ConnectionError):
            return client.ping()

    try:
        with redis.Redis.from_url(url := f"redis://127.0.0.1:{port}") as client:
            wait_until(answers)
            yield url, client
    finally:
        end(server)


@pytest.fixture
def servers(request):
    """The settings that put the install in a folder on PostgreSQL and Redis, if this test is."""
    everything, databases, shared = request.config.getoption("--postgres"), {}, {}
    if not (everything or request.node.get_closest_marker("postgres")):
        yield lambda _data_dir: {}
        return
    postgres, template = map(request.getfixturevalue, ("postgres", "_new_install"))
    if everything:
        shared["broker_url"], client = request.getfixturevalue("_redis")
        client.flushall()

    def servers(data_dir):
        if data_dir not in databases:
            databases[data_dir] = postgres.fresh(like=template)
            # On PostgreSQL Zafu makes no keys of its own accord.
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            for name in ("encryption.keys", "signing.key"):
                read_secret(data_dir / name, new_master_key)
        return {"database_url": databases[data_dir], **shared}

    yield servers
    for url in databases.values():
        postgres.drop(url)


@pytest.fixture(params=[pytest.param("sqlite", marks=pytest.mark.sqlite), ON_POSTGRES])
def each_database(request):
    """Run a test on both."""
    return request.param


@pytest.fixture(scope="session", autouse=True)
def _no_settings_from_the_shell():
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("ZAFU_")]:
            patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def cache_dir(tmp_path_factory):
    """Shared by the whole run and all its processes, so that each sentence is spoken once."""
    own = tmp_path_factory.getbasetemp()
    (folder := (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "cache").mkdir(
        exist_ok=True
    )
    return folder


@pytest.fixture(scope="session")
def loaded(tmp_path_factory, cache_dir):
    """One runtime whose encoder and triage the others borrow."""
    data_dir = tmp_path_factory.mktemp("loaded")
    runtime = Runtime(Settings(_env_file=None, data_dir=data_dir, cache_dir=cache_dir))
    runtime.load_understanding()
    assert runtime.meaning, "the encoder could not be loaded"
    return runtime


def _start_from(loaded, data_dir):
    """A copy of a new install's database is made far sooner than migrations make it."""
    if not data_dir.exists():
        data_dir.mkdir(mode=0o700, parents=True)
        with loaded.engine.connect() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(data_dir / "zafu.db"),))


@pytest.fixture(scope="session")
def router(loaded):
    """FastAPI builds each route on first use, which would cost every test up to 0.2 s."""
    return create_app(loaded).router


@pytest.fixture
def start(tmp_path, cache_dir, loaded, router, servers):
    """Start the API in this process, with these settings."""
    with ExitStack() as stack:

        def start(**settings):
            given = {"data_dir": tmp_path / "data", "cache_dir": cache_dir, "model": "none"}
            given |= servers(data_dir := (given | settings)["data_dir"])
            if not (given | settings).get("database_url"):
                _start_from(loaded, data_dir)
            runtime = Runtime(Settings(_env_file=None, **given | settings), publishes=False)
            stack.callback(runtime.engine.dispose)
            runtime._encoder = loaded.load_encoder()
            runtime.meaning, runtime.triage = loaded.meaning, loaded.triage
            runtime._has_triage = True
            app = create_app(runtime)
            app.router = router
            bench = Bench(runtime, stack.enter_context(TestClient(app)))
            stack.callback(bench.shop.models.stop)
            return bench

        yield start


@pytest.fixture
def zafu(start):
    return start()


@pytest.fixture
def phone(zafu):
    return zafu.phone()


@pytest.fixture
def teacher(zafu):
    return zafu.reviewer()


@pytest.fixture
def provider():
    with serving(Provider()) as scripted:
        yield scripted


@pytest.fixture
def install(tmp_path, cache_dir, servers):
    return lambda **settings: Install(tmp_path, cache_dir, **servers(tmp_path / "data") | settings)
