"""Real steps of both trainers on SmolLM2-135M, with rows of a few words."""

import importlib.util
import json
import math
import subprocess
import sys
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from agents.models.endpoint import Deadline
from agents.models.local import LocalModel
from agents.models.server import EmbeddedServer
from tests.harness.processes import SMALL_MODEL
from tests.harness.tuned import with_fake_weights
from zafu.cli import app
from zafu.research.tuning import training

PROMPT = [{"role": "system", "content": "Hi"}, {"role": "user", "content": "Which?"}]
TAUGHT = "Nine cushions."
RECIPE = ["--epochs", "7", "--dpo-epochs", "2", "--batch", "1", "--rank", "8"]
RECIPE += ["--learning-rate", "0.005", "--save-every", "0"]


def answer(text):
    return [{"role": "assistant", "content": text}]


def export(folder, **manifest):
    (rows := folder / "trl" / "personalization").mkdir(parents=True)
    (folder / "manifest.json").write_text(json.dumps({"format": 1, "prompt": "bare"} | manifest))
    example = {"prompt": PROMPT, "completion": answer(TAUGHT)}
    pair = {"prompt": PROMPT, "chosen": answer(TAUGHT), "rejected": answer("No.")}
    for split in ("train", "validation"):
        for stage, row in (("sft", example), ("dpo", pair)):
            # As Notepad would save it.
            (rows / f"{stage}.{split}.jsonl").write_text(
                f"\ufeff{json.dumps(row)}\r\n\r\n", "utf-8"
            )
    return folder


def train(dataset, out, *options):
    base = SMALL_MODEL.removeprefix("local:")
    given = ["train", dataset, "--agent", "personalization", "--base", base, "--out", out]
    return CliRunner().invoke(app, [*map(str, given), *options], catch_exceptions=False)


@pytest.fixture(scope="module")
def story(request, tmp_path_factory):
    """One run into a folder with an older model, stopped once in each stage."""
    if not all(map(importlib.util.find_spec, training.EXTRA)):
        give_up = pytest.fail if request.config.getoption("--no-skips") else pytest.skip
        give_up("the train extra is not installed")
    import torch

    from zafu.research.tuning.trainers import _Watcher

    torch.set_num_threads(1)
    folder = tmp_path_factory.mktemp("training")
    data, out = export(folder / "data"), with_fake_weights(folder / "model")
    told = SimpleNamespace(folder=folder, data=data, out=out)
    told.stale = LocalModel(str(out), folder / "cache").file
    told.stale.parent.mkdir(parents=True)
    told.stale.write_text("converted from the older weights")
    stops, saved = {("SFT", 2), ("DPO", 1)}, _Watcher.on_save

    def save_then_stop(self, args, state, control, **given):
        saved(self, args, state, control, **given)
        if (self._name, state.global_step) in stops:
            raise KeyboardInterrupt

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(_Watcher, "on_save", save_then_stop)
        patch.setattr("datasets.config.HF_DATASETS_CACHE", folder / "datasets")
        told.first = train(data, out, *RECIPE, "--afresh")
        told.older = (out / "model.safetensors").read_text()
        # What `kill -9` leaves, in the middle of a save.
        (torn := out / training.WORK / "sft" / "checkpoint-3").mkdir()
        (torn / "adapter_model.safetensors").write_text("half")
        told.other_settings = train(data, out, *RECIPE, "--seed", "1")
        told.other_data = train(export(folder / "other", prompt="worked"), out, *RECIPE)
        told.second, told.third = train(data, out, *RECIPE), train(data, out, *RECIPE)
    return told


def test_a_run_resumes_in_either_stage_and_repeats_no_step(story):
    runs = story.first, story.second, story.third
    assert [each.exit_code for each in runs] == [130, 130, 0]
    assert "SFT resumes after step 2" in story.second.stderr
    assert "DPO resumes after step 1" in story.third.stderr
    steps = [
        line.partition(":")[0]
        for each in runs
        for line in each.stderr.splitlines()
        if ": loss " in line
    ]
    assert steps == [f"SFT step {n} of 7" for n in range(1, 8)] + [
        f"DPO step {n} of 2" for n in (1, 2)
    ]
    assert story.older == "model"


def test_it_does_not_resume_with_other_settings_or_data(story):
    assert "began with other seed" in story.other_settings.stderr
    assert "began with other prompt" in story.other_data.stderr
    assert train(story.data, story.out, *RECIPE).stdout == story.third.stdout
    assert "holds a model tuned with other epochs" in train(story.data, story.out).stderr


def test_both_stages_learn_and_no_copy_of_the_rows_is_left(story):
    manifest = LocalModel(str(story.out), story.folder).manifest
    assert (manifest.agents, manifest.prompt) == (["personalization"], "bare")
    sft, dpo = manifest.losses["sft"], manifest.losses["dpo"]
    assert sft["validation"] < sft["validation_before"] / 2
    assert (sft["steps"], dpo["steps"], dpo["pairs_right"]) == (7, 2, 1)
    assert not (story.out / training.WORK).exists() and not (story.folder / "datasets").exists()


def test_the_embedded_server_says_what_the_new_weights_were_taught(story):
    from agents.models.llm import complete

    local = LocalModel.named(f"local:{story.out}", story.folder / "cache")
    server = EmbeddedServer(local.prepare(), story.folder / "prefixes", 300)
    try:
        assert complete(PROMPT, server.endpoint, Deadline(math.inf), 12, 0) == TAUGHT
    finally:
        server.stop()
    assert not story.stale.exists()


@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        ("manifest.json", '{"format": 2, "prompt": "bare"}', "format: Input should be 1"),
        ("manifest.json", '{"format": 1, "prompt": "bare", "budget": "large"}', "small prompts"),
        ("trl/personalization/sft.train.jsonl", "", "no examples for personalization"),
        ("trl/personalization/dpo.train.jsonl", '\n{"prompt": "a secret"}', "line 2: prompt: "),
        ("trl/personalization/dpo.train.jsonl", "a secret", "line 1: Invalid JSON"),
        ("out/thesis.txt", "a secret", "holds other files"),
    ],
)
def test_bad_input_is_named_and_never_quoted(tmp_path, monkeypatch, file, text, said):
    monkeypatch.setattr(training, "EXTRA", ())
    (export(tmp_path) / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_text(text)
    result = train(tmp_path, tmp_path / "out")
    assert result.exit_code == 1 and said in result.stderr and "secret" not in result.stderr


def test_without_the_extra_one_line_says_how_to_install_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "trl", None)
    [line] = train(tmp_path, tmp_path / "out").stderr.splitlines()
    assert "make install-train" in line


def test_nothing_else_imports_torch():
    modules = "zafu.cli, zafu.research.tuning.training, worker.promoted"
    check = f"import sys, {modules}; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
