import json
from datetime import datetime

import anyio
from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field
from sqlmodel import select

from backend.database import now
from backend.dependencies import Address, AppRuntime, UserId
from backend.ownership import service
from backend.ownership.erasing import erase
from backend.ownership.tables import Import, Progress
from backend.problems import Problem, not_found
from backend.rates import Rate
from backend.sessions.tables import SessionRow

router = APIRouter(prefix="/v1/me", tags=["your data"])

LONGEST_UPLOAD_SECONDS = 600
ZIP = {"application/zip": {"schema": {"type": "string", "format": "binary"}}}
FILE = {"application/octet-stream": ZIP["application/zip"]}


class AccountImport(BaseModel):
    id: str
    created_at: datetime
    status: Progress
    added: dict[str, int] = Field(description="How many of each thing were new, so far.")
    reason: str | None = Field(description="Why it failed, in words for the user.")


def _public(row: Import) -> AccountImport:
    told = {"added": json.loads(row.added), "reason": service.why_failed(row)}
    return AccountImport(**vars(row) | told)


@router.get("/export", response_class=Response, responses={200: {"content": ZIP}})
def export_account(runtime: AppRuntime, user_id: UserId) -> Response:
    """Everything, as a zip that another Zafu can import."""
    runtime.rates.count(Rate.WHOLE_ACCOUNT, user_id)
    with service.room_for(service.EXPORTING), runtime.transaction() as db:
        content = service.export(db, runtime, user_id)
    saved_as = {"Content-Disposition": f'attachment; filename="zafu-{now():%Y-%m-%d}.zip"'}
    return Response(content, headers=saved_as, media_type="application/zip")


@router.post(
    "/imports", status_code=202, openapi_extra={"requestBody": {"required": True, "content": FILE}}
)
async def import_account(
    request: Request, runtime: AppRuntime, user_id: UserId, address: Address
) -> AccountImport:
    """Add an export to this account. Nothing is replaced, and a repeat adds nothing."""
    runtime.rates.count(Rate.WHOLE_ACCOUNT, user_id)
    runtime.rates.count(Rate.UPLOAD, address)

    def receive(content: bytes) -> AccountImport:
        with runtime.transaction() as db:
            return _public(service.receive(db, runtime, user_id, content))

    with service.room_for(service.IMPORTING):
        with anyio.move_on_after(LONGEST_UPLOAD_SECONDS) as waiting:
            content = await request.body()
        if waiting.cancelled_caught:
            detail = f"The zip must arrive within {LONGEST_UPLOAD_SECONDS} seconds."
            raise Problem(408, "request_timeout", detail)
        return await run_in_threadpool(receive, content)


@router.get("/imports/{import_id}")
def get_account_import(runtime: AppRuntime, user_id: UserId, import_id: str) -> AccountImport:
    """How far an import has come."""
    with runtime.transaction() as db:
        if (row := db.get(Import, import_id)) is None or row.user_id != user_id:
            raise not_found("import")
    return _public(row)


@router.delete("", status_code=204)
def erase_account(request: Request, runtime: AppRuntime, user_id: UserId) -> None:
    """Erase the account and all that it holds, at once and for good."""
    with runtime.transaction() as db:
        sessions = set(db.exec(select(SessionRow.id).where(SessionRow.user_id == user_id)))
        erase(db, runtime, user_id)
    request.app.state.recent_audio.forget(sessions)
