"""Making versions. None is ever changed, so every save makes another."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlmodel import col, func, select

from backend.database import Db
from backend.library import corrections
from backend.library.findings import REMARKS, findings_of, still_standing
from backend.library.schemas import CrewRecord, FindingPublic
from backend.library.shelf import digest_of, find_version, live_versions, template_of
from backend.library.tables import OPEN, Origin, State, Step, Version
from backend.locks import hold_name
from backend.problems import Problem, invalid, not_found
from backend.runtime import Runtime
from backend.staff.tables import Staff
from meditation.checks.finding import Finding
from meditation.merging import merge
from meditation.scripts.own_format import template_from
from meditation.scripts.script import Unreadable
from meditation.template import Template

# Several times the largest that ships. The checks take a second or two on this much.
MOST_CHARACTERS = 200_000
MOST_ANCESTORS = 50


@dataclass(frozen=True)
class Saving:
    template: Template
    origin: Origin
    author: Staff | None
    note: str = ""
    submit: bool = False
    remarks: Sequence[FindingPublic] = ()
    crew: CrewRecord | None = None


def read_content(content: Mapping[str, Any]) -> tuple[Template, list[FindingPublic]]:
    try:
        template, findings = template_from(content)
    except Unreadable as error:
        raise invalid({"content": str(error)}) from None
    return template, from_the_reader(findings)


def from_the_reader(findings: Sequence[Finding]) -> list[FindingPublic]:
    return [FindingPublic(by="reader", **vars(finding)) for finding in findings]


def lock(db: Db, template_id: str) -> None:
    """Hold a template against other writers until the transaction ends."""
    hold_name(db, f"template {template_id}")


def get_version(db: Db, template_id: str, number: int) -> Version:
    if (version := find_version(db, template_id, number)) is None:
        raise not_found("version")
    return version


def in_state(db: Db, template_id: str, *states: State) -> Sequence[Version]:
    same = Version.template_id == template_id, col(Version.state).in_(states)
    return db.exec(select(Version).where(*same).execution_options(populate_existing=True)).all()


def _last_number(db: Db, template_id: str) -> int:
    last = select(func.max(Version.number)).where(Version.template_id == template_id)
    return db.exec(last).one() or 0


def live_version(db: Db, template_id: str) -> Version | None:
    numbers = (number for id_, number, _ in live_versions(db) if id_ == template_id)
    return find_version(db, template_id, next(numbers, 0))


def latest(db: Db, template_id: str) -> Version | None:
    """The one to work on: the open version, or else the live one, or else the last."""
    return (
        next(iter(in_state(db, template_id, *OPEN)), None)
        or live_version(db, template_id)
        or find_version(db, template_id, _last_number(db, template_id))
    )


def save_edit(db: Db, runtime: Runtime, saving: Saving, base: int | None) -> Version:
    """What others have saved since `base` is merged in. With no `base`, the template is new."""
    id_ = saving.template.id
    # Slow, and then remembered, so it is done before other writers are held up.
    findings_of(saving.template, runtime.shelf.with_starters(), ())
    lock(db, id_)
    head = latest(db, id_)
    if base is None:
        if head and head.digest != digest_of(saving.template):
            raise Problem(409, "template_exists", f"{id_} exists. Give the `base` that was edited.")
        return _store(db, runtime, saving, saving.template, head)
    edited = get_version(db, id_, base)
    _same_kind(edited, saving.template)
    assert head
    moved_on = head.state in OPEN or (head.state == State.APPROVED and head.number > base)
    if head.number == base or not moved_on:
        return _store(db, runtime, saving, saving.template, edited)
    # A rejected version is not behind the head, so both are measured from where they parted.
    mine, theirs = ([*_ancestry(db, each)] for each in (edited, head))
    shared = next((each for each in mine if each in theirs), edited)
    since = [each for each in theirs if each.number > shared.number]
    author = saving.author.id if saving.author else None
    own = all((each.author_id, each.origin) == (author, saving.origin) for each in since)
    merged, clashes = merge(
        template_of(shared),
        saving.template,
        template_of(head),
        same_author=own and saving.origin != Origin.CREW,
    )
    notes = [
        FindingPublic(
            by="merge",
            passage=c.passage,
            rule="clash",
            severity="warning",
            text="",
            reason=c.outcome,
        )
        for c in clashes
    ]
    return _store(db, runtime, saving, merged, head, notes)


def _ancestry(db: Db, version: Version | None) -> Iterator[Version]:
    for _ in range(MOST_ANCESTORS):
        if version is None:
            return
        yield version
        version = find_version(db, version.template_id, version.parent or 0)


def save_whole(db: Db, runtime: Runtime, saving: Saving) -> Version:
    """This content in place of the latest version's, which stays in the history."""
    findings_of(saving.template, runtime.shelf.with_starters(), ())
    lock(db, saving.template.id)
    return _store(db, runtime, saving, saving.template, latest(db, saving.template.id))


