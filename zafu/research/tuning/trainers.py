"""SFT and DPO with LoRA, through TRL. Only `zafu train` imports this, and with it torch."""

import json
import math
import os
import random
import shutil
import time
from pathlib import Path
from typing import Any

import datasets
import torch
import transformers
from peft import LoraConfig, PeftModel
from rich.console import Console
from rich.progress import Progress
from trl import DPOConfig, DPOTrainer, SFTConfig, SFTTrainer

from agents.files import write_whole
from agents.models.server import CONTEXT_TOKENS
from zafu.research.tuning.rows import CannotTune, Row, Rows, Stage
from zafu.research.tuning.training import Recipe

TOKENIZER_FILES = ("tokenizer.json", "tokenizer_config.json", "chat_template.jinja")
# Validation only gives the manifest its losses, so a sample will do.
MOST_VALIDATED = {"sft": 32, "dpo": 16}
WARM_UP, LINES_A_STAGE = 0.06, 20
WHOLE = "whole"


class Tuner:
    """Each stage trains an adapter and merges it, so DPO's reference is the model after SFT."""

    def __init__(self, base: Path, recipe: Recipe, console: Console, save_every: float) -> None:
        # Read when CUDA starts. TRL refuses a process that sees several GPUs.
        os.environ.setdefault("CUDA_VISIBLE_DEVICES", "0")
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        datasets.disable_progress_bars()
        self._base, self._recipe = base, recipe
        self._console, self._save_every = console, save_every
        self._has_gpu = torch.cuda.is_available()
        self._tokenizer: Any = transformers.PreTrainedTokenizerFast.from_pretrained(base)
        self._model = self._load()
        self._merged: list[Path] = []
        device = torch.cuda.get_device_name() if self._has_gpu else "the CPU"
        console.print(f"Training on {device}.")

    def run(self, stage: Stage, rows: Rows, folder: Path) -> dict[str, float]:
        """The stage's losses. What an earlier run did of it is not done again."""
        adapter, result = folder / "adapter", folder / "losses.json"
        if result.exists():
            self._console.print(f"{stage.upper()} was already done.")
        else:
            write_whole(result, json.dumps(self._train(stage, rows, folder)).encode())
        # TRL patches the model that it trains, so the merge starts from a clean one.
        self._merged.append(adapter)
        self._model = self._load()
        for each in self._merged:
            self._model = PeftModel.from_pretrained(self._model, each).merge_and_unload()
        losses: dict[str, float] = json.loads(result.read_bytes())
        return losses

    def save(self, folder: Path) -> Path:
        shutil.rmtree(folder, ignore_errors=True)
        # Not bfloat16, which would round away more of what was learned.
        halves = {name: each.detach().half() for name, each in self._model.named_parameters()}
        self._model.save_pretrained(folder, state_dict=halves)
        for name in TOKENIZER_FILES:
            if (self._base / name).exists():
                shutil.copyfile(self._base / name, folder / name)
        return folder

    def _load(self) -> Any:
        return transformers.AutoModelForCausalLM.from_pretrained(self._base, dtype=torch.float32)

    def _train(self, stage: Stage, rows: Rows, folder: Path) -> dict[str, float]:
        most = self._recipe.most_pairs if stage == "dpo" else None
        lessons = self._sample(rows.parts[stage, "train"], most)
        checks = self._sample(rows.parts[stage, "validation"], MOST_VALIDATED[stage])
        if not lessons:
            raise CannotTune(f"no {stage.upper()} row fits in {CONTEXT_TOKENS} tokens")
        trainer = self._trainer(stage, lessons, checks, folder)
        trainer.remove_callback(transformers.PrinterCallback)
        with Progress(console=self._console, transient=True) as bar:
            trainer.add_callback(_Watcher(stage.upper(), bar, self._save_every))
            trainer.train(resume_from_checkpoint=_last_checkpoint(folder))
        steps = [each["loss"] for each in trainer.state.log_history if "loss" in each]
        tail = steps[-math.ceil(len(steps) / 10) :]
        losses = {"rows": len(lessons), "steps": len(steps), "train": sum(tail) / len(tail)}
        if checks:
            scores = trainer.evaluate()
            losses["validation"] = scores["eval_loss"]
            if stage == "dpo":
                losses["pairs_right"] = scores["eval_rewards/accuracies"]
            else:
                with trainer.model.disable_adapter():
                    losses["validation_before"] = trainer.evaluate()["eval_loss"]
        trainer.model.save_pretrained(folder / "adapter")
        return {name: round(value, 4) for name, value in losses.items()}

    def _sample(self, rows: list[Row], most: int | None) -> list[Row]:
        """A row that is cut short would teach the model never to end, so it is left out whole."""
        fitting = [row for row in rows if self._tokens(row) <= CONTEXT_TOKENS]
        if dropped := len(rows) - len(fitting):
            self._console.print(f"{dropped} rows of over {CONTEXT_TOKENS} tokens are left out.")
        random.Random(self._recipe.seed).shuffle(fitting)
        return fitting[:most]

    def _tokens(self, row: Row) -> int:
        chats = [row["prompt"] + answer for name, answer in row.items() if name != "prompt"]
        return max(map(len, self._tokenizer.apply_chat_template(chats)["input_ids"]))

    def _trainer(self, stage: Stage, lessons: list[Row], checks: list[Row], folder: Path) -> Any:
        recipe = self._recipe
        # A CPU gains nothing from a batch, and pays for its padding.
        at_once = recipe.batch if self._has_gpu else 1
        settings: dict[str, Any] = {
            "output_dir": str(folder),
            "use_cpu": not self._has_gpu,
            "bf16": self._has_gpu and torch.cuda.is_bf16_supported(including_emulation=False),
            "activation_checkpointing": self._has_gpu,
            "per_device_train_batch_size": at_once,
            "per_device_eval_batch_size": at_once,
            "gradient_accumulation_steps": recipe.batch // at_once,
            "pad_to_multiple_of": None,
            "max_length": None,
            "warmup_steps": WARM_UP,
            "seed": recipe.seed,
            "logging_steps": 1,
            "logging_nan_inf_filter": False,
            "save_strategy": "no",
            "save_total_limit": 2,
            "report_to": "none",
            "disable_tqdm": True,
        }
        parts: dict[str, Any] = {
            "model": self._model,
            "processing_class": self._tokenizer,
            # Made from a list, a dataset stays in memory and leaves nothing in the library's cache.
            "train_dataset": datasets.Dataset.from_list(lessons),
            "eval_dataset": datasets.Dataset.from_list(checks) if checks else None,
            "peft_config": LoraConfig(
                r=recipe.rank,
                lora_alpha=recipe.rank,
                target_modules="all-linear",
                task_type="CAUSAL_LM",
            ),
        }
        transformers.set_seed(recipe.seed)
        if stage == "sft":
            settings |= {"num_train_epochs": recipe.epochs, "learning_rate": recipe.learning_rate}
            return SFTTrainer(args=SFTConfig(completion_only_loss=True, **settings), **parts)
        settings |= {
            "num_train_epochs": recipe.dpo_epochs,
            "learning_rate": recipe.dpo_learning_rate,
        }
        # Alone, the preference loss can be met by making both answers less likely.
        return DPOTrainer(args=DPOConfig(loss_type=["sigmoid", "sft"], **settings), **parts)


