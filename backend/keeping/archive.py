"""A backup's file: a tar, and after it a line with the SHA-256 of all that came before."""

import gzip
import hashlib
import io
import os
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import BinaryIO

from pydantic import BaseModel

from agents.files import replacing
from backend.database import revisions
from backend.keeping.keys import Keys
from backend.keeping.rows import Piece
from backend.settings import Misconfigured

FORMAT = 1
# The first member's name, and so the file's first bytes.
MARK, MANIFEST, TABLES, FILES = "zafu-backup", "manifest.json", "tables/", "files/"
BLOCK = 1 << 20


class Manifest(BaseModel):
    made_at: datetime
    revision: str
    has_files: bool
    signing_mark: str | None
    """Tells whether a signing key is the same, and nothing of it."""
    keys: Keys | None = None


def _seal(digest: str) -> bytes:
    return f"\nsha256 {digest}\n".encode()


class _Hashing(io.RawIOBase):
    def __init__(self, file: BinaryIO) -> None:
        self._file, self.hash = file, hashlib.sha256()

    def write(self, content: bytes) -> int:  # type: ignore[override]
        self.hash.update(content)
        return self._file.write(content)


class Writer:
    def __init__(self, tar: tarfile.TarFile) -> None:
        self._tar, self._numbers = tar, count(1)
        self._add(MARK, str(FORMAT).encode())

    def _add(self, name: str, content: bytes) -> None:
        member = tarfile.TarInfo(name)
        member.size, member.mode = len(content), 0o600
        self._tar.addfile(member, io.BytesIO(content))
        _forget_members(self._tar)

    def add_file(self, name: str, content: bytes) -> None:
        self._add(FILES + name, content)

    def add_piece(self, piece: Piece) -> None:
        name = f"{TABLES}{piece.table}/{next(self._numbers):06}.jsonl.gz"
        self._add(name, gzip.compress(b"\n".join(piece.lines) + b"\n", compresslevel=1))

    def add_manifest(self, manifest: Manifest) -> None:
        self._add(MANIFEST, manifest.model_dump_json(indent=2).encode())


def _forget_members(tar: tarfile.TarFile) -> None:
    """It would keep a record of each, and there may be millions."""
    tar.members.clear()  # type: ignore[attr-defined]


@contextmanager
def writing(path: Path) -> Iterator[Writer]:
    """The file gets its name only once it is whole and on the disk."""
    with replacing(path) as partial:
        partial.touch(mode=0o600)
        with partial.open("wb") as file:
            with tarfile.open(fileobj=(hashing := _Hashing(file)), mode="w|") as tar:
                yield Writer(tar)
            file.write(_seal(hashing.hash.hexdigest()))
            file.flush()
            os.fsync(file.fileno())


class Reader:
    def __init__(self, file: BinaryIO) -> None:
        """Refuses what is not a whole backup that this Zafu can read."""
        self._file = file
        if file.read(len(MARK)) != MARK.encode():
            raise Misconfigured(f"{file.name} is not a backup that `zafu backup` made")
        if not self._is_whole():
            raise Misconfigured(f"{file.name} is cut short or altered: its checksum is wrong")
        if next(self._members(MARK))[1] == str(FORMAT).encode():
            self.manifest = Manifest.model_validate_json(next(self._members(MANIFEST))[1])
            if self.manifest.revision in revisions():
                return
        raise Misconfigured(f"{file.name} was made by a newer Zafu; upgrade this one")

    def _is_whole(self) -> bool:
        digest = hashlib.sha256()
        left = self._file.seek(0, os.SEEK_END) - len(_seal(digest.hexdigest()))
        self._file.seek(0)
        while left > 0 and (block := self._file.read(min(left, BLOCK))):
            digest.update(block)
            left -= len(block)
        return self._file.read() == _seal(digest.hexdigest())

    def _members(self, prefix: str) -> Iterator[tuple[str, bytes]]:
        """Nothing is ever unpacked by its name."""
        self._file.seek(0)
        with tarfile.open(fileobj=self._file, mode="r:") as tar:
            while member := tar.next():
                _forget_members(tar)
                if member.name.startswith(prefix) and (content := tar.extractfile(member)):
                    yield member.name, content.read()

    def files(self) -> Iterator[tuple[str, bytes]]:
        return ((name.removeprefix(FILES), content) for name, content in self._members(FILES))

    def pieces(self, of: str | None = None) -> Iterator[Piece]:
        for name, content in self._members(f"{TABLES}{of}/" if of else TABLES):
            yield Piece(name.split("/")[1], gzip.decompress(content).splitlines())
