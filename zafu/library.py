"""The teacher's commands, for scripts of their own."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zafu.starting import started

if TYPE_CHECKING:
    from backend.library.schemas import Imported
    from meditation.scripts.script import Script

library = typer.Typer(help="Teachers' own scripts.", no_args_is_help=True)


@library.command()
def check(
    # Not paths, which Typer would test itself, stopping at the first that cannot be read.
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help=".txt, .md, .docx, SSML or YAML.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print one object a file.")] = False,
) -> None:
    """Read and check scripts, and store nothing. Exits 1 if one is unreadable or unsafe."""
    results = [(file, _read(Path(file))) for file in files]
    if as_json:
        typer.echo(json.dumps([_as_json(file, result) for file, result in results], indent=2))
    else:
        for file, result in results:
            typer.echo(f"{typer.format_filename(file)}: {_as_text(result)}")
    if any(isinstance(result, str) or result.has_errors for _, result in results):
        raise typer.Exit(1)


@library.command("import")
def import_scripts(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Scripts, templates, folders or a .zip.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print one object a file.")] = False,
) -> None:
    """Put scripts and templates in the review queue. Exits 1 if one is unreadable."""
    from backend.library import transfer
    from backend.library.schemas import Imported

    results, taken = list[Imported](), set[str]()
    with started() as runtime:
        for path in (each for file in files for each in _files_in(Path(file))):
            content = content_of(path)
            if isinstance(content, str):
                results.append(Imported(file=str(path), error=content))
            else:
                results += transfer.import_file(runtime, str(path), content, None, taken)
    if as_json:
        typer.echo(json.dumps([dict(each) for each in results], indent=2))
    for each in () if as_json else results:
        typer.echo(f"{typer.format_filename(each.file)}: {_outcome(each)}")
    if any(each.error for each in results):
        raise typer.Exit(1)


@library.command()
def export(
    out: Annotated[Path, typer.Argument(help="An empty or new folder, or a new .zip.")],
    live: Annotated[bool, typer.Option("--live", help="Leave out what awaits review.")] = False,
) -> None:
    """Write each template's latest version as YAML."""
    from agents.files import write_whole
    from backend.library import transfer
    from backend.problems import invalid

    with started() as runtime:
        if out.is_file() or (out.is_dir() and _files_in(out) != [out]):
            raise invalid({"out": "already holds files, which an export will not overwrite"})
        files = transfer.exported(runtime, live_only=live)
        if out.suffix.lower() == ".zip":
            write_whole(out, transfer.zipped(files))
        else:
            for name, text in files.items():
                write_whole(out / name, text.encode())
    typer.echo(f"Wrote {len(files)} files to {typer.format_filename(out)}")


def _outcome(result: "Imported") -> str:
    if result.error:
        return f"not read: {result.error}"
    if result.version is None:
        return "the starters that it lists are retired"
    found = f"{result.errors} errors, {result.warnings} warnings"
    state = "unchanged" if result.unchanged else f"in the queue, {found}"
    left_out = (f"\n  not spoken: {each}" for each in result.left_out)
    return f"{result.template} version {result.version}: {state}{''.join(left_out)}"


def _files_in(path: Path) -> list[Path]:
    """The path itself, unless it is a folder with files in it."""
    from backend.library.transfer import is_litter

    inside = (each for each in path.rglob("*") if not is_litter(each.relative_to(path)))
    return sorted(filter(Path.is_file, inside)) or [path]


def content_of(path: Path) -> bytes | str:
    """The bytes, or why there are none."""
    from meditation.scripts.limits import FILE_BYTES

    try:
        with path.open("rb") as file:
            return file.read(FILE_BYTES + 1)
    except FileNotFoundError:
        return "the file does not exist"
    except OSError as error:
        return f"the file cannot be opened: {error.strerror}"


def _read(path: Path) -> "Script | str":
    """The script, or why it was not read."""
    from meditation.scripts.reader import read_script
    from meditation.scripts.script import Unreadable

    content = content_of(path)
    try:
        return content if isinstance(content, str) else read_script(path.name, content)
    except Unreadable as error:
        return str(error)


def _as_json(file: str, result: "Script | str") -> dict[str, object]:
    if isinstance(result, str):
        return {"file": file, "error": result, "passages": [], "findings": []}
    return {
        "file": file,
        "error": None,
        "passages": [asdict(passage) for passage in result.passages],
        "findings": [asdict(finding) for finding in result.findings],
    }


def _as_text(result: "Script | str") -> str:
    from meditation.text import words

    if isinstance(result, str):
        return f"not read: {result}"
    said = sum(len(words(passage.text)) for passage in result.passages)
    silence = sum(passage.pause_seconds for passage in result.passages)
    lines = [
        "has errors" if result.has_errors else "ok",
        *([f"  title: {result.title}"] if result.title else []),
        f"  passages: {len(result.passages)}, words: {said}, pauses: {silence:g} s",
        *(f"  {found.severity} {found.rule}: {found.text}" for found in result.findings),
    ]
    return "\n".join(lines)
