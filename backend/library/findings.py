"""What reviewers are told is wrong with a version."""

from collections.abc import Sequence
from functools import cache, lru_cache

from pydantic import TypeAdapter
from sqlmodel import select

import templates
from backend.database import Db
from backend.library.schemas import FindingPublic
from backend.library.tables import OPEN, Step, Version
from meditation.checks.placement import check_in_library
from meditation.library import Library, read_yaml
from meditation.template import Template
from meditation.text import spoken

REMARKS = TypeAdapter(list[FindingPublic])
_checked = lru_cache(maxsize=64)(check_in_library)


@cache
def _reasons() -> dict[str, str]:
    return read_yaml(templates.FOLDER / "findings.yaml", dict[str, str])


def findings_of(
    template: Template, library: Library, remarks: Sequence[FindingPublic]
) -> list[FindingPublic]:
    """The checks run afresh. Only they can make an error, since a critic is only a model."""
    found = {
        (passage, each.rule, each.text): FindingPublic(by="checks", passage=passage, **vars(each))
        for passage, each in _checked(template, library)
    }
    for remark in remarks:
        place = remark.passage, remark.rule, remark.text
        severity = found[place].severity if place in found else "warning"
        found[place] = remark.model_copy(update={"severity": severity})
    explained = (
        each.model_copy(update={"reason": each.reason or _reasons().get(each.rule, "")})
        for each in found.values()
    )
    return sorted(explained, key=lambda each: each.severity != "error")


def about_recalls(db: Db, version: Version) -> list[FindingPublic]:
    """Whoever reviews a template that was once recalled is told why."""
    theirs = Version.template_id == version.template_id, Step.action == "recall"
    recalls = db.exec(select(Version.digest, Step.text).join(Step).where(*theirs)).all()
    found = {text: "warning" for _, text in recalls} | {
        t: "error" for d, t in recalls if d == version.digest
    }
    says = {"error": "These very words were recalled", "warning": "An earlier version was recalled"}
    return [
        FindingPublic.model_validate(
            {
                "by": "checks",
                "rule": "recalled",
                "severity": severity,
                "text": "",
                "reason": f"{says[severity]}: {why}",
            }
        )
        for why, severity in found.items()
        if version.state in OPEN
    ]


def still_standing(remarks: Sequence[FindingPublic], template: Template) -> list[FindingPublic]:
    """The critics' remarks on words that an edit has left as they were, and what a script lost."""

    def stands(remark: FindingPublic) -> bool:
        passage = template.passage(remark.passage or "")
        wordings = passage.wordings if passage else ()
        return any(spoken(remark.text) in spoken(wording.text) for wording in wordings)

    return [
        remark
        for remark in remarks
        if (remark.by.endswith("critic") and stands(remark))
        or (remark.by == "reader" and template.KIND == "script")
    ]
