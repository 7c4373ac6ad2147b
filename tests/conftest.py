import os
import shutil
from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from backend.app import create_app
from backend.logs import configure_logging
from backend.runtime import Runtime
from backend.settings import Settings
from tests.harness.bench import Bench
from tests.harness.loopback import Provider, serving
from tests.harness.postgres import find_postgres, running_postgres
from tests.harness.processes import Install


def pytest_configure():
    configure_logging("warning")


def pytest_collection_modifyitems(items):
    """The slowest files go first, so that the two processes end together."""
    assert len({item.nodeid for item in items}) == len(items), "xdist runs one test for each id"
    items.sort(key=lambda item: item.path.name not in ("test_serve.py", "test_in_chromium.py"))


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail where a program is missing.")


def _lacking(config, name):
    give_up = pytest.fail if config.getoption("--no-skips") else pytest.skip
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
def start(tmp_path, cache_dir, loaded, router):
    """Start the API in this process, with these settings."""
    with ExitStack() as stack:

        def start(**settings):
            given = {"data_dir": tmp_path / "data", "cache_dir": cache_dir, "model": "none"}
            _start_from(loaded, (given | settings)["data_dir"])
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
def install(tmp_path, cache_dir):
    return lambda **settings: Install(tmp_path, cache_dir, **settings)
