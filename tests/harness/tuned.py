"""Folders like those of `zafu train`, made without training."""

from pathlib import Path

from agents.models.local import LocalModel
from agents.models.tuned import MANIFEST, Manifest
from backend.staff.service import grant
from backend.staff.tables import Role
from backend.tuning import service as tuning
from backend.tuning.tables import ModelComparison
from tests.harness.processes import SMALL_MODEL
from zafu.research.tuning import held_out


def describe(folder, agents=("personalization",), **fields):
    folder.mkdir(parents=True, exist_ok=True)
    given = {"prompt": "bare", "base": "a base", "data": "", "held_out": held_out.absent_from([])}
    (folder / MANIFEST).write_text(Manifest(agents=agents, **given | fields).model_dump_json())
    return folder


def with_fake_weights(folder, **fields):
    (describe(folder, **fields) / "model.safetensors").write_text(folder.name)
    return folder


def with_real_weights(folder, **fields):
    describe(folder, **fields)
    for file in LocalModel.named(SMALL_MODEL, Path()).checkpoint().iterdir():
        (folder / file.name).symlink_to(file)
    return folder


def note_comparison(runtime, folder, agent="personalization", objections=""):
    weights = LocalModel(str(folder), runtime.settings.cache_dir)
    with runtime.transaction() as db:
        against = tuning.in_use(db, runtime.settings, agent).identity
        found = {"against": against, "objections": objections, "report": "{}"}
        db.add(ModelComparison(agent=agent, folder=str(folder), digest=weights.digest(), **found))


def promote(runtime, folder, agent="personalization", reason=None):
    weights = LocalModel(str(folder), runtime.settings.cache_dir)
    with runtime.transaction() as db:
        grant(db, "Ada", Role.ADMIN, 1)
        admin = tuning.admin_named(db, "Ada")
        return tuning.promote(db, runtime.settings, admin, agent, weights, reason)


def roll_back(runtime, agent="personalization"):
    with runtime.transaction() as db:
        tuning.roll_back(db, tuning.admin_named(db, "Ada"), agent)
