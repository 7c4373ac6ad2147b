"""A training run and its folder: begin or resume, go through the stages, and write the model."""

import importlib.util
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from rich.console import Console

from agents.files import write_whole
from agents.models.convert import check_convertible
from agents.models.local import LocalModel
from agents.models.tuned import MANIFEST, Manifest, manifest_in
from zafu.research.tuning import held_out
from zafu.research.tuning.rows import CannotTune, Rows, Stage

WORK, LOCK = ".training", ".lock"
EXTRA = ("torch", "trl", "peft")


@dataclass(frozen=True)
class Recipe:
    epochs: float = 2.0
    learning_rate: float = 1e-3
    dpo_epochs: float = 1.0
    dpo_learning_rate: float = 1e-4
    most_pairs: int | None = None
    rank: int = 32
    batch: int = 4
    seed: int = 0


def require_extra() -> None:
    if not all(map(importlib.util.find_spec, EXTRA)):
        raise CannotTune(
            "training needs its extra: run `make install-train`, or `pip install 'zafu[train]'`"
        )


def train(
    rows: Rows,
    base: LocalModel,
    recipe: Recipe,
    out: Path,
    *,
    sft_out: Path | None = None,
    afresh: bool = False,
    save_every: float = 60.0,
) -> Manifest:
    """Until the last step, `out` goes on holding whatever model it held."""
    _check_folders(base, out, sft_out)
    check_convertible(checkpoint := base.checkpoint())
    parent, console = base.manifest, Console(stderr=True, highlight=False, markup=False)
    manifest = Manifest(
        agents=rows.agents,
        prompt=rows.prompt,
        base=base.source,
        data=rows.digest,
        recipe=asdict(recipe),
        held_out=[
            id_
            for id_ in held_out.absent_from(rows.requests())
            if parent is None or id_ in parent.held_out
        ],
    )
    with _alone_in(out):
        work = out / WORK
        if not afresh and not work.exists() and (finished := manifest_in(out)):
            _check_same(_settings(finished), _settings(manifest), f"{out} holds a model tuned")
            return finished
        if sft_out and not (afresh or work.exists()) and manifest_in(sft_out):
            raise CannotTune(f"{sft_out} holds a tuned model; give another --sft-out, or --afresh")
        _begin(work, _settings(manifest) | {"base weights": base.digest()}, afresh)

        from zafu.research.tuning.trainers import Tuner

        tuner = Tuner(checkpoint, recipe, console, save_every)
        stages: tuple[Stage, ...] = ("sft", "dpo")
        for stage in stages:
            if stage == "dpo" and not (recipe.dpo_epochs and rows.parts["dpo", "train"]):
                console.print("DPO is left out: there are no pairs, or no epochs for them.")
                continue
            manifest.losses[stage] = tuner.run(stage, rows, work / stage)
            if stage == "sft" and sft_out:
                _publish(tuner.save(work / "merged"), manifest, sft_out)
        _publish(tuner.save(work / "merged"), manifest, out)
        shutil.rmtree(work)
    return manifest


def _check_folders(base: LocalModel, out: Path, sft_out: Path | None) -> None:
    folders = [each.resolve() for each in (out, sft_out) if each]
    if len({*folders, Path(base.source).expanduser().resolve()}) <= len(folders):
        raise CannotTune("the base and each model to write need folders of their own")
    for folder in folders:
        held = {each.name for each in folder.iterdir()} if folder.exists() else set()
        if held - {LOCK} and not held & {MANIFEST, WORK}:
            raise CannotTune(f"{folder} holds other files; give a new or empty folder")


@contextmanager
def _alone_in(out: Path) -> Iterator[None]:
    # A model can repeat what it was trained on, so it is kept as private as the rows.
    out.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        held = FileLock(out / LOCK).acquire(timeout=0)
    except Timeout:
        raise CannotTune(f"another `zafu train` is writing to {out}") from None
    with held:
        yield


def _settings(manifest: Manifest) -> dict[str, Any]:
    return manifest.model_dump(include={"agents", "prompt", "base", "data"}) | manifest.recipe


def _check_same(earlier: dict[str, Any], now: dict[str, Any], what: str) -> None:
    if changed := [name.replace("_", " ") for name in now if earlier.get(name) != now[name]]:
        raise CannotTune(
            f"{what} with other {', '.join(changed)}; "
            "give the same again, or another --out, or --afresh to start over"
        )


def _begin(work: Path, settings: dict[str, Any], afresh: bool) -> None:
    if (noted := work / "run.json").exists() and not afresh:
        _check_same(json.loads(noted.read_bytes()), settings, f"the run in {work.parent} began")
        return
    shutil.rmtree(work, ignore_errors=True)
    write_whole(noted, json.dumps(settings).encode())


def _publish(merged: Path, manifest: Manifest, out: Path) -> None:
    """The weights go in last, so a folder that has any also has the manifest that fits them."""
    out.mkdir(mode=0o700, parents=True, exist_ok=True)
    for stale in (*out.glob("*.safetensors"), *out.glob("*.jinja")):
        stale.unlink()
    write_whole(out / MANIFEST, manifest.model_dump_json(indent=1).encode())
    for file in sorted(merged.iterdir(), key=lambda each: each.suffix == ".safetensors"):
        shutil.move(file, out / file.name)
