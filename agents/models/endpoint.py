"""Where a model is reached, how much it may be asked, and how a call can fail."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

Budget = Literal["small", "large"]
"""A small budget is a cached prefix and about a hundred new tokens; a large one is full context."""


@dataclass(frozen=True)
class Usage:
    tokens: int
    dollars: float
    """Nought if LiteLLM has no price for the model."""


@dataclass(frozen=True)
class Endpoint:
    model: str
    """A LiteLLM name."""
    url: str | None = None
    key: str | None = field(default=None, repr=False)
    budget: Budget = "large"
    timeout: float = 60.0
    meter: Callable[[Usage], None] | None = field(default=None, compare=False, repr=False)
    """Told of each call, also of one that was dropped, since a provider bills those too."""
    worked_examples: bool = True
    """False for a model that was tuned without them, which has that much less to read."""
    label: str | None = None
    """A promoted model's name, which is recorded with what it writes."""


@dataclass(frozen=True)
class Deadline:
    """When an answer stops being of use, in seconds since the epoch, or sooner if called off."""

    at: float
    called_off: Callable[[], bool] = lambda: False

    @property
    def remaining(self) -> float:
        return self.at - time.time()

    def has_passed(self) -> bool:
        return self.remaining <= 0 or self.called_off()


class UnsupportedModel(Exception):
    """The checkpoint is not one that this converter understands."""


class ModelFailed(Exception):
    """The model gave no answer. The message names the kind of failure and holds no prompt."""


class TooLate(Exception):
    """The deadline passed before the answer came."""
