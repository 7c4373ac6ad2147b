"""A template in the project's YAML format."""

import json
import re
from collections.abc import Mapping
from typing import Any

import yaml
from pydantic import ValidationError

from meditation.checks.finding import Finding
from meditation.checks.templates import check_template
from meditation.scripts.decoding import decode
from meditation.scripts.directions import as_wording
from meditation.scripts.passages import cut
from meditation.scripts.script import Script, Unreadable
from meditation.scripts.ssml import without_tags
from meditation.template import SHAPES, Kind, Template
from meditation.text import PAUSE

DEEPEST = 10
TELLTALES: dict[str, Kind] = {
    "category": "goal",
    "suits": "goal",
    "days": "course",
    "goal": "script",
}
LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def load_fields(text: str) -> dict[str, Any]:
    fields = _load(text)
    if not isinstance(fields, dict) or "passages" not in fields:
        raise Unreadable("this YAML is not a template: it has no `passages`")
    return fields


def read_template(text: str) -> Script:
    template, findings = template_from(load_fields(text))
    passages = cut(wording.text for each in template.passages for wording in each.wordings)
    findings += (finding for _, finding in check_template(template))
    return Script(template.name, passages, tuple(dict.fromkeys(findings)), template)


def template_from(fields: Mapping[str, Any]) -> tuple[Template, list[Finding]]:
    """With every pause as `[pause 5s]`, and a finding for each direction that was left out."""
    fields = dict(fields)
    shape = SHAPES.get(str(fields.pop("kind", None) or _kind_of(fields)))
    if shape is None:
        raise Unreadable(f"kind: must be one of {', '.join(SHAPES)}")
    findings: list[Finding] = []
    fields = _validated(shape, fields).model_dump()
    for passage in fields["passages"]:
        for wording in passage["wordings"]:
            wording["text"] = " ".join(wording["text"].split())
            if re.search(r"[\[({<]", PAUSE.sub("", wording["text"])):
                written = " ".join(without_tags(wording["text"]).split())
                wording["text"] = as_wording(written, findings)
    return _validated(shape, fields), findings


def write_template(template: Template) -> str:
    fields = {"kind": template.KIND, **json.loads(template.content)}
    fields["passages"] = fields.pop("passages")
    for passage in fields["passages"]:
        passage["wordings"] = [w if "situation" in w else w["text"] for w in passage["wordings"]]
    text = yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=100)
    # Reading drops emoji and invisible marks, but not their escapes.
    survives = decode(text.encode()).strip() == text.strip()
    return text if survives else yaml.safe_dump(fields, sort_keys=False, width=100)


def _kind_of(fields: Mapping[str, Any]) -> Kind:
    if fields.get("id") == "asides":
        return "asides"
    return next((kind for field, kind in TELLTALES.items() if field in fields), "technique")


def _load(text: str) -> object:
    try:
        # Aliases and deep nesting let a small file take any amount of time or stack.
        depth = 0
        for event in yaml.parse(text, LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            line = event.start_mark.line + 1 if event.start_mark else 1
            if depth > DEEPEST:
                raise Unreadable(f"line {line}: nested too deeply")
            if isinstance(event, yaml.AliasEvent):
                raise Unreadable(f"line {line}: YAML aliases are not read")
        return yaml.load(text, LOADER)
    except yaml.MarkedYAMLError as error:
        place = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise Unreadable(f"{place}not valid YAML: {error.problem}") from error
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
        # PyYAML lets Python's own errors through for a value such as the date 2024-13-45.
        raise Unreadable(f"not valid YAML: {error}") from error


def _validated(shape: type[Template], fields: object) -> Template:
    try:
        return shape.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or shape.__name__.lower()
        raise Unreadable(f"{place}: {first['msg'].removeprefix('Value error, ')}") from error
