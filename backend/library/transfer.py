"""Teachers' files in, and the library out."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import PurePath

from pydantic import ValidationError

from backend.library import saving
from backend.library.coverage import standings
from backend.library.saving import Saving
from backend.library.schemas import Imported
from backend.library.shelf import template_of
from backend.library.tables import OPEN, Origin
from backend.problems import Problem
from backend.runtime import Runtime
from backend.staff.service import audit
from backend.staff.tables import Staff
from meditation.fixed import MOST_PASSAGES, passages_from
from meditation.scripts import limits
from meditation.scripts.own_format import write_template
from meditation.scripts.reader import read_script
from meditation.scripts.script import Script, Unreadable
from meditation.template import FixedScript, Template
from meditation.text import slug_of

# What the reader left out of the script. The rest of its findings the checks make again.
READERS_OWN = ("unknown-direction", "read-as-heading", "pause-without-unit", "unclosed-bracket")
GENERAL_GOAL = "be-more-present"
MOST_ZIPPED, GOAL_SHOWN = 300, 0.35


def import_file(
    runtime: Runtime, name: str, data: bytes, member: Staff | None, taken: set[str]
) -> list[Imported]:
    """One file, or each in a zip. `taken` keeps two of one name in a batch from becoming one."""
    try:
        files = list(_unzipped(data)) if name.lower().endswith(".zip") else [(name, data)]
    except Unreadable as error:
        return [Imported(file=name, error=str(error))]
    results = []
    for each, content in files:
        try:
            results.append(_import(runtime, each, content, member, taken))
        except (Unreadable, Problem) as error:
            results.append(Imported(file=each, error=str(error)))
    return results


def _unzipped(data: bytes) -> Iterator[tuple[str, bytes]]:
    limits.at_most(limits.FILE_BYTES, len(data), "bytes in a file")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = [each for each in archive.infolist() if not each.is_dir()]
            parts = [each for each in parts if not is_litter(PurePath(each.filename))]
            limits.at_most(MOST_ZIPPED, len(parts), "files in a zip")
            size = sum(each.file_size for each in parts)
            limits.at_most(limits.UNZIPPED_BYTES, size, "bytes once unzipped")
            if not parts:
                raise Unreadable("the zip has no files in it")
            for part in parts:
                with archive.open(part) as file:
                    yield part.filename, file.read(part.file_size)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
        raise Unreadable("the zip is damaged, or has a password") from None


def is_litter(path: PurePath) -> bool:
    """What Finder, Explorer and Word leave beside a person's files."""
    left = (part.startswith((".", "~$", "__MACOSX")) for part in path.parts)
    return any(left) or path.name.lower() in ("thumbs.db", "desktop.ini")


def _import(
    runtime: Runtime, name: str, data: bytes, member: Staff | None, taken: set[str]
) -> Imported:
    script = read_script(name, data)
    template = script.template or _as_template(runtime, name, script, taken)
    taken.add(template.id)
    remarks = saving.from_the_reader([f for f in script.findings if f.rule in READERS_OWN])
    note = f"From {PurePath(name).name[:200]}.".encode(errors="replace").decode()
    with runtime.transaction() as db:
        before = saving.latest(db, template.id)
        version = saving.save_whole(
            db, runtime, Saving(template, Origin.IMPORT, member, note, True, remarks)
        )
        if member:
            audit(db, member, "version.import", [f"{template.id}.{version.number}"])
    return Imported(
        file=name,
        template=template.id,
        version=version.number,
        unchanged=before is not None and before.number == version.number,
        errors=version.errors,
        warnings=version.warnings,
    )


def _as_template(runtime: Runtime, name: str, script: Script, taken: set[str]) -> Template:
    """A file of the same name is the next version of the same script, and keeps its details."""
    stem = PurePath(name).stem.encode(errors="ignore").decode()
    passages = passages_from(script.passages)
    limits.at_most(MOST_PASSAGES, len(passages), "passages in a script")
    base = slug_of(stem) or slug_of(script.title or "") or "script"
    with runtime.transaction() as db:
        for id_ in (base, f"{base}-script", *(f"{base}-{n}" for n in range(2, 1000))):
            earlier = saving.latest(db, id_)
            if id_ not in taken and (earlier is None or earlier.kind == "script"):
                break
    if earlier:
        return template_of(earlier).model_copy(update={"passages": passages})
    title = (script.title or " ".join(stem.replace("_", " ").replace("-", " ").split()))[:80]
    opening = " ".join(passage.text for passage in script.passages)[:1500]
    try:
        return FixedScript(
            id=id_,
            name=title[:1].upper() + title[1:] or "Script",
            summary="A guided meditation, spoken as it was written.",
            goal=_nearest_goal(runtime, f"{title}. {opening}"),
            passages=passages,
        )
    except ValidationError as error:
        raise Unreadable(error.errors()[0]["msg"]) from None


def _nearest_goal(runtime: Runtime, text: str) -> str:
    """A guess must not bring cautions with it, so a teacher files a script under those goals."""
    runtime.load_understanding()
    library = runtime.shelf.with_starters()
    scores = runtime.meaning.read(text, library).goals if runtime.meaning else {}
    plain = [g.id for g in library.goals.values() if not g.outward and g.ending == "bell"]
    shown = [id_ for id_ in plain if scores.get(id_, 0) >= GOAL_SHOWN]
    return max(shown, key=scores.__getitem__, default=GENERAL_GOAL)


def exported(runtime: Runtime, *, live_only: bool) -> dict[str, str]:
    """A file for each template: its latest version, or only what is in use."""
    files = {}
    with runtime.transaction() as db:
        for each in standings(db, runtime):
            number = each.latest if each.state in OPEN and not live_only else each.live
            if number:
                template = template_of(saving.get_version(db, each.id, number))
                files[f"{each.id}.yaml"] = write_template(template)
    return dict(sorted(files.items()))


def zipped(files: dict[str, str]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()
