"""Where clips are kept.

The cache holds library sentences by what they say, and may be deleted at any time. The store holds
what sessions have served, because a voice never says a sentence the same way twice and a served
window must not change.
"""

import hashlib
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from agents.files import write_whole
from backend.encryption import UserKey
from backend.settings import Settings
from meditation.audio.frames import BrokenAudio, split
from meditation.pace import Pace

# Raise this when mastering, encoding or a speed changes, so that old and new clips never meet.
SOUND_VERSION = 1


def is_personal(name: str) -> bool:
    return name.startswith("personal/")


class ClipCache:
    def __init__(self, cache_dir: Path) -> None:
        self._folder = cache_dir / "clips"

    def _path(self, text: str, voice: str, pace: Pace) -> Path:
        name = hashlib.sha256(f"{SOUND_VERSION}\0{text}".encode()).hexdigest()[:32]
        return self._folder / f"{voice}-{pace}" / f"{name}.aac"

    def get(self, text: str, voice: str, pace: Pace) -> bytes | None:
        with suppress(OSError, BrokenAudio):
            clip = self._path(text, voice, pace).read_bytes()
            split(clip)
            return clip
        return None

    def put(self, text: str, voice: str, pace: Pace, clip: bytes) -> None:
        # A cache that cannot be written costs time, and must not cost the session.
        with suppress(OSError):
            write_whole(self._path(text, voice, pace), clip)


class ClipStore:
    def __init__(self, settings: Settings) -> None:
        self._folder = settings.data_dir / "audio"

    def keep_shared(self, clip: bytes) -> str:
        digest = hashlib.sha256(clip).hexdigest()[:32]
        name = f"library/{digest[:2]}/{digest}"
        if not (self._folder / name).exists():
            write_whole(self._folder / name, clip)
        return name

    def keep_personal(self, clip: bytes, user_id: str, key: UserKey) -> str:
        name = f"personal/{user_id}/{secrets.token_hex(16)}"
        write_whole(self._folder / name, key.seal(clip))
        return name

    def read(self, name: str, key: UserKey) -> bytes:
        content = (self._folder / name).read_bytes()
        return key.open(content) if is_personal(name) else content

    def discard_personal(self, name: str) -> None:
        if is_personal(name):
            (self._folder / name).unlink(missing_ok=True)

    def owners(self) -> list[str]:
        """The ids of the users who have files."""
        return [folder.name for folder in self._folder.glob("personal/*")]

    def discard_all(self, user_id: str) -> None:
        with suppress(FileNotFoundError):
            shutil.rmtree(self._folder / "personal" / user_id)
