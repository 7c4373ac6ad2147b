"""Signing in and out, and the files that every page needs."""

import mimetypes
import re

from fastapi import Request, Response

from backend.dashboard.guard import Form, pages, set_cookie, text
from backend.dashboard.rendering import STATIC, go_to, page
from backend.dependencies import Address, AppRuntime
from backend.problems import Problem, invalid, not_found
from backend.rates import Rate
from backend.staff import service, signing_in

router = pages(signed_in=False)


@router.get("/static/{name}")
async def static_file(name: str) -> Response:
    if name not in STATIC:
        raise not_found("file")
    kind = "text/javascript" if name.endswith(".js") else mimetypes.guess_type(name)[0]
    return Response(
        STATIC[name], media_type=kind, headers={"Cache-Control": "private, max-age=86400"}
    )


@router.get("/sign-in")
def sign_in_page(request: Request, runtime: AppRuntime) -> Response:
    with runtime.transaction() as db:
        nobody = not any(member.password_hash for member in service.everyone(db))
    return page(request, "sign_in", nobody=nobody, name="")


@router.post("/sign-in")
def sign_in(request: Request, runtime: AppRuntime, address: Address, form: Form) -> Response:
    name = " ".join(text(form, "name").split())[: service.LONGEST_NAME]
    try:
        runtime.rates.count(Rate.SIGN_IN, address)
        runtime.rates.count(Rate.SIGN_IN, f"name {name.casefold()}")
        with runtime.transaction() as db:
            cookie = signing_in.sign_in(db, name, str(form.get("password", "")))
    except Problem as problem:
        return page(
            request, "sign_in", problem.details.status, error=problem, nobody=False, name=name
        )
    wanted = re.fullmatch(r"/review((?:/[\w-]+)*)", request.query_params.get("next", ""))
    return set_cookie(request, go_to(wanted[1] if wanted else ""), cookie)


@router.get("/join/{token}")
def join_page(request: Request, runtime: AppRuntime, token: str) -> Response:
    """Opening the link does not spend it, since mail scanners open links."""
    with runtime.transaction() as db:
        return page(request, "join", invited=signing_in.invited_by(db, token))


@router.post("/join/{token}")
def join(
    request: Request, runtime: AppRuntime, address: Address, form: Form, token: str
) -> Response:
    runtime.rates.count(Rate.SIGN_IN, address)
    with runtime.transaction() as db:
        invited = signing_in.invited_by(db, token)
    try:
        if form.get("password") != form.get("again"):
            raise invalid({"password": "the two do not match"})
        with runtime.transaction() as db:
            cookie = signing_in.join(db, token, str(form.get("password", "")))
    except Problem as problem:
        return page(request, "join", problem.details.status, error=problem, invited=invited)
    return set_cookie(request, go_to(""), cookie)


@router.post("/sign-out")
def sign_out(request: Request, runtime: AppRuntime) -> Response:
    with runtime.transaction() as db:
        signing_in.sign_out(db, request.state.cookie)
    return go_to("/sign-in")