def _last_checkpoint(folder: Path) -> str | None:
    """One that a kill left half written is deleted."""
    whole = []
    for each in folder.glob("checkpoint-*"):
        if (each / WHOLE).exists():
            whole.append(each)
        else:
            shutil.rmtree(each)
    last = max(whole, key=lambda each: int(each.name.rpartition("-")[2]), default=None)
    return str(last) if last else None


class _Watcher(transformers.TrainerCallback):  # type: ignore[misc]
    """Shows progress, and has a checkpoint saved every so many seconds."""

    def __init__(self, name: str, bar: Progress, save_every: float) -> None:
        self._name, self._bar, self._task = name, bar, bar.add_task(name)
        self._save_every, self._saved = save_every, time.monotonic()

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._bar.update(self._task, completed=state.global_step, total=state.max_steps)
        if state.global_step:
            self._bar.console.print(f"{self._name} resumes after step {state.global_step}.")

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._bar.update(self._task, completed=state.global_step)
        control.should_save = time.monotonic() - self._saved >= self._save_every

    def on_log(self, args: Any, state: Any, control: Any, **given: Any) -> None:
        if (loss := given["logs"].get("loss")) is None:
            return
        if not math.isfinite(loss):
            raise CannotTune(f"{self._name} diverged; start --afresh with a lower learning rate")
        step, steps = state.global_step, state.max_steps
        if step % math.ceil(steps / LINES_A_STAGE) == 0 or step == steps:
            self._bar.console.print(f"{self._name} step {step} of {steps}: loss {loss:.3f}")

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        (Path(args.output_dir) / f"checkpoint-{state.global_step}" / WHOLE).touch()
        self._saved = time.monotonic()
