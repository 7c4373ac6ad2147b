"""The queue, the library as a whole, and the ways of adding to it."""

from fastapi import Request, Response
from pydantic import ValidationError
from starlette.datastructures import UploadFile

from backend.dashboard.guard import Form, filled, pages, problem_of, text
from backend.dashboard.rendering import go_to, page
from backend.dependencies import AppRuntime
from backend.flags.handling import count_open
from backend.library import routes, transfer, work_routes
from backend.library.schemas import BriefCreate, Imported
from backend.library.tables import Progress
from backend.paging import Cursor
from backend.problems import Problem
from backend.rates import Rate
from backend.staff.access import Member
from backend.staff.tables import Role

router = pages()
router.add_api_route("/export", work_routes.export_library, name="download_library")

BRIEFS_SHOWN = 10


@router.get("")
def queue_page(
    request: Request, runtime: AppRuntime, member: Member, cursor: Cursor = None
) -> Response:
    briefs = work_routes.list_briefs(runtime, member, limit=BRIEFS_SHOWN).items
    with runtime.transaction() as db:
        flags = count_open(db) if member.role == Role.CLINICIAN else 0
    return page(
        request,
        "queue",
        versions=routes.list_versions(runtime, member, cursor=cursor),
        briefs=[each for each in briefs if each.status in (Progress.WAITING, Progress.FAILED)],
        coverage=routes.get_coverage(runtime, member),
        needed=runtime.settings.approvals_needed,
        flags=flags,
    )


@router.get("/library")
def library_page(request: Request, runtime: AppRuntime, member: Member) -> Response:
    return page(request, "library", standings=routes.list_templates(runtime, member).items)


@router.get("/coverage")
def coverage_page(request: Request, runtime: AppRuntime, member: Member) -> Response:
    names = {each.id: each.name for each in routes.list_templates(runtime, member).items}
    return page(request, "coverage", coverage=routes.get_coverage(runtime, member), names=names)


@router.get("/draft")
def brief_page(request: Request, runtime: AppRuntime, _member: Member) -> Response:
    return page(request, "brief", typed=request.query_params, model=runtime.settings.model)


@router.post("/draft")
def send_brief(request: Request, runtime: AppRuntime, member: Member, form: Form) -> Response:
    try:
        brief = BriefCreate(**filled(form, "kind", "name", "template", "text"))
        work_routes.create_brief(runtime, member, brief, text(form, "once") or None)
    except (Problem, ValidationError) as error:
        problem, model = problem_of(error), runtime.settings.model
        return page(
            request, "brief", problem.details.status, error=problem, typed=form, model=model
        )
    return go_to("?done=briefed")


@router.post("/briefs/{brief_id}/cancel")
def drop_brief(runtime: AppRuntime, member: Member, brief_id: str) -> Response:
    work_routes.cancel_brief(runtime, member, brief_id)
    return go_to("")


@router.get("/upload")
def upload_page(request: Request, _member: Member) -> Response:
    return page(request, "upload", results=[])


@router.post("/upload")
def upload(request: Request, runtime: AppRuntime, member: Member, form: Form) -> Response:
    runtime.rates.count(Rate.STAFF_WORK, member.id)
    results, taken = list[Imported](), set[str]()
    for file in form.getlist("files"):
        if isinstance(file, UploadFile) and file.filename:
            with file.file:
                results += transfer.import_file(
                    runtime, file.filename, file.file.read(), member, taken
                )
    if not results:
        return page(request, "upload", 422, error="Choose a file first.", results=[])
    return page(request, "upload", results=results)
