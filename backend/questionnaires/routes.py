from typing import Annotated

from fastapi import APIRouter, Path, Query

from backend.accounts.service import get_user, lock_user
from backend.dependencies import AppRuntime, IdempotencyKey, UserId
from backend.paging import Cursor, Limit, Page
from backend.practice.days import today_of
from backend.problems import not_found
from backend.questionnaires import service
from backend.questionnaires.instruments import instruments
from backend.questionnaires.schemas import (
    QuestionnaireAnswers,
    QuestionnaireItem,
    QuestionnairePublic,
    QuestionnaireResult,
    QuestionnaireTrend,
)
from backend.questionnaires.trend import trend_of
from backend.studies.timetable import still_asked
from meditation.questionnaires.instrument import ID_PATTERN

router = APIRouter(prefix="/v1/questionnaires", tags=["questionnaires"])

QuestionnaireId = Annotated[str, Path(pattern=ID_PATTERN, examples=["gad-7"])]


@router.get("")
def list_questionnaires(runtime: AppRuntime, user_id: UserId) -> Page[QuestionnairePublic]:
    """Every instrument, with its items and when it is due. Any may be answered at any time."""
    listed = []
    with runtime.transaction() as db:
        user = get_user(db, user_id)
        key, today = runtime.keyring.unwrap(user.wrapped_key), today_of(user)
        for id_, day in service.due_days(db, runtime, user, still_asked(db, user_id)).items():
            instrument = instruments(runtime.settings)[id_]
            latest = service.latest_complete(db, user_id, id_, 1)
            items = [
                QuestionnaireItem(**item.model_dump(), required=item.required)
                for item in instrument.items
            ]
            listed.append(
                QuestionnairePublic(
                    **dict(instrument) | {"items": items},
                    due=day is not None and day <= today,
                    due_on=day,
                    latest=service.result_of(key, latest[0]) if latest else None,
                )
            )
    return Page(items=listed, next_cursor=None)


@router.post("/{questionnaire_id}/responses", status_code=201)
def answer_questionnaire(
    runtime: AppRuntime,
    user_id: UserId,
    questionnaire_id: QuestionnaireId,
    body: QuestionnaireAnswers,
    idempotency_key: IdempotencyKey = None,
) -> QuestionnaireResult:
    """Score and keep the answers. Show `support` whenever it is set.

    Answers that show a risk are kept even if others are missing, and then have no score.
    """
    if (instrument := instruments(runtime.settings).get(questionnaire_id)) is None:
        raise not_found("questionnaire")
    answers = {item: value for item, value in body.answers.items() if value is not None}
    with runtime.transaction() as db:
        user = lock_user(db, user_id)
        return service.respond(db, runtime, user, instrument, answers, idempotency_key)


@router.get("/{questionnaire_id}/responses")
def list_questionnaire_responses(
    runtime: AppRuntime,
    user_id: UserId,
    questionnaire_id: QuestionnaireId,
    cursor: Cursor = None,
    limit: Limit = 50,
) -> Page[QuestionnaireResult]:
    """The newest first, each as it was scored then, even if the instrument has since gone."""
    with runtime.transaction() as db:
        key = runtime.keyring.unwrap(get_user(db, user_id).wrapped_key)
        rows, next_cursor = service.page_of(db, user_id, questionnaire_id, cursor, limit)
    if not rows and questionnaire_id not in instruments(runtime.settings):
        raise not_found("questionnaire")
    return Page(items=[service.result_of(key, row) for row in rows], next_cursor=next_cursor)


@router.get("/{questionnaire_id}/trend")
def get_questionnaire_trend(
    runtime: AppRuntime,
    user_id: UserId,
    questionnaire_id: QuestionnaireId,
    subscale: Annotated[str | None, Query(pattern=ID_PATTERN)] = None,
) -> QuestionnaireTrend:
    """The latest 500 scores: of the total, or else of the first subscale, unless one is named."""
    instrument = instruments(runtime.settings).get(questionnaire_id)
    with runtime.transaction() as db:
        key = runtime.keyring.unwrap(get_user(db, user_id).wrapped_key)
        return trend_of(db, key, user_id, questionnaire_id, instrument, subscale)
