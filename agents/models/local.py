"""The embedded model's file: where it is, and how it is made."""

import glob
import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock

from agents import hub
from agents.files import replacing
from agents.models.endpoint import UnsupportedModel
from agents.models.tuned import MANIFEST, Manifest, manifest_in

DEFAULT_REPO = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
CHECKPOINT_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")


def _short(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def _served_from(folder: Path) -> list[Path]:
    named = (folder / name for name in (*CHECKPOINT_FILES, "chat_template.jinja", MANIFEST))
    return sorted({*folder.glob("*.safetensors"), *filter(Path.exists, named)})


@dataclass(frozen=True)
class LocalModel:
    source: str
    """A hub repository, a folder of safetensors, or a .gguf file."""
    cache_dir: Path

    @classmethod
    def named(cls, setting: str, cache_dir: Path) -> "LocalModel | None":
        kind, _, source = setting.partition(":")
        return cls(source or DEFAULT_REPO, cache_dir) if kind == "local" else None

    @property
    def _on_disk(self) -> Path:
        return Path(self.source).expanduser()

    @property
    def name(self) -> str:
        return f"local:{self._on_disk.name}"

    @property
    def file(self) -> Path:
        if self.source.endswith(".gguf"):
            return self._on_disk
        stem = f"{self._on_disk.name}-{_short(self.source)}"
        if self._on_disk.is_dir():
            # A folder that is trained again must be converted again.
            stem = f"{self._family}-{self.stamp()}"
        return self.cache_dir / "models" / f"{stem}.gguf"

    @property
    def _family(self) -> str:
        return f"{self._on_disk.name}-{_short(str(self._on_disk.resolve()))}"

    @property
    def manifest(self) -> Manifest | None:
        """None unless `zafu train` wrote it."""
        return manifest_in(self._on_disk)

    def stamp(self) -> str:
        """Quick, and different once a folder's files have been written, moved or deleted."""
        stats = {file.name: file.stat() for file in _served_from(self._on_disk)}
        return _short(json.dumps([(n, s.st_size, s.st_mtime_ns) for n, s in stats.items()]))

    def digest(self) -> str:
        """Of all that decides what a checkpoint writes, wherever it is kept. It reads it all."""
        whole = hashlib.sha256()
        for file in _served_from(self.checkpoint()):
            with file.open("rb") as stream:
                whole.update(hashlib.file_digest(stream, "sha256").digest())
        return whole.hexdigest()

    def lock(self) -> BaseFileLock:
        """Held while the model downloads and converts, so that only one process does."""
        self.file.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(self.file.with_suffix(".lock"))

    def prepare(self) -> Path:
        if self.file.exists():
            return self.file
        if self.source.endswith(".gguf"):
            raise UnsupportedModel(f"there is no file {self.source}")
        with self.lock():
            if not self.file.exists():
                self._convert(self.checkpoint())
                self._discard_earlier()
        return self.file

    def _discard_earlier(self) -> None:
        for each in self.file.parent.glob(f"{glob.escape(self._family)}-*.gguf"):
            if each != self.file:
                each.unlink(missing_ok=True)

    def checkpoint(self) -> Path:
        if self._on_disk.is_dir():
            return self._on_disk
        if self.source.startswith(("/", ".", "~")):
            raise UnsupportedModel(f"there is no folder {self.source}")
        return [hub.fetch(self.source, file) for file in CHECKPOINT_FILES][-1].parent

    def _convert(self, folder: Path) -> None:
        # Imported late, since the API reads these settings and converts nothing.
        from rich.console import Console
        from rich.progress import Progress

        from agents.models.convert import convert

        for abandoned in self.file.parent.glob(f".*.{self.file.name}"):
            abandoned.unlink()
        with Progress(console=Console(stderr=True)) as bar, replacing(self.file) as partial:
            task = bar.add_task(f"Converting {self._on_disk.name}")
            try:
                convert(
                    folder, partial, lambda done, of: bar.update(task, completed=done, total=of)
                )
            except (KeyError, ValueError, FileNotFoundError) as error:
                raise UnsupportedModel(f"{folder} is not a whole checkpoint: {error!r}") from error
