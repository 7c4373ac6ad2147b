"""The operator's documents, which the Reflection agent may answer from."""

from pathlib import Path
from typing import Annotated

import typer

from zafu.library import content_of
from zafu.starting import started

documents = typer.Typer(help="Your own documents, for answers to cite.", no_args_is_help=True)


@documents.command()
def add(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help=".txt, .md or .docx.")],
) -> None:
    """Add documents, or replace those of the same name. Exits 1 if one is unreadable."""
    from backend.documents import service
    from backend.problems import Problem

    failed = False
    with started() as runtime:
        for file in files:
            content, shown = content_of(Path(file)), typer.format_filename(file)
            try:
                if isinstance(content, str):
                    raise Problem(422, "unreadable_file", content)
                with runtime.transaction() as db:
                    added = service.add(db, file, content)
            except Problem as problem:
                failed = True
                typer.echo(f"{shown}: not read: {problem}")
                continue
            typer.echo(f"{shown}: added as {added.id}, notes: {added.notes}")
            for sentence in added.never_quoted:
                typer.echo(f"  never quoted: {sentence}")
    raise typer.Exit(failed)


@documents.command("list")
def list_documents() -> None:
    """Print each one's id and title."""
    from backend.documents.service import every_document

    with started() as runtime, runtime.transaction() as db:
        for document in every_document(db):
            typer.echo(f"{document.id}\t{document.title}")


@documents.command()
def remove(document: Annotated[str, typer.Argument(help="Its id.")]) -> None:
    """Stop answering from a document."""
    from backend.documents import service

    with started() as runtime, runtime.transaction() as db:
        service.remove(db, document)
