"""docker-compose.yml's services as processes on loopback. The benchmarks use this too.

Commands, settings, order and health checks are read from that file. Only hosts, ports and folders
are changed, and what an image would do for itself is done here. No two parts share a folder, except
for downloaded models.
"""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import redis

from tests.harness import s3
from tests.harness.postgres import find_postgres
from tests.harness.processes import COMMAND, Install, family, wait_until

ROOT = Path(__file__).parents[2]
PROGRAMS = ("docker-compose", "weed", "nginx", "redis-server", "redis-cli", "wget")
HERE = "127.0.0.1"


def check_out(folder):
    """The files that an operator has, away from any .env in the checkout."""
    shutil.copytree(ROOT / "deploy", folder / "deploy")
    shutil.copy(ROOT / "docker-compose.yml", folder)


def make_secrets(folder):
    subprocess.run([folder / "deploy" / "new-env.sh"], check=True, capture_output=True)


def compose_config(folder):
    """This asks no Docker engine for anything."""
    env = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    command = ["docker-compose", "config", "--format", "json"]
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


class Part:
    """One container's process."""

    stop_signal = signal.SIGTERM
    listens_on = (8000, 9100)

    def __init__(self, name, service, folder, spare_ports):
        self.name, self.service, self.folder, self.log = name, service, folder, folder / "log"
        self.ports = {inner: spare_ports.pop() for inner in self.listens_on}
        self.process, self.owner, self.env = None, {}, {}
        folder.mkdir(parents=True)

    def prepare(self, fleet):
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.folder)}
        self.env |= self.service.get("environment", {})

    @property
    def command(self):
        return self.moved(self.service["command"])

    def moved(self, words):
        ports = rf"\b({'|'.join(map(str, self.ports))})$|(?<=:)\d+(?=/)"
        return [
            re.sub(ports, lambda port: str(self.ports[int(port[0])]), word).replace("0.0.0.0", HERE)
            for word in words
        ]

    def url(self, inner_port):
        return f"http://{HERE}:{self.ports[inner_port]}"

    def start(self, wait=True):
        """On the same ports, with the same folder."""
        with self.log.open("ab") as log:
            self.process = psutil.Popen(
                self.command, env=self.env, cwd=self.folder, stdout=log, stderr=log, **self.owner
            )
        if wait:
            self.wait()

    def is_healthy(self):
        kind, *check = self.service["healthcheck"]["test"]
        assert kind == "CMD"
        return subprocess.run(self.moved(check), env=self.env, capture_output=True).returncode == 0

    def wait(self):
        """Until it is healthy or, if it is a step, has ended well."""
        if "healthcheck" not in self.service:
            assert self.process.wait(600) == 0, self.log.read_text()
            return

        def is_up():
            assert self.process.poll() is None, f"{self.name}: {self.log.read_text()}"
            return self.is_healthy()

        wait_until(is_up, 600, every=0.25)

    def stop(self):
        """As `docker compose stop` does. False if it outlasted its grace and had to be killed."""
        grace = re.findall(r"(\d+)([ms])", self.service.get("stop_grace_period", "10s"))
        everyone = family(self.process)
        self.process.send_signal(self.stop_signal)
        with suppress(psutil.TimeoutExpired):
            self.process.wait(sum(int(n) * {"m": 60, "s": 1}[unit] for n, unit in grace))
        in_time = self.process.poll() is not None
        self.kill(everyone)
        return in_time

    def kill(self, everyone=None):
        """`kill -9` of the whole container."""
        if everyone is None:
            everyone = family(self.process) if self.process and self.process.poll() is None else []
        for process in everyone:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        if self.process:
            self.process.wait()

    def restart(self):
        self.stop()
        self.start()


class Zafu(Part):
    def prepare(self, fleet):
        self.install = Install(self.folder, cache := self.folder / "cache")
        given = {name: fleet.moved(value) for name, value in self.service["environment"].items()}
        given |= {"ZAFU_DATA_DIR": self.install.data_dir, "ZAFU_CACHE_DIR": cache}
        given |= {"ZAFU_TRUSTED_PROXIES": HERE}
        given |= {f"ZAFU_{name.upper()}": value for name, value in fleet.settings.items()}
        self.env = self.install.env
        self.env |= {name: str(value) for name, value in given.items()}
        (models := fleet.cache_dir / "models").mkdir(parents=True, exist_ok=True)
        cache.mkdir()
        (cache / "models").symlink_to(models)
        # An API is given no clips, so whatever it fills a window with came through the bucket.
        for seed in ("vectors", "clips") if "worker" in self.command else ("vectors",):
            # Another process may be writing there, and a seed need not be whole.
            with suppress(OSError):
                shutil.copytree(fleet.cache_dir / seed, cache / seed)

    @property
    def command(self):
        program, *arguments = super().command
        return [*{"zafu": COMMAND, "python": [sys.executable, "-P"]}[program], *arguments]


class Proxy(Part):
    stop_signal, listens_on = signal.SIGQUIT, (8080,)

    def prepare(self, fleet):
        super().prepare(fleet)
        (mount,) = self.service["volumes"]
        text = Path(mount["source"]).read_text().replace("/tmp/", f"{self.folder}/")
        text = text.replace("listen 8080", f"listen {HERE}:{self.ports[8080]}")
        # Docker's DNS gives an address for each replica.
        (line,) = re.findall(r"server api:8000.*", text)
        lines = [line.replace("api:8000", f"{HERE}:{api.ports[8000]}") for api in fleet.all("api")]
        (self.folder / "nginx.conf").write_text(text.replace(line, " ".join(lines)))

    @property
    def command(self):
        return [word.replace("/etc/zafu", str(self.folder)) for word in super().command]


