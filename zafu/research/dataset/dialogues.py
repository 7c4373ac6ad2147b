"""A conversation to learn replies from, wherever it was held."""

from dataclasses import dataclass, field

from zafu.research.dataset.rows import Answer, Writer


@dataclass(frozen=True)
class Exchange:
    """What one side said, and the reply. Either may be empty."""

    message: str = field(repr=False)
    reply: str = field(repr=False)
    target: Answer | None = None
    """The reply, if it is one to learn."""
    replaced: Answer | None = None
    aim: str | None = None
    """What the reply's question was to be about, where Zafu planned it."""


@dataclass(frozen=True)
class Dialogue:
    source: str
    origin: str
    group: str
    messages_by: Writer
    exchanges: tuple[Exchange, ...]
    users_own: str | None = None
