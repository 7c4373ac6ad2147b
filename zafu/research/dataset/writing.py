"""Rows as files, in a folder that is replaced whole or not at all."""

import json
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from zafu.research.dataset.rows import Answer, Row, Split, digest

Json = dict[str, Any]
MANIFEST, MAKER = "manifest.json", "zafu dataset export"
# What a file browser leaves behind.
LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")


class NotOurs(Exception):
    """The folder holds something that an export did not put there."""


def _said(answer: Answer) -> list[Json]:
    return [{"role": "assistant", "content": answer.text}]


def as_trl(row: Row, prompt: list[Json]) -> Json:
    if row.rejected:
        return {"prompt": prompt, "chosen": _said(row.chosen), "rejected": _said(row.rejected)}
    return {"prompt": prompt, "completion": _said(row.chosen)}


def as_openai(row: Row, prompt: list[Json]) -> Json:
    if row.rejected:
        return {
            "input": {"messages": prompt},
            "preferred_output": _said(row.chosen),
            "non_preferred_output": _said(row.rejected),
        }
    # Or the worked examples would be learned anew from every row.
    shown = [turn | {"weight": 0} if turn["role"] == "assistant" else turn for turn in prompt]
    return {"messages": [*shown, *_said(row.chosen)]}


def provenance(row: Row) -> Json:
    sides = {"chosen": row.chosen, "rejected": row.rejected}
    return {
        "id": digest(row.request.text, *(side.text for side in sides.values() if side)),
        "source": row.source,
        "origin": row.origin,
        "request_by": row.subject_by,
        **{name: {"what": s.what, "written_by": s.written_by} for name, s in sides.items() if s},
    }


def append(folder: Path, split: Split, row: Row, prompt: list[Json]) -> None:
    """The same line of the three files is the same row."""
    forms = {"trl": as_trl(row, prompt), "openai": as_openai(row, prompt)}
    for form, line in (forms | {"provenance": provenance(row)}).items():
        path = folder / form / row.agent / f"{row.kind}.{split}.jsonl"
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", newline="\n") as file:
            file.write(json.dumps(line) + "\n")


def write_manifest(folder: Path, facts: Mapping[str, object]) -> Json:
    manifest = {"format": 1, "made_by": MAKER, **facts, "files": _files_in(folder)}
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", "utf-8")
    return manifest


def _files_in(folder: Path) -> list[str]:
    found = (path for path in folder.rglob("*") if not path.is_dir() or path.is_symlink())
    return sorted(path.relative_to(folder).as_posix() for path in found if path.name not in LITTER)


def require_ours(out: Path) -> None:
    if not out.exists():
        return
    if not out.is_dir():
        raise NotOurs(f"{out} is a file. Give a new or empty folder.")
    if out.is_mount() or out.samefile("."):
        raise NotOurs(f"{out} is in use, so it cannot be replaced. Give a new folder inside it.")
    if not any(path.name not in LITTER for path in out.iterdir()):
        return
    ours = None
    with suppress(OSError, ValueError, KeyError, TypeError):
        manifest = json.loads((out / MANIFEST).read_bytes())
        ours = {MANIFEST, *manifest["files"]} if manifest["made_by"] == MAKER else None
    if ours is None:
        raise NotOurs(f"{out} is not empty and is not an export. Give a new or empty folder.")
    if strays := [name for name in _files_in(out) if name not in ours]:
        raise NotOurs(f"{out} holds {strays[0]}, which no export wrote. Move it, or go elsewhere.")


@contextmanager
def replacing_folder(out: Path) -> Iterator[Path]:
    """A private folder to write in, which becomes `out` only if the block succeeds."""
    out = out.resolve()
    require_ours(out)
    out.parent.mkdir(parents=True, exist_ok=True)
    work = Path(tempfile.mkdtemp(prefix=f".{out.name}.", dir=out.parent))
    new, old = work / "new", work / "old"
    try:
        new.mkdir(mode=0o700)
        yield new
        require_ours(out)
        if out.exists():
            out.rename(old)
        new.rename(out)
    finally:
        if old.exists() and not out.exists():
            old.rename(out)
        shutil.rmtree(work, ignore_errors=True)
