"""What every page passes through: the cookie, the CSRF token, the content policy and errors."""

import hmac
import secrets
from collections.abc import Awaitable, Callable, Coroutine
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import ValidationError
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException

from backend.dashboard.rendering import go_to, page
from backend.dependencies import AppRuntime
from backend.middleware import UPLOADS, as_problem, from_validation
from backend.problems import Problem
from backend.runtime import Runtime
from backend.staff import signing_in
from backend.staff.tables import Staff

COOKIE = "zafu_staff"
MOST_FILES = 100
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
        "media-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Frame-Options": "DENY",
    # An invitation's token is in its address.
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
# Fields that hold what a person wrote, which an error page gives back to them.
WRITTEN = ("text", "note", "comment", "source", "summary", "tips", "examples", "homework")


def problem_of(error: Problem | ValidationError) -> Problem:
    return from_validation(error.errors()) if isinstance(error, ValidationError) else error


def set_cookie(request: Request, response: Response, value: str) -> Response:
    address = request.app.state.runtime.settings.public_url or str(request.url)
    secure = address.startswith("https:")
    response.set_cookie(COOKIE, value, path="/review", httponly=True, samesite="lax", secure=secure)
    return response


class PageRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        answer = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            # Before signing in, the cookie is only something to bind the CSRF token to.
            request.state.cookie = request.cookies.get(COOKIE) or secrets.token_urlsafe(32)
            request.state.csrf = request.app.state.runtime.signer.digest(
                "csrf", request.state.cookie
            )
            response = await _or_an_error_page(request, answer)
            if COOKIE not in request.cookies and "set-cookie" not in response.headers:
                set_cookie(request, response, request.state.cookie)
            response.headers.update(HEADERS)
            return response

        return guarded


async def _or_an_error_page(
    request: Request, answer: Callable[[Request], Awaitable[Response]]
) -> Response:
    try:
        return await answer(request)
    except (Problem, ValidationError) as error:
        problem = problem_of(error)
    except (RequestValidationError, HTTPException) as error:
        problem = as_problem(error)
    details = problem.details
    if details.code == "not_signed_in" and request.method == "GET":
        return go_to(f"/sign-in?next={quote(request.url.path)}")
    form: FormData = getattr(request.state, "form", FormData())
    typed = [value for name, value in form.multi_items() if name in WRITTEN and value]
    response = page(request, "error", details.status, problem=details, typed=typed)
    response.headers.update({k: v for k, v in problem.headers.items() if k == "Retry-After"})
    return response


async def _form(request: Request) -> FormData:
    if request.method != "POST":
        return FormData()
    forged = Problem(403, "csrf_failed", "This form did not come from the dashboard. Reload it.")
    if request.headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
        raise forged
    form = await request.form(max_files=MOST_FILES if request.url.path in UPLOADS else 0)
    request.state.form = form
    sent = str(form.get("csrf", "")).encode(errors="replace")
    if not hmac.compare_digest(sent, request.state.csrf.encode()):
        raise forged
    return form


Form = Annotated[FormData, Depends(_form)]


def _visitor(runtime: Runtime, cookie: str) -> Staff | None:
    with runtime.transaction() as db:
        return signing_in.visitor(db, cookie)


async def _signed_in(request: Request, runtime: AppRuntime) -> None:
    request.state.member = await run_in_threadpool(_visitor, runtime, request.state.cookie)
    if request.state.member is None:
        if request.url.path not in UPLOADS:
            # Read, so that someone whose visit ran out gets their words back.
            await _form(request)
        raise Problem(401, "not_signed_in", "You have been signed out. Sign in and try again.")


def pages(*, signed_in: bool = True) -> APIRouter:
    checks = [Depends(_signed_in), Depends(_form)] if signed_in else [Depends(_form)]
    return APIRouter(
        prefix="/review", route_class=PageRoute, dependencies=checks, include_in_schema=False
    )


def text(form: FormData, name: str) -> str:
    return str(form.get(name, "")).replace("\r\n", "\n").strip()


def filled(form: FormData, *names: str) -> dict[str, Any]:
    """Those of the fields that are not blank."""
    return {name: text(form, name) for name in names if text(form, name)}
