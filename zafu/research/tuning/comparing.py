"""Compare a tuned model with the one that an agent uses now, and store what was found."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import track

from agents.models.endpoint import Endpoint, ModelFailed
from agents.models.local import LocalModel
from agents.models.serving import WARMING_SECONDS, start_for
from agents.models.tunable import Tunable
from agents.models.tuned import MANIFEST
from backend.runtime import Runtime
from backend.settings import Settings
from backend.tuning import service as tuning
from backend.tuning.tables import ModelComparison
from zafu.research.tuning import held_out
from zafu.research.tuning.rows import CannotTune
from zafu.research.tuning.scores import Trial, report_on


def candidate_in(
    folder: Path, agent: Tunable | None, settings: Settings
) -> tuple[LocalModel, Tunable]:
    """The agent may go unsaid if the model was tuned for only one."""
    candidate = LocalModel(str(folder.expanduser().resolve()), settings.cache_dir)
    if (manifest := candidate.manifest) is None:
        raise CannotTune(f"{folder} has no {MANIFEST}, so `zafu train` has written no model there")
    if (agent or manifest.agents[0]) not in manifest.agents or (not agent and manifest.agents[1:]):
        raise CannotTune(f"it was tuned for {' and '.join(manifest.agents)}; name one with --agent")
    return candidate, agent or manifest.agents[0]


def compare(
    runtime: Runtime, candidate: LocalModel, agent: Tunable, most: int | None = None
) -> ModelComparison:
    console, digest = Console(stderr=True, highlight=False, markup=False), candidate.digest()
    with runtime.transaction() as db:
        current = tuning.in_use(db, runtime.settings, agent)
    # CrewAI reads this when it is imported.
    os.environ["CREWAI_STORAGE_DIR"] = str(runtime.settings.data_dir / "crewai")
    from zafu.research.tuning.trials import attempt, tasks_for

    cases = _unseen_by([candidate, current.local])
    if dropped := len(held_out.cases().texts()) - len(cases.texts()):
        console.print(f"Cases left out, since a model may have been tuned on them: {dropped}.")
    if not (tasks := tasks_for(agent, cases, runtime)[:most]):
        raise CannotTune("no case is left to compare on; train again without the held-out cases")

    def written_by(name: str, local: LocalModel | None) -> tuple[str, list[Trial]]:
        try:
            with _endpoint(local, agent, runtime.settings) as endpoint:
                return name, [attempt(t, endpoint) for t in track(tasks, name, console=console)]
        except ModelFailed as failure:
            raise CannotTune(f"{name} gave no answer ({failure}); nothing was stored") from None

    tried = written_by(candidate.name, candidate)
    if candidate.digest() != digest:
        raise CannotTune(f"{candidate.source} changed during the comparison; nothing was stored")
    report = report_on(written_by(current.name, current.local), tried, runtime.load_encoder())
    comparison = ModelComparison(
        agent=agent,
        folder=candidate.source,
        digest=digest,
        against=current.identity,
        objections="\n".join(report.objections),
        report=report.model_dump_json(),
    )
    with runtime.transaction() as db:
        db.add(comparison)
    return comparison


def _unseen_by(models: Sequence[LocalModel | None]) -> held_out.Cases:
    cases = held_out.cases()
    for model in models:
        if model and (manifest := model.manifest):
            cases = cases.only(manifest.held_out)
    return cases


@contextmanager
def _endpoint(local: LocalModel | None, agent: Tunable, settings: Settings) -> Iterator[Endpoint]:
    if local is None:
        yield settings.hosted_models[0]
        return
    # It may share the machine with a worker, and slowness is no reason to lose the comparison.
    server = start_for(agent, local, max(settings.model_timeout, WARMING_SECONDS))
    try:
        yield server.endpoint
    finally:
        server.stop()
