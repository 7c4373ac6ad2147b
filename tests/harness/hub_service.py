"""A loopback stand-in for Hugging Face, which serves the real cache's files and can spoil them."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from agents import hub

COMMIT = "0" * 40


class Hub:
    """`spoil` turns a file's bytes into those that are sent. Fewer make a cut connection."""

    def __init__(self, home):
        self.home, self.sent, self.spoil = home, [], lambda content: content
        self.files = {}

    @property
    def env(self):
        places = {"HF_HOME": self.home, "HF_HUB_CACHE": self.home / "hub", "HF_ENDPOINT": self.url}
        switches = {"HF_HUB_OFFLINE": "0", "HF_TOKEN": "", "no_proxy": "127.0.0.1"}
        return {name: str(value) for name, value in (places | switches).items()}

    def offer(self, repo, file):
        self.files[f"/{repo}/resolve/main/{file}"] = real = hub.fetch(repo, file)
        return real

    def cache(self, repo, file, *, truncated=False):
        """As if it had been downloaded before."""
        real, folder = (
            self.offer(repo, file),
            self.home / "hub" / f"models/{repo}".replace("/", "--"),
        )
        blob, link = folder / "blobs" / real.readlink().name, folder / "snapshots" / COMMIT / file
        for each in (blob.parent, link.parent, folder / "refs"):
            each.mkdir(parents=True, exist_ok=True)
        (folder / "refs" / "main").write_text(COMMIT)
        if truncated:
            blob.write_bytes(real.read_bytes()[: real.stat().st_size // 2])
        link.unlink(missing_ok=True)
        link.symlink_to(blob if truncated else real.parent / real.readlink())


@contextmanager
def running_hub(home):
    served = Hub(home)

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            if not (real := served.files.get(self.path)):
                return self.send_error(404)
            self.send_response(200)
            self.send_header("X-Repo-Commit", COMMIT)
            self.send_header("ETag", f'"{real.readlink().name}"')
            self.send_header("Content-Length", str(real.stat().st_size))
            self.end_headers()
            return real

        def do_GET(self):
            if real := self.do_HEAD():
                served.sent.append(real.name)
                with suppress(ConnectionError):
                    self.wfile.write(served.spoil(real.read_bytes()))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        served.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield served
        finally:
            server.shutdown()
