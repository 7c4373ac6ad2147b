"""Teachers' files in, and the library out."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from itertools import count
from pathlib import PurePath

from sqlmodel import col, select

from backend.library import saving
from backend.library.coverage import standings
from backend.library.saving import Saving
from backend.library.schemas import Imported
from backend.library.shelf import digest_of, find_version, template_of
from backend.library.tables import OPEN, Origin, State, Version
from backend.problems import Problem
from backend.runtime import Runtime
from backend.staff.service import audit
from backend.staff.tables import Staff
from meditation.checks.finding import Finding
from meditation.fixed import MOST_PASSAGES, passages_from
from meditation.library import starter_library
from meditation.scripts import limits
from meditation.scripts.decoding import decode
from meditation.scripts.own_format import write_template
from meditation.scripts.reader import read_script
from meditation.scripts.script import Script, Unreadable
from meditation.template import FixedScript, Template
from meditation.text import slug_of

# What the reader left out of the script. The rest of its findings the checks make again.
READERS_OWN = ("unknown-direction", "read-as-heading", "pause-without-unit", "unclosed-bracket")
NOT_SPOKEN = ("unknown-direction", "read-as-heading", "opening-pause")
RETIRED_FILE = "_retired-starters.txt"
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
    if PurePath(name).name == RETIRED_FILE:
        return _retire_starters(runtime, name, data, member)
    script = read_script(name, data)
    note = f"From {PurePath(name).name[:200]}.".encode(errors="replace").decode()
    template = script.template or _as_template(
        runtime, name, script, (member and member.id, note), taken
    )
    taken.add(template.id)
    left_out = [found for found in script.findings if found.rule in READERS_OWN]
    if script.passages[0].text == "":
        left_out.append(
            Finding("opening-pause", "warning", f"[pause {script.passages[0].pause_seconds:g}s]")
        )
    new = Saving(template, Origin.IMPORT, member, note, True, saving.from_the_reader(left_out))
    with runtime.transaction() as db:
        theirs = (
            select(Version)
            .where(Version.template_id == template.id)
            .order_by(col(Version.number).desc())
        )
        # An old export must not undo what has been done since.
        known = version = db.exec(theirs.where(Version.digest == digest_of(template))).first()
        if version is None:
            own = theirs.where(
                Version.origin == Origin.IMPORT, Version.author_id == (member and member.id)
            )
            bases = [db.exec(own).first(), saving.live_version(db, template.id)]
            base = max((each.number for each in bases if each), default=None)
            version = (
                saving.save_edit(db, runtime, new, base)
                if base
                else saving.save_whole(db, runtime, new)
            )
        if member:
            audit(db, member, "version.import", [f"{template.id}.{version.number}"])
    return Imported(
        file=name,
        template=template.id,
        version=version.number,
        unchanged=known is not None,
        left_out=[found.text for found in left_out if found.rule in NOT_SPOKEN],
        errors=version.errors,
        warnings=version.warnings,
    )


def _retire_starters(runtime: Runtime, name: str, data: bytes, member: Staff | None) -> Imported:
    """Taking something away needs no approval, and no starter must come back by being moved."""
    ids = set(decode(data).split()) & set(starter_library().by_id)
    with runtime.transaction() as db:
        starters = [each for id_ in ids for each in saving.in_state(db, id_, State.STARTER)]
        for starter in starters:
            starter.state = State.RETIRED
            saving.record(db, starter, member, "retire", "It was retired in an imported library.")
    return Imported(file=name, unchanged=not starters)


def _as_template(
    runtime: Runtime, name: str, script: Script, sender: tuple[object, str], taken: set[str]
) -> Template:
    """The same person's file of the same name and title is its next version, details and all."""
    stem = PurePath(name).stem.encode(errors="ignore").decode()
    passages = passages_from(script.passages)
    limits.at_most(MOST_PASSAGES, len(passages), "passages in a script")
    title = (script.title or " ".join(stem.replace("_", " ").replace("-", " ").split()))[:80]
    title = title[:1].upper() + title[1:] or "Script"
    base = slug_of(stem) or slug_of(title) or "script"
    with runtime.transaction() as db:
        for id_ in (f"{base}-{n}" if n > 1 else base for n in count(1)):
            first = find_version(db, id_, 1)
            is_theirs = first and ((first.author_id, first.note), first.name) == (sender, title)
            if id_ not in taken and (first is None or is_theirs):
                break
        earlier = saving.latest(db, id_)
    if earlier:
        return template_of(earlier).model_copy(update={"passages": passages})
    opening = " ".join(passage.text for passage in script.passages)[:1500]
    goal = _nearest_goal(runtime, f"{title}. {opening}")
    summary = "A guided meditation, spoken as it was written."
    return FixedScript(id=id_, name=title, summary=summary, goal=goal, passages=passages)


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
        in_use = select(Version.template_id).where(Version.state == State.STARTER)
        if retired := sorted(set(starter_library().by_id) - set(db.exec(in_use))):
            files[RETIRED_FILE] = "".join(f"{id_}\n" for id_ in retired)
    return dict(sorted(files.items()))


def zipped(files: dict[str, str]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()
