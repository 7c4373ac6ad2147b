"""Read the rows of an exported dataset, and refuse what cannot be trained on."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from agents.models.tunable import Tunable

Row = dict[str, list[dict[str, str]]]
Stage = Literal["sft", "dpo"]
Split = Literal["train", "validation"]


class CannotTune(Exception):
    """The message says what to change, and quotes no row."""


class _Export(BaseModel):
    format: Literal[1]
    prompt: Literal["worked", "bare"]
    budget: Literal["small", "large"] = "small"


class _Message(BaseModel):
    role: Literal["system", "user", "assistant"]
    content: str = Field(min_length=1)


_Chat = Annotated[list[_Message], Field(min_length=1)]


class _Example(BaseModel):
    prompt: _Chat
    completion: _Chat


class _Pair(BaseModel):
    prompt: _Chat
    chosen: _Chat
    rejected: _Chat


_SHAPES: dict[Stage, type[BaseModel]] = {"sft": _Example, "dpo": _Pair}
_SPLITS: tuple[Split, ...] = ("train", "validation")


@dataclass(frozen=True)
class Rows:
    agents: list[Tunable]
    prompt: Literal["worked", "bare"]
    parts: dict[tuple[Stage, Split], list[Row]]

    @property
    def digest(self) -> str:
        return hashlib.sha256(json.dumps(list(self.parts.values())).encode()).hexdigest()

    def requests(self) -> set[str]:
        return {row["prompt"][-1]["content"] for part in self.parts.values() for row in part}


def read_rows(dataset: Path, agents: Sequence[Tunable]) -> Rows:
    """The test split is left unread."""
    if not (described := dataset / "manifest.json").is_file():
        raise CannotTune(f"{dataset} has no manifest.json; make it with `zafu dataset export`")
    export: _Export = _parsed(_Export, _bytes_of(described), str(described))
    if export.budget != "small":
        raise CannotTune("the embedded server is sent the small prompts; export with that budget")
    agents = sorted(set(agents))
    parts: dict[tuple[Stage, Split], list[Row]] = {}
    for agent in agents:
        for stage, shape in _SHAPES.items():
            for split in _SPLITS:
                file = dataset / "trl" / agent / f"{stage}.{split}.jsonl"
                found = list(_rows_in(file, shape))
                if not found and (stage, split) == ("sft", "train"):
                    raise CannotTune(f"there are no examples for {agent} in {file}")
                parts.setdefault((stage, split), []).extend(found)
    return Rows(agents, export.prompt, parts)


def _rows_in(file: Path, shape: type[BaseModel]) -> Iterator[Row]:
    for number, line in enumerate(_bytes_of(file).splitlines() if file.exists() else (), 1):
        if line.strip():
            yield _parsed(shape, line, f"{file}, line {number}").model_dump()


def _bytes_of(file: Path) -> bytes:
    return file.read_bytes().removeprefix(b"\xef\xbb\xbf")


def _parsed(shape: type[BaseModel], text: bytes, where: str) -> Any:
    try:
        return shape.model_validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        field = ".".join(map(str, fault["loc"]))
        raise CannotTune(f"{where}: {field}{': ' * bool(field)}{fault['msg']}") from None
