"""Versions as reviewers see them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from sqlmodel import col, select

from backend.database import Db
from backend.library import saving
from backend.library.findings import REMARKS, about_recalls, findings_of
from backend.library.schemas import CrewRecord, StepPublic, VersionPublic, VersionSummary
from backend.library.shelf import template_of
from backend.library.tables import OPEN, Step, Version
from backend.runtime import Runtime
from backend.staff.service import names
from meditation.differences import differences
from meditation.library import Library


def summaries(db: Db, versions: Sequence[Version]) -> list[VersionSummary]:
    staff, approvers = names(db), defaultdict(list)
    approvals = col(Step.version_id).in_([each.id for each in versions]), Step.action == "approve"
    for step in db.exec(select(Step).where(*approvals).order_by(col(Step.id))):
        approvers[step.version_id].append(staff[step.staff_id or ""])
    return [
        VersionSummary.model_validate(
            vars(each)
            | {
                "template": each.template_id,
                "author": staff.get(each.author_id or ""),
                "approved_by": approvers[each.id or 0],
            }
        )
        for each in versions
    ]


def _lineage(db: Db, version: Version) -> tuple[list[int], int | None]:
    """Its number and those of the drafts that it replaced, and the version that they began from."""
    replaced = select(Version.number, Version.parent).join(Step)
    same = Version.template_id == version.template_id, Step.action == "replace"
    parents = dict(db.exec(replaced.where(*same)).all())
    numbers, parent = [version.number], version.parent
    while parent in parents:
        assert parent
        numbers.append(parent)
        parent = parents[parent]
    return numbers, parent


def _steps(db: Db, version: Version, numbers: list[int]) -> list[StepPublic]:
    staff = names(db)
    theirs = Version.template_id == version.template_id, col(Version.number).in_(numbers)
    steps = select(Step, Version.number).join(Version).where(*theirs).order_by(col(Step.id))
    return [
        StepPublic(
            at=step.at,
            version=number,
            staff=staff.get(step.staff_id or ""),
            action=step.action,
            passage=step.passage,
            text=step.text,
        )
        for step, number in db.exec(steps)
        if step.action != "replace" or number == version.number
    ]


def _needing(library: Library, template_id: str) -> list[str]:
    without = replace(library, by_id={k: v for k, v in library.by_id.items() if k != template_id})
    served = [*library.goals.values(), *library.courses.values()]
    return [t.name for t in served if t.id not in (template_id, *without.goals, *without.courses)]


def present(
    db: Db, runtime: Runtime, version: Version, against: int | None = None
) -> VersionPublic:
    """Unless told, it is compared with what it would replace, or else with what it came from."""
    id_, template = version.template_id, template_of(version)
    numbers, began_from = _lineage(db, version)
    live = saving.live_version(db, id_)
    if against is None:
        against = live.number if live and version.state in OPEN else began_from or version.parent
    other = template_of(saving.get_version(db, id_, against)) if against else None
    is_live = live is not None and live.number == version.number
    findings = findings_of(
        template, runtime.shelf.with_starters(), REMARKS.validate_json(version.remarks)
    )
    findings = [*about_recalls(db, version), *findings]
    errors = sum(each.severity == "error" for each in findings)
    counts = {"errors": errors, "warnings": len(findings) - errors}
    return VersionPublic(
        **dict(summaries(db, [version])[0]) | counts,
        served=is_live and (template.review == "approved" or not runtime.shelf.approved_only),
        latest=(saving.latest(db, id_) or version).number,
        approvals_needed=runtime.settings.approvals_needed,
        needed_by=_needing(runtime.library, id_),
        content={"kind": version.kind}
        | template.model_dump(mode="json", exclude={"version", "review"}),
        findings=findings,
        compared_with=against,
        changes=differences(other, template) if other else [],
        steps=_steps(db, version, numbers),
        crew=CrewRecord.model_validate_json(version.provenance) if version.provenance else None,
    )
