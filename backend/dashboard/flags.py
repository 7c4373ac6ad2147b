"""The clinicians' queue."""

from fastapi import Request, Response

from backend.dashboard.guard import Form, filled, pages, text
from backend.dashboard.rendering import go_to, page
from backend.dependencies import AppRuntime
from backend.flags import routes
from backend.flags.schemas import Closing, Note
from backend.flags.tables import FlagStatus
from backend.paging import Cursor
from backend.staff.access import Clinician

router = pages()


@router.get("/flags")
def flags_page(
    request: Request,
    runtime: AppRuntime,
    clinician: Clinician,
    closed: bool = False,
    cursor: Cursor = None,
) -> Response:
    status = [FlagStatus.CLOSED] if closed else None
    flags = routes.list_flags(runtime, clinician, status, cursor=cursor)
    return page(request, "flags", flags=flags, closed=closed)


@router.get("/flags/{flag_id}")
def flag_page(
    request: Request, runtime: AppRuntime, clinician: Clinician, flag_id: str
) -> Response:
    return page(request, "flag", flag=routes.get_flag(runtime, clinician, flag_id))


@router.post("/flags/{flag_id}/acknowledge")
def take_flag(runtime: AppRuntime, clinician: Clinician, flag_id: str) -> Response:
    return go_to(f"/flags/{routes.acknowledge_flag(runtime, clinician, flag_id).id}")


@router.post("/flags/{flag_id}/notes")
def note_on_flag(runtime: AppRuntime, clinician: Clinician, form: Form, flag_id: str) -> Response:
    note, once = Note(text=text(form, "note")), text(form, "once") or None
    return go_to(f"/flags/{routes.annotate_flag(runtime, clinician, flag_id, note, once).id}")


@router.post("/flags/{flag_id}/close")
def end_flag(runtime: AppRuntime, clinician: Clinician, form: Form, flag_id: str) -> Response:
    routes.close_flag(runtime, clinician, flag_id, Closing(**filled(form, "outcome", "note")))
    return go_to("/flags?done=closed")
