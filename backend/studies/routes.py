from fastapi import APIRouter

from backend.dependencies import AppRuntime, IdempotencyKey, UserId
from backend.paging import Page
from backend.problems import not_found
from backend.studies import joining
from backend.studies.schemas import StudyAgreement, StudyOffer, StudyWithdrawal

router = APIRouter(prefix="/v1/studies", tags=["studies"])


@router.get("")
def list_study_offers(runtime: AppRuntime, user_id: UserId) -> Page[StudyOffer]:
    """Those that the user has had a part in, and then those that are open."""
    with runtime.transaction() as db:
        return Page(items=joining.offers(db, user_id), next_cursor=None)


@router.get("/{study_id}")
def get_study_offer(runtime: AppRuntime, user_id: UserId, study_id: str) -> StudyOffer:
    """What there is to agree to, and the user's part in it."""
    with runtime.transaction() as db:
        found = joining.offers(db, user_id, study_id) if study_id.isprintable() else []
    if not found:
        raise not_found("study")
    return found[0]


@router.post("/{study_id}/join")
def join_study(
    runtime: AppRuntime,
    user_id: UserId,
    study_id: str,
    body: StudyAgreement,
    idempotency_key: IdempotencyKey = None,
) -> StudyOffer:
    """Agree, and be given an arm. A repeat changes nothing, with or without a key."""
    with runtime.transaction() as db:
        joining.join(db, user_id, study_id)
    return get_study_offer(runtime, user_id, study_id)


@router.post("/{study_id}/withdraw")
def withdraw_from_study(
    runtime: AppRuntime, user_id: UserId, study_id: str, body: StudyWithdrawal | None = None
) -> StudyOffer:
    """The whole product returns at once, and nothing more is gathered."""
    with runtime.transaction() as db:
        joining.withdraw(db, user_id, study_id, remove_data=bool(body and body.remove_data))
    return get_study_offer(runtime, user_id, study_id)
