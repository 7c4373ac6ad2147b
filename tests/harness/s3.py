"""A real S3 server, SeaweedFS, on loopback and with its telemetry off."""

import secrets
import socket
import subprocess
import threading
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path

import psutil
from obstore.exceptions import BaseError
from obstore.store import S3Store

from tests.harness.processes import wait_until

SERVERS = ("master", "volume", "filer", "s3")


def free_ports(number):
    """All different, which ports that are asked for one by one need not be."""
    with ExitStack() as held:
        probes = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(number)]
        return [probe.getsockname()[1] for probe in probes]


def port_options(ports):
    """For eight ports, the first of which is the one for S3."""
    names = [f"{server}.port{kind}" for server in SERVERS[::-1] for kind in ("", ".grpc")]
    return [f"-{name}={port}" for name, port in zip(names, ports, strict=True)]


def remove_sockets(ports):
    """SeaweedFS puts them in /tmp whatever TMPDIR is, and a killed one leaves them."""
    for port in ports:
        for path in Path("/tmp").glob(f"seaweedfs-*-{port}.sock"):
            path.unlink(missing_ok=True)


def open_bucket(storage_url, storage_endpoint, storage_key, storage_secret):
    """A client of the test's own, to see what is really there."""
    return S3Store.from_url(
        storage_url,
        endpoint=storage_endpoint,
        region="us-east-1",
        access_key_id=storage_key,
        secret_access_key=storage_secret,
        client_options={"allow_http": True},
        retry_config={"max_retries": 0},
    )


def contents(bucket):
    return {
        each["path"]: bytes(bucket.get(each["path"]).bytes()) for each in bucket.list().collect()
    }


class S3:
    def __init__(self, weed, folder):
        self.weed, self.folder, self.log = weed, folder, folder / "log"
        self.ports, self.process = free_ports(8), None
        self.key, self.secret = secrets.token_hex(8), secrets.token_hex(16)
        self._prefixes = (f"install-{number}" for number in count(1))

    def fresh(self):
        """The settings for a part of the bucket that nothing has used."""
        return {
            "storage_url": f"s3://zafu/{next(self._prefixes)}",
            "storage_endpoint": f"http://127.0.0.1:{self.ports[0]}",
            "storage_key": self.key,
            "storage_secret": self.secret,
        }

    def start(self):
        """On the same ports, with the same data."""
        command = [self.weed, "-logtostderr", "server", f"-dir={self.folder}", "-s3"]
        command += ["-ip=127.0.0.1", "-master.telemetry=false", "-s3.port.iceberg=0"]
        command += ["-master.peers=none", "-master.volumeSizeLimitMB=64", "-volume.max=16"]
        env = {"AWS_ACCESS_KEY_ID": self.key, "AWS_SECRET_ACCESS_KEY": self.secret}
        env |= {"HOME": str(self.folder), "WEED_MASTER_VOLUME_GROWTH_COPY_1": "1"}
        with self.log.open("ab") as log:
            self.process = psutil.Popen(
                [*command, *port_options(self.ports)],
                env=env,
                cwd=self.folder,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        bucket = open_bucket(**self.fresh())

        def takes_files():
            assert self.process.poll() is None, self.log.read_text()
            with suppress(BaseError, OSError):
                # The first makes the bucket. Then it takes no other until 15 s after its start.
                return [bucket.put(name, b"ready") for name in ("first", "second")]

        wait_until(takes_files, every=0.2)

    def kill(self):
        if self.process and self.process.poll() is None:
            self.process.kill()
            self.process.wait()
        remove_sockets(self.ports)


@contextmanager
def running_s3(weed, folder):
    server = S3(weed, folder)
    try:
        server.start()
        yield server
    finally:
        server.kill()


class Gate:
    """Stands before an S3 server, to count its calls and to fail them."""

    def __init__(self):
        self.calls = []
        self.refusal = lambda method: None
        """Gives a status to answer with, or None to let the call through."""


@contextmanager
def gate_before(endpoint):
    gate = Gate()

    class Handler(BaseHTTPRequestHandler):
        def relay(self):
            gate.calls.append((self.command, self.path))
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if status := gate.refusal(self.command):
                return self.send_error(status)
            server = HTTPConnection(endpoint.removeprefix("http://"))
            with closing(server), suppress(ConnectionError):
                server.request(self.command, self.path, body, dict(self.headers))
                reply = server.getresponse()
                self.send_response_only(reply.status)
                for name, value in reply.getheaders():
                    if name != "Transfer-Encoding":
                        self.send_header(name, value)
                self.end_headers()
                self.wfile.write(reply.read())
            return None

        do_GET = do_HEAD = do_PUT = do_POST = do_DELETE = relay

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        gate.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield gate
        finally:
            server.shutdown()