def _same_kind(version: Version, template: Template) -> None:
    if version.kind != template.KIND:
        detail = f"{template.id} is already a {version.kind}. Choose another id."
        raise Problem(409, "template_exists", detail)


def _store(
    db: Db,
    runtime: Runtime,
    saving: Saving,
    template: Template,
    parent: Version | None,
    clashes: Sequence[FindingPublic] = (),
) -> Version:
    if len(template.content) > MOST_CHARACTERS:
        raise invalid({"content": f"a template may have at most {MOST_CHARACTERS:,} characters"})
    author_id, remarks = saving.author.id if saving.author else None, [*saving.remarks, *clashes]
    if parent:
        _same_kind(parent, template)
        # A starter or a retired version comes to review as an unchanged copy.
        kept = (*OPEN, State.APPROVED, *([] if saving.origin == Origin.COPY else [State.STARTER]))
        if parent.digest == digest_of(template) and parent.state in kept:
            return parent if clashes else _again(db, parent, saving)
        remarks += (
            []
            if saving.origin == Origin.IMPORT
            else still_standing(REMARKS.validate_json(parent.remarks), template)
        )
    severities = [f.severity for f in findings_of(template, runtime.shelf.with_starters(), remarks)]
    by_hand = parent and saving.origin in (Origin.EDIT, Origin.IMPORT)
    version = Version(
        template_id=template.id,
        number=_last_number(db, template.id) + 1,
        kind=template.KIND,
        name=template.name,
        state=State.IN_REVIEW if saving.submit and not clashes else State.DRAFT,
        origin=saving.origin,
        author_id=author_id,
        parent=parent.number if parent else None,
        note=saving.note,
        digest=digest_of(template),
        errors=severities.count("error"),
        warnings=severities.count("warning"),
        corrections=corrections.made(template_of(parent), template, saving.note)
        if parent and by_hand
        else "[]",
        remarks=REMARKS.dump_json(remarks).decode(),
        provenance=saving.crew.model_dump_json() if saving.crew else None,
        content=template.content,
    )
    for earlier in in_state(db, template.id, *OPEN):
        earlier.state = State.RETIRED
        record(db, earlier, saving.author, "replace", f"By version {version.number}.")
    db.add(version)
    db.flush()
    return version


def _again(db: Db, version: Version, saving: Saving) -> Version:
    """Nothing was changed, so there is no new version, but what came with the save still counts."""
    if saving.submit and version.state == State.DRAFT and saving.origin != Origin.IMPORT:
        version.state = State.IN_REVIEW
        record(db, version, saving.author, "submit")
    if saving.origin == Origin.EDIT and saving.note not in ("", version.note):
        record(db, version, saving.author, "comment", saving.note)
    return version


def record(db: Db, version: Version, member: Staff | None, action: str, text: str = "") -> Step:
    assert version.id
    step = Step(
        version_id=version.id, staff_id=member.id if member else None, action=action, text=text
    )
    db.add(step)
    return step
