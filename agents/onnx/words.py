"""An encoder's table of word vectors, left on disk. It is 47 MB, and a note needs a few rows."""

import os
import weakref
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from agents.onnx.graph import float_tensor, write_field

GRAPH, INITIALIZER, INPUT, NAME, RAW_DATA = 7, 5, 11, 8, 9
FIXED_BYTES = {1: 8, 5: 4}


class WordTable:
    def __init__(self, path: Path, offset: int, width: int) -> None:
        self._file, self._offset, self._width = os.open(path, os.O_RDONLY), offset, width
        weakref.finalize(self, os.close, self._file)

    def rows(self, ids: Iterable[int]) -> NDArray[np.float32]:
        size = 4 * self._width
        read = b"".join(os.pread(self._file, size, self._offset + size * id_) for id_ in ids)
        return np.frombuffer(read, np.float32).reshape(-1, self._width)


def _varint(data: memoryview, at: int) -> tuple[int, int]:
    number = shift = 0
    while data[at] & 128:
        number, shift, at = number | (data[at] & 127) << shift, shift + 7, at + 1
    return number | data[at] << shift, at + 1


def _fields(data: memoryview, at: int, end: int) -> Iterator[tuple[int, int, int, int]]:
    """Each protobuf field's number, and where it starts, where its value does, and its end."""
    while (start := at) < end:
        tag, value = _varint(data, at)
        if tag & 7 == 2:
            size, value = _varint(data, value)
            at = value + size
        else:
            at = value + FIXED_BYTES[tag & 7] if tag & 7 else _varint(data, value)[1]
        yield tag >> 3, start, value, at


def take_out(path: Path, name: str, width: int) -> tuple[bytes, WordTable]:
    """The model with this table turned into an input of the same name, and the table."""
    data = np.memmap(path, np.uint8, "r").data
    for number, before, first, after in _fields(data, 0, len(data)):
        for kind, start, value, end in _fields(data, first, after) if number == GRAPH else ():
            spans = _fields(data, value, end) if kind == INITIALIZER else ()
            tensor = {field: slice(*span) for field, _, *span in spans}
            if tensor and data[tensor[NAME]] == name.encode():
                given = write_field(INPUT, float_tensor(name))
                graph = write_field(GRAPH, b"".join((data[first:start], data[end:after], given)))
                model = b"".join((data[:before], graph, data[after:]))
                return model, WordTable(path, tensor[RAW_DATA].start, width)
    raise ValueError(f"{path} holds no {name}")
