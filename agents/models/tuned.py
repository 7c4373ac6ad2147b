"""What `zafu train` writes beside a model's weights, and serving reads."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from agents.models.endpoint import UnsupportedModel
from agents.models.tunable import Tunable

MANIFEST = "zafu.json"


class Manifest(BaseModel):
    format: Literal[1] = 1
    agents: list[Tunable] = Field(min_length=1)
    prompt: Literal["worked", "bare"]
    """Whether the prompts that it was tuned on had their worked examples."""
    base: str
    data: str
    """A digest of the rows."""
    recipe: dict[str, float | int | None] = {}
    losses: dict[str, dict[str, float]] = {}
    """By stage."""
    held_out: list[str] = []
    """The comparison's cases that are not in the rows. Noted now, so the rows may be deleted."""


def manifest_in(folder: Path) -> Manifest | None:
    if not (file := folder / MANIFEST).is_file():
        return None
    try:
        return Manifest.model_validate_json(file.read_bytes())
    except ValidationError:
        raise UnsupportedModel(f"{file} is damaged, or was written by a newer Zafu") from None
