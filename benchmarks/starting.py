"""From the command to a 200 from /readyz, with caches warm: `python -m benchmarks.starting`."""

import tempfile
from pathlib import Path

from backend.settings import load_settings
from benchmarks.stage import report, stopwatch
from tests.harness.processes import Install

RUNS = 5

for model in ("none", "local"):
    with tempfile.TemporaryDirectory() as scratch:
        install, seconds = Install(Path(scratch), load_settings().cache_dir, model=model), []
        for _ in range(1 + RUNS):
            elapsed = stopwatch()
            with install.serve():
                seconds.append(elapsed())
        print(f"{model}, with a new database: {seconds[0]:.1f} s")
        report(model, seconds[1:])
