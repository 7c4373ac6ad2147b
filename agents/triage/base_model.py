"""The pretrained encoder that triage adapts: its name, its shape and its weights."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

REPO = "intfloat/e5-small-v2"
FILES = ("model.safetensors", "tokenizer.json")
WIDTH, HEADS, EPSILON = 384, 12, 1e-12
START, END = 101, 102
LINEARS = (
    "attention.self.query",
    "attention.self.key",
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)


def _header(path: Path) -> tuple[dict[str, Any], int]:
    with path.open("rb") as file:
        size = int.from_bytes(file.read(8), "little")
        return json.loads(file.read(size)), 8 + size


def offset_of(path: Path, name: str) -> int:
    header, start = _header(path)
    return start + int(header[name]["data_offsets"][0])


def read_weights(path: Path) -> dict[str, Floats]:
    """The float tensors of a safetensors file, mapped from disk: only what is used takes memory."""
    header, start = _header(path)
    data = np.memmap(path, np.uint8, "r", offset=start)
    return {
        name: np.asarray(data[slice(*entry["data_offsets"])])
        .view(np.float32)
        .reshape(entry["shape"])
        for name, entry in header.items()
        if entry.get("dtype") == "F32"
    }


def layers(weights: dict[str, Floats]) -> list[str]:
    count = sum(name.endswith("intermediate.dense.bias") for name in weights)
    return [f"encoder.layer.{number}" for number in range(count)]
