"""What a staff route asks for."""

import uuid
from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from backend.database import new_id
from backend.dependencies import AppRuntime, Bearer, token_in
from backend.problems import Problem
from backend.rates import Rate
from backend.runtime import Runtime
from backend.staff.service import holder_of
from backend.staff.tables import Role, Staff


def _holder(runtime: Runtime, token: str) -> Staff:
    with runtime.transaction() as db:
        return holder_of(db, token)


def _only(*roles: Role) -> Callable[..., Coroutine[Any, Any, Staff]]:
    async def member(request: Request, runtime: AppRuntime, bearer: Bearer) -> Staff:
        # Only the dashboard's own routes set this, once they have checked its cookie.
        found: Staff | None = getattr(request.state, "member", None)
        found = found or await run_in_threadpool(_holder, runtime, await token_in(bearer))
        runtime.rates.count(Rate.SIGNED_IN, found.id)
        if found.role not in roles:
            raise Problem(403, "wrong_role", f"This needs the {' or '.join(roles)} role.")
        return found

    return member


Member = Annotated[Staff, Depends(_only(*Role))]
Teacher = Annotated[Staff, Depends(_only(Role.TEACHER, Role.CLINICIAN))]
Clinician = Annotated[Staff, Depends(_only(Role.CLINICIAN))]
Admin = Annotated[Staff, Depends(_only(Role.ADMIN))]


def id_for(runtime: Runtime, member: Staff, idempotency_key: str | None, body: BaseModel) -> str:
    """The same for a repeat. The body counts too, so a key used twice by mistake loses nothing."""
    if idempotency_key is None:
        return new_id()
    request = f"{member.id}\0{idempotency_key}\0{body.model_dump_json()}"
    return str(uuid.uuid5(uuid.NAMESPACE_OID, runtime.signer.digest("staff-request", request)))
