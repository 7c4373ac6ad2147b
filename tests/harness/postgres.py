"""A real PostgreSQL on loopback, to be thrown away. The benchmarks use it too."""

import os
import secrets
import shutil
import signal
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil
import psycopg

from tests.harness.processes import free_port, wait_until

SHUTDOWNS = {"fast": signal.SIGINT, "immediate": signal.SIGQUIT}


def find_postgres():
    """The folder of the server's programs, or None. Debian keeps them off the path."""
    debians = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    newest = max(debians, key=lambda path: float(path.parts[-3]), default=None)
    found = shutil.which("initdb") or newest
    return Path(found).resolve().parent if found else None


class Postgres:
    """Set up as a careless host's would be: not in UTC, and sorting text as English does."""

    def __init__(self, programs, folder, settings):
        self.programs, self.folder, self.log = programs, folder, folder / "log"
        self.port, self.password, self.process = free_port(), secrets.token_hex(8), None
        self._names = (f"zafu_{number}" for number in count(1))
        self._settings = {
            "port": self.port,
            "listen_addresses": "127.0.0.1",
            "unix_socket_directories": "",
            "timezone": "Pacific/Chatham",
            "fsync": "off",
        } | settings
        (folder / "password").write_text(self.password)
        self._owner = {}
        if os.geteuid() == 0:
            # It refuses to run as root.
            shutil.chown(folder, "nobody")
            self._owner = {"user": "nobody", "group": 65534, "extra_groups": []}
        options = "--username=zafu --auth=password --pwfile=password --no-sync --encoding=UTF8"
        sorting = "--locale=C --locale-provider=icu --icu-locale=en-US"
        made = self._launch("initdb", *options.split(), *sorting.split())
        assert made.wait() == 0, self.log.read_text()

    def _launch(self, program, *arguments):
        command = [self.programs / program, "-D", self.folder / "data", *arguments]
        with self.log.open("ab") as log:
            return psutil.Popen(command, cwd=self.folder, stdout=log, stderr=log, **self._owner)

    def url_of(self, database):
        return f"postgresql://zafu:{self.password}@127.0.0.1:{self.port}/{database}"

    @property
    def url(self):
        """Of the database that every server has. Most tests want `fresh()`."""
        return self.url_of("postgres")

    def execute(self, statement, url=None):
        with psycopg.connect(url or self.url, autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else []

    def fresh(self, like=None):
        """The URL of a new database: empty, or a copy of the one at `like`, which must be idle."""
        name, template = next(self._names), like.rpartition("/")[2] if like else "template1"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template} STRATEGY FILE_COPY")
        return self.url_of(name)

    def drop(self, url):
        self.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def start(self):
        """On the same port, with the same data."""
        options = [f"--{name}={value}" for name, value in self._settings.items()]
        self.process = self._launch("postgres", *options)

        def answers():
            assert self.process.poll() is None, self.log.read_text()
            with suppress(psycopg.OperationalError):
                return self.execute("SELECT 1")

        wait_until(answers)

    def stop(self, mode="fast"):
        """`immediate` is a crash: the next start recovers from the log."""
        if self.process and self.process.poll() is None:
            self.process.send_signal(SHUTDOWNS[mode])
            self.process.wait(120)


@contextmanager
def running_postgres(**settings):
    """`settings` are postgresql.conf's. A benchmark should pass `fsync="on"`."""
    programs = find_postgres()
    assert programs, "PostgreSQL is not installed"
    # Not under pytest's own folder, which no other user may enter.
    with tempfile.TemporaryDirectory(prefix="zafu-postgres-") as folder:
        server = Postgres(programs, Path(folder), settings)
        try:
            server.start()
            yield server
        finally:
            server.stop("immediate")
