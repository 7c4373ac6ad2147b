"""What reading a teacher's file gives."""

from dataclasses import dataclass

from meditation.checks.finding import Finding
from meditation.template import Template


class Unreadable(Exception):
    """The file is refused. The message gives the cause, but not the file's name."""


@dataclass(frozen=True)
class ScriptPassage:
    text: str
    """Empty only when the script opens with a pause."""
    pause_seconds: float = 0.0
    """The silence that follows."""


@dataclass(frozen=True)
class Script:
    title: str | None
    passages: tuple[ScriptPassage, ...]
    findings: tuple[Finding, ...]
    template: Template | None = None
    """Set for a file in the project's own format, whose passages are all of its wordings."""

    @property
    def has_errors(self) -> bool:
        return any(finding.severity == "error" for finding in self.findings)
