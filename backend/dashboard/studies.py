"""Designing a study, and reading its results."""

import re
from functools import lru_cache
from typing import Any

from fastapi import Request, Response
from pydantic import ValidationError
from starlette.datastructures import FormData

from backend.dashboard.guard import Form, filled, pages, problem_of, text
from backend.dashboard.rendering import go_to, page
from backend.database import new_id
from backend.dependencies import AppRuntime
from backend.paging import Cursor
from backend.problems import Problem, not_found
from backend.questionnaires.instruments import instruments
from backend.rates import Rate
from backend.runtime import Runtime
from backend.staff.access import Admin
from backend.staff.service import audit
from backend.studies import plotting, service
from backend.studies import staff_routes as routes
from backend.studies.analysis import analyse
from backend.studies.arms import Treatment
from backend.studies.design import MOST_ARMS, StudyDesign
from backend.studies.gathering import gather
from backend.studies.schemas import StudyClosing, StudyResults
from backend.studies.staff_routes import Overseer
from backend.studies.tables import StudyState

router = pages()
router.add_api_route("/studies/{study_id}/{sheet}.csv", routes.export_study, name="download_study")

PLOTS_LAST = 600
# The paper's field study.
USUAL = {
    "days": 28,
    "arms": [{"name": t.title(), "treatment": t} for t in (Treatment.STATIC, Treatment.FULL)],
}


def _typed(form: FormData) -> dict[str, Any]:
    """An arm with no name is a row that was left empty."""
    arms = [
        {
            part: value
            for part in ("name", "treatment", "weight")
            if (value := text(form, f"{part}{n}"))
        }
        for n in range(MOST_ARMS)
    ]
    return filled(form, "title", "consent_text", "days", "seed") | {
        "arms": [arm for arm in arms if "name" in arm],
        "questionnaires": [str(each) for each in form.getlist("questionnaires")],
        "questionnaire_days": re.findall(r"[^\s,;]+", text(form, "questionnaire_days")),
    }


def _form_page(
    request: Request, runtime: Runtime, design: dict[str, Any], problem: Problem | None = None
) -> Response:
    return page(
        request,
        "study_design",
        problem.details.status if problem else 200,
        error=problem,
        design=design,
        most_arms=MOST_ARMS,
        treatments=list(Treatment),
        instruments=instruments(runtime.settings).values(),
    )


@router.get("/studies")
def studies_page(
    request: Request, runtime: AppRuntime, member: Overseer, cursor: Cursor = None
) -> Response:
    return page(request, "studies", studies=routes.list_studies(runtime, member, cursor))


@router.get("/studies/new")
def new_study_page(request: Request, runtime: AppRuntime, _admin: Admin) -> Response:
    return _form_page(request, runtime, USUAL)


@router.post("/studies/new")
def save_new_study(request: Request, runtime: AppRuntime, admin: Admin, form: Form) -> Response:
    try:
        design = StudyDesign(**_typed(form))
        study = routes.create_study(runtime, admin, design, text(form, "once") or None)
    except (Problem, ValidationError) as error:
        return _form_page(request, runtime, _typed(form), problem_of(error))
    return go_to(f"/studies/{study.id}?done=designed")


@router.get("/studies/{study_id}/design")
def design_page(request: Request, runtime: AppRuntime, admin: Admin, study_id: str) -> Response:
    study = routes.get_study(runtime, admin, study_id)
    if study.state != StudyState.DRAFT:
        return go_to(f"/studies/{study.id}")
    return _form_page(request, runtime, study.model_dump())


@router.post("/studies/{study_id}/design")
def save_design(
    request: Request, runtime: AppRuntime, admin: Admin, form: Form, study_id: str
) -> Response:
    try:
        study = routes.redesign_study(runtime, admin, study_id, StudyDesign(**_typed(form)))
    except (Problem, ValidationError) as error:
        return _form_page(request, runtime, _typed(form), problem_of(error))
    return go_to(f"/studies/{study.id}?done=designed")


@router.post("/studies/{study_id}/open")
def open_to_users(runtime: AppRuntime, admin: Admin, study_id: str) -> Response:
    return go_to(f"/studies/{routes.open_study(runtime, admin, study_id).id}?done=opened")


@router.post("/studies/{study_id}/close")
def close_to_users(runtime: AppRuntime, admin: Admin, form: Form, study_id: str) -> Response:
    study = routes.close_study(runtime, admin, study_id, StudyClosing(stop="stop" in form))
    return go_to(f"/studies/{study.id}?done={'stopped' if study.stopped_at else 'study_closed'}")


@router.post("/studies/{study_id}/delete")
def drop_draft(runtime: AppRuntime, admin: Admin, study_id: str) -> Response:
    routes.delete_study(runtime, admin, study_id)
    return go_to("/studies")


@lru_cache(maxsize=4)
def _results(runtime: Runtime, view: str) -> StudyResults:
    """Once for a page and all its plots. `view` is the study's id, a dot, and a random part."""
    with runtime.transaction() as db:
        gathered = gather(db, runtime, service.find(db, view.partition(".")[0]))
    return analyse(gathered)


@router.get("/studies/{study_id}")
def study_page(request: Request, runtime: AppRuntime, member: Overseer, study_id: str) -> Response:
    study, results = routes.get_study(runtime, member, study_id), None
    view = f"{study.id}.{new_id()}"
    if study.joined:
        runtime.rates.count(Rate.STAFF_WORK, member.id)
        with runtime.transaction() as db:
            audit(db, member, "study.results", [study.id])
        results = _results(runtime, view)
    return page(
        request,
        "study",
        study=study,
        results=results,
        can_be_drawn=plotting.can_be_drawn,
        has_days=plotting.has_days,
        # Signed, so that no plot is seen without the entry in the audit log.
        plots=runtime.signer.link("study-plots", view, PLOTS_LAST),
    )


@router.get("/studies/plots/{link}/{outcome_id}.svg")
def study_plot(runtime: AppRuntime, member: Overseer, link: str, outcome_id: str) -> Response:
    runtime.rates.count(Rate.STAFF_WORK, member.id)
    for outcome in _results(runtime, runtime.signer.subject_of("study-plots", link)).outcomes:
        if outcome.id == outcome_id and plotting.can_be_drawn(outcome):
            return Response(plotting.picture_of(outcome), media_type="image/svg+xml")
    raise not_found("plot")
