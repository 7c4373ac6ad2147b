"""Local models on the held-out cases, side by side, with the CPU time of each one's server.

`python -m benchmarks.tuning [--agent A] [--cases N] [--keep FOLDER] [--passages] MODEL ...`, where
a MODEL is a hub repository or a folder. With --keep, what was written before is not written again.
"""

import argparse
import json
import os
import tempfile
from collections import Counter
from pathlib import Path

import psutil

from agents.models.local import LocalModel
from agents.models.serving import WARMING_SECONDS, start_for
from agents.models.tunable import Tunable
from backend.runtime import Runtime
from backend.settings import Settings
from zafu.research.tuning import held_out, scores


def write(agent, local, tasks, file):
    """Each trial, and the CPU seconds that it cost the server."""
    from zafu.research.tuning.trials import attempt

    done = len(file.read_text("utf-8").splitlines()) if file.exists() else 0
    if tasks[done:]:
        server = start_for(agent, local, WARMING_SECONDS)
        [process] = psutil.Process().children()
        try:
            for task in tasks[done:]:
                before = sum(process.cpu_times()[:2])
                trial = attempt(task, server.endpoint).model_dump()
                with file.open("a", encoding="utf-8") as lines:
                    cpu = sum(process.cpu_times()[:2]) - before
                    print(json.dumps(trial | {"cpu": cpu}), file=lines)
        finally:
            server.stop()
    rows = list(map(json.loads, file.read_text("utf-8").splitlines()))[: len(tasks)]
    return [scores.Trial(**row) for row in rows], sum(row["cpu"] for row in rows) / len(rows)


def show(name, trials, encoder):
    print(f"\n{name}, {len(trials)} cases")
    side = scores.side_of(name, trials, scores.values_of(trials, encoder))
    for key, measure in scores.MEASURES.items():
        print(f"  {measure.label}: {side.scores[key].worded(measure)}")
    print("  Findings:", dict(Counter(rule for each in trials for rule in each.faults)))


def main(asked, scratch):
    os.environ["CREWAI_STORAGE_DIR"] = str(scratch / "crewai")
    from zafu.research.tuning.trials import tasks_for

    runtime = Runtime(Settings(_env_file=None, data_dir=scratch, model="local"), publishes=False)
    models = [LocalModel(each, runtime.settings.cache_dir) for each in asked.models]
    cases = held_out.cases()
    for manifest in filter(None, (each.manifest for each in models)):
        cases = cases.only(manifest.held_out)
    tasks = tasks_for(asked.agent, cases, runtime)[: asked.cases]
    (kept := asked.keep or scratch).mkdir(parents=True, exist_ok=True)
    written = {}
    for local in models:
        file = kept / f"{local.file.stem}.{asked.agent}.{held_out.id_of(repr(cases))}.jsonl"
        written[local.name], cpu = write(asked.agent, local, tasks, file)
        show(local.name, written[local.name], runtime.load_encoder())
        print(f"  The server's CPU seconds a case: {cpu:.2f}", flush=True)
    drafts = [scores.Trial(note=t.note, draft=t.draft) for t in written[models[0].name]]
    matched = scores.values_of(drafts, runtime.load_encoder())["matched"].mean()
    print(f"\nThe library's drafts alone are matched to their notes in {matched:.0%}.")
    for place, given in enumerate(drafts if asked.passages else ()):
        print(f"\n{given.note}\n  draft: {given.draft}")
        for name, trials in written.items():
            print(f"  {name}: {trials[place].worded()}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="+")
    parser.add_argument("--agent", type=Tunable, default=Tunable.PERSONALIZATION)
    parser.add_argument("--cases", type=int)
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--passages", action="store_true")
    with tempfile.TemporaryDirectory() as folder:
        main(parser.parse_args(), Path(folder))
