"""The kinds of job. Each has a queue of the same name."""

from enum import StrEnum


class JobKind(StrEnum):
    RENDER = "render"
    """Speak a session's library wording."""
    PERSONALIZE = "personalize"
    """Write and speak its open passages."""
    REPLY = "reply"
    """Answer the latest message of a reflection."""
    OPINION = "opinion"
    """Ask the model for a second opinion on its note."""
    ALERT = "alert"
    """Tell the on-call person of a flag."""
    DRAFT = "draft"
    """Have the Expert-Alignment crew draft a template."""
    AUDITION = "audition"
    """Speak one wording for a reviewer."""
