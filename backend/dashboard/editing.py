"""The editors. Each changes one part of a version's content and saves the whole as a new one."""

from collections.abc import Callable
from itertools import zip_longest
from typing import Any

from fastapi import Request, Response
from pydantic import ValidationError
from starlette.datastructures import FormData

from backend.dashboard.guard import Form, pages, problem_of, text
from backend.dashboard.rendering import go_to, page
from backend.dashboard.versions import path_of
from backend.dependencies import AppRuntime
from backend.library import routes
from backend.library.routes import ONE, Place
from backend.library.schemas import VersionCreate, VersionPublic
from backend.problems import Problem, invalid, not_found
from backend.runtime import Runtime
from backend.staff.access import Member
from backend.staff.tables import Staff
from meditation.scripts.own_format import load_fields, write_template
from meditation.scripts.script import Unreadable
from meditation.template import OPEN_ROLES, SHAPES, Day, Role
from meditation.text import slug_of

router = pages()

Content = dict[str, Any]
# Not a slug, so no passage can have it for an id.
NEW = "+"
DEFAULT_WORDS = 46


def _save(
    runtime: Runtime,
    member: Staff,
    base: VersionPublic,
    form: FormData,
    content: Callable[[], Content],
    again: Callable[[Problem], Response],
    anchor: str = "",
) -> Response:
    """`again` shows the form once more, with the fault and all that was typed."""
    try:
        edit = VersionCreate(
            base=base.number, content=content(), note=text(form, "note"), submit="submit" in form
        )
        saved = routes.create_version(runtime, member, base.template, edit)
    except (Problem, ValidationError) as error:
        return again(problem_of(error))
    done = "saved" if saved.parent == base.number else "merged"
    done = "unchanged" if saved.number == base.number else done
    return go_to(f"{path_of(saved)}?done={done}{anchor}")


def _editor(
    request: Request, name: str, version: VersionPublic, error: Problem | None, **values: object
) -> Response:
    note = text(getattr(request.state, "form", FormData()), "note")
    status = error.details.status if error else 200
    return page(request, name, status, version=version, error=error, note=note, **values)


def _passage_in(version: VersionPublic, passage_id: str) -> Content:
    if passage_id == NEW:
        return {
            "id": "",
            "role": "",
            "purpose": None,
            "words": None,
            "rousing": False,
            "wordings": [],
        }
    passages: list[Content] = version.content["passages"]
    for passage in passages:
        if passage["id"] == passage_id:
            return passage
    raise not_found("passage")


def _passage_editor(
    request: Request, version: VersionPublic, passage: Content, is_new: bool, error: Problem | None
) -> Response:
    shape = SHAPES[version.kind]
    roles = [role for role in Role if role in shape.REQUIRED | shape.OPTIONAL]
    is_open = passage["role"] in OPEN_ROLES or (is_new and bool(OPEN_ROLES & set(roles)))
    values = {"passage": passage, "is_new": is_new, "roles": roles, "is_open": is_open}
    return _editor(request, "edit_passage", version, error, **values)


@router.get(f"{ONE}/passages/{{passage_id}}")
def passage_page(
    request: Request, runtime: AppRuntime, member: Member, place: Place, passage_id: str
) -> Response:
    version = routes.get_version(runtime, member, place)
    return _passage_editor(
        request, version, _passage_in(version, passage_id), passage_id == NEW, None
    )


