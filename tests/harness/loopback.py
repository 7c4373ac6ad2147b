"""Scripted stand-ins, on loopback, for services that a test cannot reach or must see fail."""

import json
import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import chain
from typing import NamedTuple

GOOD_PASSAGES = (
    "Your exam is close, and it has come here with you. You can let it wait for a while.",
    "Thoughts of the exam may show in the body. You might note that as feel, and stay with it.",
    "When the exam begins, you might notice your feet. Let one question be enough.",
)


def good_passage(request):
    """One that the request does not list as said already."""
    return next((each for each in GOOD_PASSAGES if each not in request), GOOD_PASSAGES[-1])


class Received(NamedTuple):
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Cut(NamedTuple):
    """A body whose connection is dropped. If `announced`, its length shows that more was due."""

    sent: bytes
    announced: bool


class Service:
    """`answer` turns a request into a status and a JSON body."""

    def __init__(self):
        self.received, self.closing = [], threading.Event()
        self.answer = lambda request: (200, {})

    def hang(self, _request):
        self.closing.wait(120)
        return 503, {}


def _completion(text):
    message = {"role": "assistant", "content": text}
    choice = {"index": 0, "message": message, "finish_reason": "stop"}
    return {"id": "1", "object": "chat.completion", "choices": [choice]}


def _chunks(pieces):
    for delta, finish in chain((({"content": piece}, None) for piece in pieces), [({}, "stop")]):
        choice = {"index": 0, "delta": delta, "finish_reason": finish}
        chunk = {"id": "1", "object": "chat.completion.chunk", "choices": [choice]}
        yield f"data: {json.dumps(chunk)}\n\n".encode()
    yield b"data: [DONE]\n\n"


class Provider(Service):
    """An OpenAI-style model."""

    def says(self, write, streams=True):
        """`write` may give a generator, whose pieces a streamed answer sends as they come."""

        def answer(request):
            text = write(request.json["messages"][-1]["content"]) if callable(write) else write
            return self.saying(request, text) if streams else (200, _completion(text))

        self.answer = answer

    def saying(self, request, text):
        if request.json.get("stream"):
            return 200, _chunks(re.findall(r"\s*\S+", text) if isinstance(text, str) else text)
        return 200, _completion(text)

    def stops_after(self, text, *, announced):
        def answer(request):
            if request.json.get("stream"):
                return 200, Cut(next(_chunks([text])), announced)
            sent = json.dumps(_completion(text)).encode()
            return 200, Cut(sent[: sent.index(text.encode()) + len(text)], announced)

        self.answer = answer

    @property
    def settings(self):
        return {"model": "openai/scripted", "model_url": f"{self.url}/v1", "model_key": "key-1"}

    @property
    def prompts(self):
        return [" ".join(m["content"] for m in each.json["messages"]) for each in self.received]


@contextmanager
def serving(service):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            request = Received({name.lower(): v for name, v in self.headers.items()}, body)
            service.received.append(request)
            status, reply = service.answer(request)
            streamed = not isinstance(reply, dict)
            parts = reply if streamed else [json.dumps(reply).encode()]
            with suppress(ConnectionError):
                self.send_response(status)
                if isinstance(reply, Cut):
                    streamed, parts = request.json.get("stream"), [reply.sent]
                    if reply.announced:
                        self.send_header("Content-Length", str(len(reply.sent) + 100))
                self.send_header(
                    "Content-Type", "text/event-stream" if streamed else "application/json"
                )
                self.end_headers()
                for part in parts:
                    self.wfile.write(part)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        service.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield service
        finally:
            service.closing.set()
            server.shutdown()
