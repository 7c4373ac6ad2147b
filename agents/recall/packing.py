"""All that search needs of a text, as bytes to store beside it.

A format byte, a byte of flags, the vector at one byte a dimension, then four bytes a term.
The bytes give away much of the text, so they need the same protection.
"""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from agents.encoder import WIDTH, Encoder, Vectors
from agents.recall.entries import Entry
from agents.recall.periods import TELLS_TIME
from agents.recall.terms import encodable, terms

FORMAT = b"\x01"
"""Change it with the layout, the encoder or the terms."""
ASKS, DATED = 1, 2
HEAD = 2 + WIDTH
TERM = np.dtype("<u4")
QUESTION_LAST = re.compile(r"\?\W{0,8}$")


@dataclass(frozen=True)
class Unpacked:
    """Of many entries, a row each."""

    vectors: Vectors
    asks: NDArray[np.bool_]
    tells_time: NDArray[np.bool_]
    lengths: NDArray[np.intp]
    terms: NDArray[np.uint32]
    """Every entry's, end to end. `lengths` says how many are whose."""


def hashed(stems: Sequence[str]) -> NDArray[np.uint32]:
    return np.array([zlib.crc32(stem.encode()) for stem in stems], TERM)


def features(encoder: Encoder, texts: Sequence[str]) -> list[bytes]:
    # One at a time: in a batch, the longest text would show in the rounding of the others.
    return [_pack(text, encoder.embed([text])[0]) for text in map(encodable, texts)]


def _pack(text: str, vector: Vectors) -> bytes:
    flags = ASKS * bool(QUESTION_LAST.search(text)) | DATED * bool(TELLS_TIME.search(text))
    rounded = np.round(vector * (127 / np.abs(vector).max())).astype(np.int8)
    return FORMAT + bytes([flags]) + bytes(rounded) + hashed(terms(text)).tobytes()


def is_current(packed: bytes) -> bool:
    whole = len(packed) >= HEAD and (len(packed) - HEAD) % TERM.itemsize == 0
    return whole and packed[:1] == FORMAT


def unpack(encoder: Encoder, entries: Sequence[Entry]) -> Unpacked:
    """Features in another format are made again from the text, which is right but slow."""
    packed = [
        each.features if is_current(each.features) else features(encoder, [each.text])[0]
        for each in entries
    ]
    heads = np.frombuffer(b"".join([each[:HEAD] for each in packed]), np.int8).reshape(-1, HEAD)
    vectors = heads[:, 2:].astype(np.float32)
    vectors /= norms(vectors)[:, None]
    return Unpacked(
        vectors=vectors,
        asks=heads[:, 1] & ASKS > 0,
        tells_time=heads[:, 1] & DATED > 0,
        lengths=(np.array([len(each) for each in packed]) - HEAD) // TERM.itemsize,
        terms=np.frombuffer(b"".join([each[HEAD:] for each in packed]), TERM),
    )


def norms(vectors: Vectors) -> Vectors:
    """Never zero, so that they can be divided by."""
    return np.asarray(np.sqrt(np.einsum("ij,ij->i", vectors, vectors)) + 1e-9, np.float32)
