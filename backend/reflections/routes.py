from fastapi import APIRouter
from sqlmodel import col, delete, select

from backend.accounts.service import lock_user
from backend.dependencies import AppRuntime, BaseUrl, IdempotencyKey, UserId
from backend.events.tables import Event
from backend.memories.learning import stop_using_the_past
from backend.memories.store import forget_source
from backend.paging import Cursor, Limit, Page, newest_first
from backend.recommendations.refreshing import after_activity
from backend.reflections import service
from backend.reflections.conversation import owned_by
from backend.reflections.schemas import (
    Accepted,
    MessageCreate,
    MessagePublic,
    ReflectionPublic,
    ReflectionSummary,
)
from backend.reflections.tables import ReflectionRow
from backend.retries import Retry
from backend.runtime import Runtime
from backend.safety.support import graver

router = APIRouter(prefix="/v1/reflections", tags=["reflections"])


def _events_url(runtime: Runtime, base_url: str, reflection_id: str) -> str:
    return f"{base_url}/v1/events/{runtime.signer.link('events', reflection_id)}"


@router.post("", status_code=201)
def create_reflection(
    runtime: AppRuntime, user_id: UserId, base_url: BaseUrl, idempotency_key: IdempotencyKey = None
) -> ReflectionPublic:
    """Begin a conversation. Its opening is in the answer."""
    retry = Retry.of(runtime, idempotency_key)
    with runtime.transaction() as db:
        reflection_id = service.begin(db, runtime, user_id, retry.key if retry else None)
    return get_reflection(runtime, user_id, base_url, reflection_id)


@router.get("")
def list_reflections(
    runtime: AppRuntime, user_id: UserId, cursor: Cursor = None, limit: Limit = 50
) -> Page[ReflectionSummary]:
    """The newest first."""
    with runtime.transaction() as db:
        theirs = select(ReflectionRow).where(ReflectionRow.user_id == user_id)
        rows, next_cursor = newest_first(db, theirs, "number", cursor, limit)
    return Page(items=[ReflectionSummary(**vars(row)) for row in rows], next_cursor=next_cursor)


@router.get("/{reflection_id}")
def get_reflection(
    runtime: AppRuntime, user_id: UserId, base_url: BaseUrl, reflection_id: str
) -> ReflectionPublic:
    """A reply that is under way is here as far as it has come."""
    with runtime.transaction() as db:
        talk = owned_by(db, runtime, user_id, reflection_id)
        said = talk.messages(db)
    # A second opinion on their message may have come after the reply to it.
    asked = next((each.support for row, each in said if row.number == talk.row.asked), None)
    return ReflectionPublic(
        **vars(talk.row),
        events_url=_events_url(runtime, base_url, reflection_id),
        support=graver(said[-1][1].support, asked),
        suggestion=next((each.suggestion for _, each in reversed(said) if each.suggestion), None),
        messages=[
            MessagePublic(
                **vars(row),
                text=message.text,
                source="user" if row.role == "user" else message.source,
                citations=message.citations,
                support=message.support,
                fallback=message.fallback,
            )
            for row, message in said
        ],
    )


@router.post("/{reflection_id}/messages", status_code=202)
def send_message(
    runtime: AppRuntime,
    user_id: UserId,
    base_url: BaseUrl,
    reflection_id: str,
    body: MessageCreate,
    idempotency_key: IdempotencyKey = None,
) -> Accepted:
    """By the time this answers, any limit that it states is in the profile."""
    # The text is part of the key, so that one used twice by mistake cannot lose a message.
    retry = Retry.of(runtime, idempotency_key, dict(body))
    with runtime.transaction() as db:
        talk = owned_by(db, runtime, user_id, reflection_id)
        message = service.receive(
            db, runtime, talk, body.text, retry.key + retry.digest if retry else None
        )
        after_activity(db, runtime, user_id)
    events_url = f"{_events_url(runtime, base_url, reflection_id)}?after={message.after}"
    return Accepted(support=message.support, limits=message.limits, events_url=events_url)


@router.delete("/{reflection_id}", status_code=204)
def delete_reflection(runtime: AppRuntime, user_id: UserId, reflection_id: str) -> None:
    """With the memories that came from it. Limits and flags stay."""
    with runtime.transaction() as db:
        user = lock_user(db, user_id)
        db.delete(owned_by(db, runtime, user_id, reflection_id).row)
        db.exec(delete(Event).where(col(Event.subject_id) == reflection_id))
        forget_source(db, user_id, reflection_id, "reflection")
        stop_using_the_past(db, user)
