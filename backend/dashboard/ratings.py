"""Previews, ratings and blind choices."""

from fastapi import Request, Response
from starlette.datastructures import FormData

from backend.dashboard.guard import Form, filled, pages, text
from backend.dashboard.rendering import go_to, page
from backend.dependencies import AppRuntime
from backend.paging import Cursor
from backend.ratings import routes
from backend.ratings.routes import TimeCursor
from backend.ratings.samples import personas
from backend.ratings.schemas import ChoiceCreate, RatingCreate, SampleCreate
from backend.staff.access import Member, Teacher

router = pages()
router.add_api_route("/sessions/{session_id}/session.m4a", routes.hear_session, name="play_session")
router.add_api_route("/comparisons/{comparison_id}/{side}.m4a", routes.hear_side, name="play_side")


def _asked(form: FormData) -> SampleCreate:
    return SampleCreate(**filled(form, *SampleCreate.model_fields))


@router.get("/samples")
def samples_page(
    request: Request, runtime: AppRuntime, member: Member, cursor: Cursor = None
) -> Response:
    return page(
        request,
        "samples",
        sessions=routes.list_samples(runtime, member, cursor),
        personas=personas().values(),
        voices=runtime.voices.values(),
    )


@router.post("/samples")
def make_sample(runtime: AppRuntime, member: Member, form: Form) -> Response:
    sample = routes.create_sample(runtime, member, _asked(form), text(form, "once") or None)
    return go_to(f"/sessions/{sample.id}")


@router.get("/shared")
def shared_page(
    request: Request, runtime: AppRuntime, teacher: Teacher, cursor: TimeCursor = None
) -> Response:
    return page(request, "shared", sessions=routes.list_shared_sessions(runtime, teacher, cursor))


@router.get("/ratings")
def averages_page(request: Request, runtime: AppRuntime, member: Member) -> Response:
    return page(request, "averages", averages=routes.list_averages(runtime, member).items)


@router.get("/sessions/{session_id}")
def session_page(
    request: Request, runtime: AppRuntime, member: Member, session_id: str
) -> Response:
    return page(request, "session", session=routes.review_session(runtime, member, session_id))


@router.post("/sessions/{session_id}/rating")
def give_rating(runtime: AppRuntime, member: Member, form: Form, session_id: str) -> Response:
    rating = RatingCreate(**filled(form, *RatingCreate.model_fields))
    return go_to(
        f"/sessions/{routes.rate_session(runtime, member, session_id, rating).id}?done=rated"
    )


@router.get("/comparisons")
def comparisons_page(
    request: Request, runtime: AppRuntime, member: Member, cursor: Cursor = None
) -> Response:
    return page(
        request,
        "comparisons",
        comparisons=routes.list_comparisons(runtime, member, cursor),
        personas=personas().values(),
        voices=runtime.voices.values(),
    )


@router.post("/comparisons")
def make_comparison(runtime: AppRuntime, member: Member, form: Form) -> Response:
    made = routes.create_comparison(runtime, member, _asked(form), text(form, "once") or None)
    return go_to(f"/comparisons/{made.id}")


@router.get("/comparisons/{comparison_id}")
def comparison_page(
    request: Request, runtime: AppRuntime, member: Member, comparison_id: str
) -> Response:
    return page(
        request, "comparison", comparison=routes.get_comparison(runtime, member, comparison_id)
    )


@router.post("/comparisons/{comparison_id}/choice")
def give_choice(runtime: AppRuntime, member: Member, form: Form, comparison_id: str) -> Response:
    choice = ChoiceCreate(**filled(form, *ChoiceCreate.model_fields))
    return go_to(f"/comparisons/{routes.choose_side(runtime, member, comparison_id, choice).id}")