class Postgres(Part):
    stop_signal, listens_on = signal.SIGINT, (5432,)

    def prepare(self, fleet):
        # Not under pytest's own folder, which no other user may enter.
        own = fleet.stack.enter_context(tempfile.TemporaryDirectory(prefix="zafu-postgres-"))
        self.folder = Path(own)
        super().prepare(fleet)
        self.env["PATH"] = f"{find_postgres()}{os.pathsep}{self.env['PATH']}"
        self.env["PGDATA"] = str(self.folder / "data")
        if os.geteuid() == 0:
            shutil.chown(own, "nobody")
            self.owner = {"user": "nobody", "group": 65534, "extra_groups": []}
        (self.folder / "password").write_text(self.env["POSTGRES_PASSWORD"])
        options = "--auth=scram-sha-256 --pwfile=password --no-sync --encoding=UTF8"
        for command, statement in (
            (f"initdb --username={self.env['POSTGRES_USER']} {options}", ""),
            ("postgres --single postgres", f"CREATE DATABASE {self.env['POSTGRES_DB']}\n"),
        ):
            how = {"env": self.env, "cwd": own, "capture_output": True, "text": True}
            done = subprocess.run(command.split(), input=statement, **how, **self.owner)
            assert done.returncode == 0, done.stderr

    @property
    def command(self):
        place = [f"--listen_addresses={HERE}", f"--port={self.ports[5432]}"]
        return [*super().command, *place, "--unix_socket_directories="]


class Redis(Part):
    listens_on = (6379,)


class SeaweedFS(Part):
    listens_on = (8333, 18333, 8888, 18888, 8080, 18080, 9333, 19333)

    @property
    def command(self):
        words = [word.replace("=/data", f"={self.folder}") for word in super().command]
        return ["weed", "-logtostderr", *words, *s3.port_options(self.ports.values())]

    def kill(self, everyone=None):
        super().kill(everyone)
        s3.remove_sockets(self.ports.values())


KINDS = {"proxy": Proxy, "postgres": Postgres, "redis": Redis, "storage": SeaweedFS}


class Fleet:
    """`fleet["beat"]` is a part, and `fleet.all("api")` a service's replicas."""

    def __init__(self, folder, cache_dir, stack, scale, settings):
        self.folder, self.cache_dir, self.stack = folder, cache_dir, stack
        check_out(checkout := folder / "checkout")
        make_secrets(checkout)
        read = compose_config(checkout)
        assert read.returncode == 0, read.stderr
        self.services, spare_ports = json.loads(read.stdout)["services"], s3.free_ports(80)
        assert set(scale) <= set(self.services)
        self._replicas = {
            name: [
                KINDS.get(name, Zafu)(f"{name}-{n}", service, folder / f"{name}-{n}", spare_ports)
                for n in range(1, scale.get(name, service.get("scale", 1)) + 1)
            ]
            for name, service in self.services.items()
        }
        self.parts = [part for parts in self._replicas.values() for part in parts]
        self.url = self["proxy"].url(8080) if self.all("proxy") else self["api"].url(8000)
        self.settings = {"public_url": self.url} | settings
        for part in self.parts:
            part.prepare(self)
            stack.callback(part.kill)
        self.http = self.client()

    def all(self, service):
        return self._replicas[service]

    def __getitem__(self, service):
        return self.all(service)[0]

    def moved(self, text):
        def place(found):
            return f"{HERE}:{self[found[1]].ports[int(found[2])]}"

        return re.sub(r"(?<=[@/])(postgres|redis|storage):(\d+)", place, text)

    def start(self):
        """Each service once those that it depends on are up."""
        left = {name: set(each.get("depends_on", ())) for name, each in self.services.items()}
        while left:
            ready = [name for name, needs in left.items() if needs.isdisjoint(left)]
            parts = [part for name in ready for part in self.all(name)]
            for part in parts:
                part.start(wait=False)
            for part in parts:
                part.wait()
            left = {name: needs for name, needs in left.items() if name not in ready}

    def client(self, api=None):
        """Of the proxy, or of one API. Links name the proxy, so take their path to stay on one."""
        base_url = api.url(8000) if api else self.url
        return self.stack.enter_context(
            httpx.Client(base_url=base_url, timeout=120, trust_env=False)
        )

    def run(self, *arguments):
        """A `zafu` command, as `docker compose run` would give it."""
        return self["migrate"].install.run(*arguments)

    def setting(self, name):
        return self["migrate"].env[f"ZAFU_{name.upper()}"]

    def bucket(self):
        names = ("url", "endpoint", "key", "secret")
        return s3.open_bucket(*(self.setting(f"storage_{name}") for name in names))

    def redis(self):
        return self.stack.enter_context(redis.Redis.from_url(self.setting("broker_url")))

    def files_holding(self, word):
        """Every log, and every file of every server's, that has the word in clear."""
        tops = (self.folder, self["postgres"].folder)
        found = []
        for file in (each for top in tops for each in top.rglob("*") if each.is_file()):
            with suppress(FileNotFoundError):
                if word.lower().encode() in file.read_bytes().lower():
                    found.append(file)
        return found


@contextmanager
def running_fleet(folder, cache_dir, scale=None, **settings):
    """`scale` gives services another number of replicas, such as `{"api": 1, "background": 0}`.

    `settings` reach every process. As for an `Install`, the model is `none` unless it is given.
    """
    with ExitStack() as stack:
        fleet = Fleet(folder, cache_dir, stack, scale or {}, settings)
        fleet.start()
        yield fleet
