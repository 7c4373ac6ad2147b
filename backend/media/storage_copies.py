"""Library clips in a bucket, with copies on this host, so that a session seldom asks the bucket.

Such a clip is named by its content, so a copy is never stale. A copy is made only of what the
bucket has held, which is why it may stand for the bucket in an outage.
"""

import hashlib
import threading
import time
from contextlib import suppress
from pathlib import Path

from cachetools import LRUCache

from agents.files import write_whole
from backend.media.storage import Storage, StorageAway

MOST_BYTES, MOST_REMEMBERED = 1_000_000_000, 20_000
RECHECK_SECONDS = 10.0


def library_name(clip: bytes) -> str:
    digest = hashlib.sha256(clip).hexdigest()[:32]
    return f"library/{digest[:2]}/{digest}"


class Copies:
    def __init__(self, bucket: Storage, folder: Path) -> None:
        self._bucket, self._folder = bucket, folder
        self._stored: LRUCache[str, bool] = LRUCache(MOST_REMEMBERED)
        self._lock = threading.Lock()
        self._latest, self._checked_at = "", time.monotonic()
        # So that the first copy of each run has the folder measured.
        self._unmeasured = MOST_BYTES

    def keep(self, clip: bytes) -> str:
        name = library_name(clip)
        try:
            self.put_once(name, clip)
        except StorageAway:
            if self._copy_of(name) is None:
                raise
        if not (self._folder / name).exists():
            self._copy(name, clip)
        return name

    def read(self, name: str) -> bytes:
        if (clip := self._copy_of(name)) is None:
            self._copy(name, clip := self._bucket.get(name))
            self.note_stored(name)
        return clip

    def put_once(self, name: str, content: bytes) -> None:
        self._notice_a_loss()
        with self._lock:
            if self._stored.get(name):
                return
        if not self._bucket.has(name):
            self._bucket.put(name, content)
        self.note_stored(name)

    def note_stored(self, name: str) -> None:
        with self._lock:
            self._stored[name], self._latest = True, name

    def _notice_a_loss(self) -> None:
        """If the last file learnt of has gone, the bucket was emptied or put back to earlier."""
        if self._latest and time.monotonic() - self._checked_at > RECHECK_SECONDS:
            self._checked_at = time.monotonic()
            with suppress(StorageAway):
                if not self._bucket.has(self._latest):
                    with self._lock:
                        self._stored.clear()

    def _copy_of(self, name: str) -> bytes | None:
        with suppress(OSError):
            clip = (self._folder / name).read_bytes()
            return clip if library_name(clip) == name else None
        return None

    def _copy(self, name: str, clip: bytes) -> None:
        with suppress(OSError):
            write_whole(self._folder / name, clip)
            self._unmeasured += len(clip)
            if self._unmeasured > MOST_BYTES // 10:
                self._unmeasured = 0
                self._trim()

    def _trim(self) -> None:
        """The least lately used go, leaving room for what is copied before the next measuring."""
        files = [(file.stat(), file) for file in self._folder.glob("library/*/[!.]*")]
        room = MOST_BYTES - MOST_BYTES // 10
        for stat, file in sorted(files, key=lambda each: each[0].st_atime, reverse=True):
            if (room := room - stat.st_size) < 0:
                file.unlink(missing_ok=True)
