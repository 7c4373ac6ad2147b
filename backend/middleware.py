"""What every request passes through: a size limit, a log line, and errors as problem details."""

import time
from collections.abc import Sequence
from http import HTTPMethod, HTTPStatus
from typing import Any

import structlog
from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from backend import metrics
from backend.database import new_id
from backend.etags import Tagging
from backend.outages import outage_in
from backend.problems import Problem, invalid

log = structlog.get_logger(__name__)

MOST_BODY_BYTES = 1_000_000
# Their routes read the body only once they know that a member of staff is sending it.
MOST_UPLOAD_BYTES = 25_000_000
UPLOADS = ("/v1/review/imports", "/v1/review/documents", "/review/upload", "/review/documents")
# These read the body only once they know the user. Each may have a lower limit of its own.
USERS_UPLOADS = {"/v1/me/imports": 128_000_000, "/v1/uploads": 20_000_000}
MOST_FAULTS_NAMED = 10
RANGE_FAULTS = {400: "bad_request", 416: "range_not_satisfiable"}


def _respond(problem: Problem) -> JSONResponse:
    details = problem.details
    return JSONResponse(
        details.model_dump(), details.status, problem.headers, "application/problem+json"
    )


def from_validation(errors: Sequence[Any]) -> Problem:
    """Names each field and its fault, and never repeats what was sent."""

    def field(place: Sequence[str | int]) -> str:
        # The place in a list of objects is kept, so that a client can tell which to mend.
        names = [str(part) for part in place[:-1]] + [p for p in place[-1:] if isinstance(p, str)]
        if names[:1] in (["body"], ["query"], ["header"], ["path"]):
            names = names[1:] or names
        return ".".join(names)[:80].encode(errors="replace").decode()

    return invalid({field(error["loc"]): error["msg"] for error in errors[:MOST_FAULTS_NAMED]})


def as_problem(error: Exception) -> Problem:
    if isinstance(error, RequestValidationError):
        error = from_validation(error.errors())
    elif isinstance(error, HTTPException):
        code = HTTPStatus(error.status_code).name.lower()
        code = "body_too_large" if error.status_code == 413 else code
        error = Problem(error.status_code, code, error.detail, headers=error.headers)
    assert isinstance(error, Problem)
    return error


def _failure(scope: Scope, error: Exception) -> Problem:
    if away := outage_in(error):
        detail = f"{away} Try again shortly."
        if scope["method"] == "POST":
            detail += f" {scope['app'].state.runtime.support.for_an_outage()}"
        return Problem(503, "unavailable", detail, headers={"Retry-After": "2"})
    return Problem(500, "internal_error", "Something went wrong on our side.")


def _route(scope: Scope) -> str | None:
    """Its pattern, since a real path holds a signed link and a query may hold words."""
    return getattr(scope.get("route"), "path", None)


def _count(scope: Scope, status: int, seconds: float) -> None:
    route = _route(scope) or "unknown"
    method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
    metrics.REQUESTS.labels(method, route, status).inc()
    metrics.REQUEST_SECONDS.labels(route).observe(seconds)


class Envelope:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        began, request_id, status = time.monotonic(), new_id(), 0
        declared, received = int(Headers(scope=scope).get("content-length", 0)), 0
        most = MOST_UPLOAD_BYTES if scope["path"] in UPLOADS else MOST_BODY_BYTES
        most = USERS_UPLOADS.get(scope["path"], most)

        async def receive_limited() -> Message:
            nonlocal received
            if declared <= most:
                message = await receive()
                received += len(message.get("body", b""))
                if received <= most:
                    return message
            raise HTTPException(413, f"A request body may be at most {most} bytes.")

        async def send_marked(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, headers = message["status"], MutableHeaders(scope=message)
                headers["X-Request-Id"] = request_id
                headers["X-Content-Type-Options"] = "nosniff"
                headers.setdefault("Cache-Control", "no-store")
                _count(scope, status, time.monotonic() - began)
            await send(message)

        with structlog.contextvars.bound_contextvars(request_id=request_id):
            try:
                await self.app(scope, receive_limited, send_marked)
            except Exception as error:
                log.exception("request failed")
                if not status:
                    await _respond(_failure(scope, error))(scope, receive, send_marked)
            log.info(
                "request",
                method=scope["method"],
                route=_route(scope),
                status=status,
                ms=round(1000 * (time.monotonic() - began)),
            )
        return None


class RangeRefusals:
    """Starlette refuses a bad Range of a file in plain text, and raises nothing."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal: Problem | None = None

        async def send_unless_refused(message: Message) -> None:
            nonlocal refusal
            if code := RANGE_FAULTS.get(message.get("status", 0)):
                headers = Headers(scope=message)
                if headers.get("content-type", "").startswith("text/plain"):
                    kept = {name: v for name, v in headers.items() if name == "content-range"}
                    detail = "The Range names no part of this file."
                    refusal = Problem(message["status"], code, detail, headers=kept)
            if not refusal:
                await send(message)

        await self.app(scope, receive, send_unless_refused)
        if refusal:
            await _respond(refusal)(scope, receive, send)


def install(app: FastAPI) -> None:
    app.add_middleware(RangeRefusals)
    app.add_middleware(Tagging)
    app.add_middleware(Envelope)
    for kind in (Problem, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, lambda _request, error: _respond(as_problem(error)))
