"""The documents that answers may cite."""

from fastapi import Request, Response
from starlette.datastructures import UploadFile

from backend.dashboard.guard import Form, pages
from backend.dashboard.rendering import go_to, page
from backend.dependencies import AppRuntime
from backend.documents import routes
from backend.problems import invalid
from backend.staff.access import Member

router = pages()


@router.get("/documents")
def documents_page(request: Request, runtime: AppRuntime, member: Member) -> Response:
    documents = routes.list_documents(runtime, member).items
    return page(request, "documents", documents=documents, added=None)


@router.post("/documents")
def upload_document(request: Request, runtime: AppRuntime, member: Member, form: Form) -> Response:
    file = form.get("file")
    if not (isinstance(file, UploadFile) and file.filename):
        raise invalid({"file": "choose one first"})
    with file.file:
        added = routes.store_document(runtime, member, file.filename, file.file.read())
    documents = routes.list_documents(runtime, member).items
    return page(request, "documents", documents=documents, added=added)


@router.post("/documents/{document_id}/remove")
def drop_document(runtime: AppRuntime, member: Member, document_id: str) -> Response:
    routes.remove_document(runtime, member, document_id)
    return go_to("/documents")
