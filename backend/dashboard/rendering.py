"""Pages from their Jinja files."""

import hashlib
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

from fastapi import Request
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from backend.database import new_id
from backend.library.schemas import FindingPublic
from meditation.text import lines, spoken

FOLDER = Path(__file__).parent
STATIC = {path.name: path.read_bytes() for path in (FOLDER / "static").iterdir()}
FINGERPRINT = hashlib.sha256(b"".join(STATIC[name] for name in sorted(STATIC))).hexdigest()[:8]


def _label(name: object) -> str:
    return str(name).replace("_", " ").replace("-", " ")


def _when(moment: datetime) -> Markup:
    shown = f"{moment.day} {moment:%b %Y, %H:%M} UTC"
    return Markup('<time datetime="{}">{}</time>').format(moment.isoformat(), shown)


def _clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def _is_about(finding: FindingPublic, wording: str) -> bool:
    at_fault = spoken(finding.text)
    return bool(at_fault) and at_fault in spoken(wording)


def _about(findings: Iterable[FindingPublic], wording: str) -> list[FindingPublic]:
    return [finding for finding in findings if _is_about(finding, wording)]


def _apart_from(findings: Iterable[FindingPublic], wordings: Iterable[str]) -> list[FindingPublic]:
    texts = list(wordings)
    return [each for each in findings if not any(_is_about(each, text) for text in texts)]


def _marked(wording: str, findings: Iterable[FindingPublic]) -> Markup:
    """With each sentence at fault marked, and each pause shown as one."""
    faults = {each.text: each.severity for each in reversed(list(findings))}
    parts = []
    for line in lines(wording):
        severity = faults.get(line.text)
        mark = Markup('<mark class="{}">{}</mark>').format(severity, line.text)
        parts.append(mark if severity else escape(line.text))
        if line.pause:
            parts.append(Markup('<span class="pause">pause {:g} s</span>').format(line.pause))
    return Markup(" ").join(parts)


_JINJA = Environment(
    loader=FileSystemLoader(FOLDER / "pages"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_JINJA.filters |= {
    "label": _label,
    "when": _when,
    "clock": _clock,
    "about": _about,
    "apart_from": _apart_from,
    "marked": _marked,
}
_JINJA.globals |= {"fingerprint": FINGERPRINT, "new_id": new_id}


def page(request: Request, name: str, status: int = 200, /, **values: object) -> HTMLResponse:
    shared = {
        "member": getattr(request.state, "member", None),
        "csrf": getattr(request.state, "csrf", ""),
        "path": request.url.path,
        "query": request.query_params,
        "error": None,
    }
    return HTMLResponse(_JINJA.get_template(f"{name}.html").render(shared | values), status)


def go_to(path: str) -> RedirectResponse:
    return RedirectResponse(f"/review{path}", 303)