@router.post(f"{ONE}/passages/{{passage_id}}")
def save_passage(
    request: Request, runtime: AppRuntime, member: Member, place: Place, form: Form, passage_id: str
) -> Response:
    version = routes.get_version(runtime, member, place)
    was, is_new = _passage_in(version, passage_id), passage_id == NEW
    typed = zip_longest(form.getlist("text"), form.getlist("situation"), fillvalue="")
    role = was["role"] or text(form, "role")
    passage = {
        "id": was["id"] or slug_of(text(form, "id")),
        "role": role,
        "purpose": (text(form, "purpose") or None) if role in OPEN_ROLES else None,
        "words": (text(form, "words") or DEFAULT_WORDS) if role in OPEN_ROLES else None,
        "rousing": "rousing" in form,
        "wordings": [
            {"text": str(said).strip(), "situation": str(situation).strip() or None}
            for said, situation in typed
            if str(said).strip()
        ],
    }

    def content() -> Content:
        passages = list(version.content["passages"])
        if "remove" in form:
            passages = [each for each in passages if each is not was]
        elif not passage["wordings"]:
            raise invalid({"wordings": "a passage needs at least one"})
        elif is_new:
            alike = [at + 1 for at, each in enumerate(passages) if each["role"] == role]
            passages.insert(max(alike, default=len(passages)), passage)
        else:
            passages[passages.index(was)] = passage
        return version.content | {"passages": passages}

    def again(problem: Problem) -> Response:
        return _passage_editor(request, version, passage, is_new, problem)

    return _save(runtime, member, version, form, content, again, f"#p-{passage['id']}")


def _details_editor(
    request: Request,
    runtime: Runtime,
    version: VersionPublic,
    content: Content,
    error: Problem | None,
) -> Response:
    library = runtime.shelf.with_starters()
    choices = {"goals": library.goals.values(), "techniques": library.techniques.values()}
    return _editor(request, "edit_details", version, error, content=content, **choices)


@router.get(f"{ONE}/details")
def details_page(request: Request, runtime: AppRuntime, member: Member, place: Place) -> Response:
    version = routes.get_version(runtime, member, place)
    return _details_editor(request, runtime, version, version.content, None)


def _details_from(form: FormData, content: Content) -> Content:
    """Only the fields that this kind of template has."""
    typed: Content = {name: text(form, name) for name in ("name", "summary", "ending", "goal")}
    typed |= {name: name in form for name in ("listed", "outward")}
    typed |= {name: form.getlist(name) for name in ("never", "avoid")}
    for name in ("tips", "examples"):
        typed[name] = [line.strip() for line in text(form, name).splitlines() if line.strip()]
    typed["category"] = slug_of(text(form, "category"))
    typed["labels"] = list(filter(None, map(slug_of, text(form, "labels").split(","))))
    typed["suits"] = list(dict.fromkeys(filter(None, form.getlist("suits"))))
    # Ticking boxes gives them in the page's order, which is no reason for a new version.
    for name in ("never", "avoid"):
        typed[name] = (
            content[name] if set(typed[name]) == set(content.get(name, [0])) else typed[name]
        )
    columns = [
        form.getlist(name if name == "homework" else f"day_{name}") for name in Day.model_fields
    ]
    days = (dict(zip(Day.model_fields, row, strict=True)) for row in zip(*columns, strict=False))
    typed["days"] = [day for day in days if str(day["title"]).strip()]
    return content | {name: value for name, value in typed.items() if name in content}


@router.post(f"{ONE}/details")
def save_details(
    request: Request, runtime: AppRuntime, member: Member, place: Place, form: Form
) -> Response:
    version = routes.get_version(runtime, member, place)
    content = _details_from(form, version.content)

    def again(problem: Problem) -> Response:
        return _details_editor(request, runtime, version, content, problem)

    return _save(runtime, member, version, form, lambda: content, again)


@router.get(f"{ONE}/source")
def source_page(request: Request, runtime: AppRuntime, member: Member, place: Place) -> Response:
    version = routes.get_version(runtime, member, place)
    fields = {name: value for name, value in version.content.items() if name != "kind"}
    source = write_template(SHAPES[version.kind].model_validate(fields))
    return _editor(request, "edit_source", version, None, source=source)


@router.post(f"{ONE}/source")
def save_source(
    request: Request, runtime: AppRuntime, member: Member, place: Place, form: Form
) -> Response:
    version, source = routes.get_version(runtime, member, place), text(form, "source")

    def content() -> Content:
        try:
            return load_fields(source)
        except Unreadable as error:
            raise invalid({"source": str(error)}) from None

    def again(problem: Problem) -> Response:
        return _editor(request, "edit_source", version, problem, source=source)

    return _save(runtime, member, version, form, content, again)
