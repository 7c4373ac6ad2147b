"""Previews, ratings and blind choices."""

from fastapi import Request, Response
from starlette.datastructures import FormData

from backend.dashboard.guard import Form, filled, pages, text
from backend.dashboard.rendering import go_to, page
from backend.dependencies import AppRuntime
from backend.paging import Cursor
from backend.ratings import blind_routes, routes
from backend.ratings.routes import TimeCursor
from backend.ratings.samples import personas
from backend.ratings.schemas import ChoiceCreate, RatingCreate, SampleCreate
from backend.staff.access import Admin, Member, Teacher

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
def averages_page(
    request: Request, runtime: AppRuntime, member: Member, cursor: Cursor = None
) -> Response:
    return page(
        request,
        "averages",
        averages=routes.list_averages(runtime, member).items,
        rounds=blind_routes.list_rating_rounds(runtime, member, cursor),
    )


@router.get("/ratings/rounds/{round_id}")
def round_page(request: Request, runtime: AppRuntime, member: Member, round_id: str) -> Response:
    shown = blind_routes.get_rating_round(runtime, member, round_id)
    return page(request, "rating_round", round=shown)


@router.post("/ratings/rounds/{round_id}/close")
def close_round(runtime: AppRuntime, admin: Admin, _form: Form, round_id: str) -> Response:
    return go_to(f"/ratings/rounds/{blind_routes.close_rating_round(runtime, admin, round_id).id}")


@router.get("/ratings/scripts/{script_id}")
def blind_script_page(
    request: Request, runtime: AppRuntime, member: Member, script_id: str
) -> Response:
    shown = blind_routes.get_blind_script(runtime, member, script_id)
    return page(request, "blind_script", script=shown)


@router.post("/ratings/scripts/{script_id}")
def give_blind_rating(runtime: AppRuntime, member: Member, form: Form, script_id: str) -> Response:
    rating = RatingCreate(**filled(form, *RatingCreate.model_fields))
    rated = blind_routes.rate_blind_script(runtime, member, script_id, rating)
    onward = f"scripts/{rated.next_id}" if rated.next_id else f"rounds/{rated.round_id}"
    return go_to(f"/ratings/{onward}?done=rated")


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
