"""All of the dashboard's routers."""

from fastapi import Response

from backend.dashboard import (
    documents,
    editing,
    entrance,
    flags,
    library,
    ratings,
    staff,
    studies,
    versions,
)
from backend.dashboard.guard import pages
from backend.dashboard.rendering import go_to
from backend.problems import not_found

_elsewhere = pages()


@_elsewhere.get("/{rest:path}")
def missing_page(rest: str) -> Response:
    if rest:
        raise not_found("page")
    return go_to("")


ROUTERS = (
    *(m.router for m in (entrance, library, versions, editing, ratings, flags, staff, documents)),
    studies.router,
    _elsewhere,
)
