from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, ConfigDict, Field
from sqlmodel import col, select

from backend.dependencies import AppRuntime, BaseUrl
from backend.paging import Cursor, Limit, Page, newest_first
from backend.problems import Problem
from backend.staff import service
from backend.staff.access import Admin, Member
from backend.staff.tables import AuditEntry, Role, Staff

router = APIRouter(prefix="/v1/review", tags=["review"])

TOKEN_DAYS = 90


class AuditPublic(BaseModel):
    at: datetime
    staff: str
    action: str
    subjects: list[str]


class StaffPublic(BaseModel):
    id: str
    name: str
    role: Role
    access: list[str] = Field(description="Any of `password`, `token` and `invitation`.")


class InvitationCreate(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = Field(max_length=service.LONGEST_NAME)
    role: Role


class Invitation(BaseModel):
    link: str


class Token(BaseModel):
    token: str
    days: int


def _public(member: Staff) -> StaffPublic:
    return StaffPublic(
        id=member.id, name=member.name, role=member.role, access=service.access_of(member)
    )


def _not_yourself(admin: Staff, member: Staff | None) -> None:
    """So there is always an admin left."""
    if member and member.id == admin.id:
        raise Problem(409, "own_account", "Another admin has to do that for you.")


@router.get("/me")
def get_own_account(member: Member) -> StaffPublic:
    """Whose token this is."""
    return _public(member)


@router.post("/me/token", status_code=201)
def renew_own_token(runtime: AppRuntime, member: Member) -> Token:
    """A bearer token for other tools, in place of any earlier one."""
    with runtime.transaction() as db:
        token = service.grant(db, member.name, member.role, TOKEN_DAYS)
        service.audit(db, member, "staff.token", [member.id])
    return Token(token=token, days=TOKEN_DAYS)


@router.get("/staff")
def list_staff(runtime: AppRuntime, _admin: Admin) -> Page[StaffPublic]:
    """Everyone, with their role and their ways in."""
    with runtime.transaction() as db:
        return Page(items=list(map(_public, service.everyone(db))), next_cursor=None)


@router.post("/staff", status_code=201)
def invite_staff(
    runtime: AppRuntime, admin: Admin, base_url: BaseUrl, body: InvitationCreate
) -> Invitation:
    """Someone already on the staff gets this role, and may choose a new password."""
    with runtime.transaction() as db:
        if body.role != Role.ADMIN:
            _not_yourself(admin, service.named(db, body.name))
        link = service.invite(db, body.name, body.role, base_url)
        invited = service.named(db, body.name)
        service.audit(db, admin, f"staff.invite.{body.role}", [invited.id] if invited else [])
    return Invitation(link=link)


@router.delete("/staff/{staff_id}")
def remove_staff(runtime: AppRuntime, admin: Admin, staff_id: str) -> StaffPublic:
    """End every way in. Their name stays on what they did."""
    with runtime.transaction() as db:
        _not_yourself(admin, member := db.get(Staff, staff_id))
        service.audit(db, admin, "staff.remove", [staff_id])
        return _public(service.revoke(db, member))


@router.get("/audit")
def list_audit(
    runtime: AppRuntime,
    admin: Admin,
    subject: Annotated[str | None, Query(pattern=r"^[\w.-]{1,70}$")] = None,
    cursor: Cursor = None,
    limit: Limit = 50,
) -> Page[AuditPublic]:
    """Who read or changed what, the newest first."""
    query = select(AuditEntry)
    if subject:
        query = query.where(col(AuditEntry.subjects).icontains(subject, autoescape=True))
    with runtime.transaction() as db:
        entries, next_cursor = newest_first(db, query, "id", cursor, limit)
        names = service.names(db)
        service.audit(db, admin, "audit.list", ())
    items = [
        AuditPublic(at=e.at, staff=names[e.staff_id], action=e.action, subjects=e.subjects.split())
        for e in entries
    ]
    return Page(items=items, next_cursor=next_cursor)
