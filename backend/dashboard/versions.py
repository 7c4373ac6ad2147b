"""One version: reading it, comparing it, and deciding about it."""

from typing import Literal

from fastapi import Request, Response

from backend.dashboard.guard import Form, filled, pages, text
from backend.dashboard.rendering import go_to, page
from backend.dependencies import AppRuntime
from backend.library import routes, work_routes
from backend.library.routes import ONE, Against, Place, TemplateId
from backend.library.schemas import (
    CommentCreate,
    Recall,
    Refusal,
    Submission,
    Verdict,
    VersionPublic,
)
from backend.paging import Cursor
from backend.problems import not_found
from backend.ratings.samples import personas
from backend.staff.access import Member

router = pages()
router.add_api_route(
    f"{ONE}/passages/{{passage}}/{{wording}}.m4a", work_routes.hear_wording, name="play_wording"
)


def path_of(version: VersionPublic) -> str:
    return ONE.format(template_id=version.template, number=version.number)


@router.get("/templates/{template_id}")
def latest_page(runtime: AppRuntime, member: Member, template_id: TemplateId) -> Response:
    for each in routes.list_templates(runtime, member).items:
        if each.id == template_id:
            return go_to(ONE.format(template_id=template_id, number=each.latest))
    raise not_found("template")


@router.get(ONE)
def version_page(request: Request, runtime: AppRuntime, member: Member, place: Place) -> Response:
    return page(
        request,
        "version",
        version=routes.get_version(runtime, member, place),
        voices=runtime.voices.values(),
        personas=personas().values(),
        approved_only=runtime.shelf.approved_only,
    )


@router.get(f"{ONE}/changes")
def changes_page(
    request: Request, runtime: AppRuntime, member: Member, place: Place, against: Against = None
) -> Response:
    others = routes.list_versions(runtime, member, template=place[0], limit=200).items
    version = routes.get_version(runtime, member, place, against)
    return page(request, "changes", version=version, others=others)


@router.get(f"{ONE}/history")
def history_page(
    request: Request, runtime: AppRuntime, member: Member, place: Place, cursor: Cursor = None
) -> Response:
    versions = routes.list_versions(runtime, member, template=place[0], cursor=cursor)
    return page(
        request, "history", version=routes.get_version(runtime, member, place), versions=versions
    )


@router.post(f"{ONE}/comments")
def add_comment(runtime: AppRuntime, member: Member, place: Place, form: Form) -> Response:
    comment = CommentCreate(**filled(form, "text", "passage"))
    version = routes.comment_on_version(runtime, member, place, comment, text(form, "once") or None)
    return go_to(f"{path_of(version)}#{f'p-{comment.passage}' if comment.passage else 'comments'}")


@router.post(f"{ONE}/decide/{{action}}")
def decide(
    runtime: AppRuntime,
    member: Member,
    place: Place,
    form: Form,
    action: Literal["submit", "approve", "reject", "retire", "recall"],
) -> Response:
    note = filled(form, "note")
    if action == "recall":
        recall = Recall(**note, every_version="every_version" in form)
        version = routes.recall_version(runtime, member, place, recall)
    elif action == "reject":
        version = routes.reject_version(runtime, member, place, Refusal(**note))
    elif action == "submit":
        submission = Submission(**note, replace="replace" in form)
        version = routes.submit_version(runtime, member, place, submission)
    else:
        act = routes.approve_version if action == "approve" else routes.retire_version
        version = act(runtime, member, place, Verdict(**note))
    return go_to(f"{path_of(version)}?done={action}")
