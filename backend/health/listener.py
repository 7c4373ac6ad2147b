"""`/metrics` and `/healthz` on a port of their own, so that the public one never shows them."""

import threading
from collections.abc import Callable, Iterable
from wsgiref.simple_server import WSGIRequestHandler, make_server
from wsgiref.types import StartResponse, WSGIEnvironment

from prometheus_client.exposition import ThreadingWSGIServer, make_wsgi_app

from backend.settings import Misconfigured


class _Quiet(WSGIRequestHandler):
    timeout = 10

    def log_message(self, *_args: object) -> None:
        pass


def listen(host: str, port: int, is_well: Callable[[], bool] = lambda: True) -> None:
    metrics = make_wsgi_app()

    def answer(request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if request["PATH_INFO"] == "/metrics":
            return list(metrics(request, start))
        status = "200 OK" if is_well() else "503 Service Unavailable"
        status = status if request["PATH_INFO"] == "/healthz" else "404 Not Found"
        start(status, [("Content-Type", "text/plain")])
        return [status.encode()]

    try:
        server = make_server(host, port, answer, ThreadingWSGIServer, _Quiet)
    except OSError as error:
        raise Misconfigured(f"cannot serve metrics on {host}:{port}: {error.strerror}") from None
    threading.Thread(target=server.serve_forever, daemon=True).start()
