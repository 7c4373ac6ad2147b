"""People, and the record of what they did."""

from fastapi import Request, Response

from backend.dashboard.guard import Form, filled, pages
from backend.dashboard.rendering import go_to, page
from backend.dependencies import AppRuntime, BaseUrl
from backend.paging import Cursor
from backend.staff import routes
from backend.staff.access import Admin, Member
from backend.staff.routes import InvitationCreate

router = pages()


@router.get("/staff")
def staff_page(request: Request, runtime: AppRuntime, admin: Admin) -> Response:
    return page(request, "staff", staff=routes.list_staff(runtime, admin).items, invitation=None)


@router.post("/staff")
def invite(
    request: Request, runtime: AppRuntime, admin: Admin, base_url: BaseUrl, form: Form
) -> Response:
    asked = InvitationCreate(**filled(form, "name", "role"))
    link = routes.invite_staff(runtime, admin, base_url, asked).link
    staff = routes.list_staff(runtime, admin).items
    return page(request, "staff", staff=staff, invitation={"name": asked.name, "link": link})


@router.post("/staff/{staff_id}/remove")
def remove(runtime: AppRuntime, admin: Admin, staff_id: str) -> Response:
    routes.remove_staff(runtime, admin, staff_id)
    return go_to("/staff?done=removed")


@router.get("/audit")
def audit_page(
    request: Request, runtime: AppRuntime, admin: Admin, subject: str = "", cursor: Cursor = None
) -> Response:
    subject = subject.strip()[:70].replace("\0", "")
    entries = routes.list_audit(runtime, admin, subject, cursor)
    return page(request, "audit", entries=entries, subject=subject)


@router.get("/account")
def account_page(request: Request, _member: Member) -> Response:
    return page(request, "account", token=None)


@router.post("/account")
def new_token(request: Request, runtime: AppRuntime, member: Member) -> Response:
    return page(request, "account", token=routes.renew_own_token(runtime, member))
