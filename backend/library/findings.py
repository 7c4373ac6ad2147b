"""What reviewers are told is wrong with a version."""

from collections.abc import Sequence
from functools import cache, lru_cache

from pydantic import TypeAdapter

import templates
from backend.library.schemas import FindingPublic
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


def still_standing(remarks: Sequence[FindingPublic], template: Template) -> list[FindingPublic]:
    """The critics' remarks on words that an edit has left as they were."""

    def stands(remark: FindingPublic) -> bool:
        passage = template.passage(remark.passage or "")
        wordings = passage.wordings if passage else ()
        return any(spoken(remark.text) in spoken(wording.text) for wording in wordings)

    return [remark for remark in remarks if remark.by.endswith("critic") and stands(remark)]
