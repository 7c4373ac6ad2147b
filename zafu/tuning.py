"""`zafu train` and `zafu models`."""

from pathlib import Path
from typing import Annotated

import typer

from agents.models.tunable import Tunable
from zafu.starting import plain_errors, started

models = typer.Typer(help="Compare, promote and roll back tuned models.", no_args_is_help=True)

Candidate = Annotated[Path, typer.Argument(help="A folder from `zafu train`.")]
WhichAgent = Annotated[Tunable | None, typer.Option(help="Needed if it was tuned for several.")]
Admin = Annotated[str, typer.Option(help="The admin who answers for it, for the audit log.")]
Passages = Annotated[bool, typer.Option("--passages", help="Also print what each model wrote.")]


def train(
    dataset: Annotated[Path, typer.Argument(help="A folder from `zafu dataset export`.")],
    agent: Annotated[list[Tunable], typer.Option(help="Whose rows to learn. Repeatable.")],
    out: Annotated[Path, typer.Option(help="The folder to write the model to.")],
    base: Annotated[
        str, typer.Option(help="A SmolLM2-family repository or folder.")
    ] = "HuggingFaceTB/SmolLM2-135M-Instruct",
    epochs: Annotated[float, typer.Option(min=0.001, max=100)] = 2.0,
    learning_rate: Annotated[float, typer.Option(min=1e-8, max=0.1)] = 1e-3,
    dpo_epochs: Annotated[float, typer.Option(min=0, max=100, help="0 leaves DPO out.")] = 1.0,
    dpo_learning_rate: Annotated[float, typer.Option(min=1e-8, max=0.1)] = 1e-4,
    most_pairs: Annotated[int | None, typer.Option(min=1, help="Use a sample for DPO.")] = None,
    rank: Annotated[int, typer.Option(min=1, max=512, help="LoRA's rank.")] = 32,
    batch: Annotated[int, typer.Option(min=1, max=1024, help="Rows a step.")] = 4,
    seed: Annotated[int, typer.Option(min=0, max=2**31)] = 0,
    sft_out: Annotated[Path | None, typer.Option(help="Also write the model before DPO.")] = None,
    save_every: Annotated[int, typer.Option(min=0, help="Seconds between checkpoints.")] = 60,
    afresh: Annotated[bool, typer.Option("--afresh", help="Start over in this folder.")] = False,
) -> None:
    """Tune a model with SFT and then DPO. Run it again to resume."""
    from agents.models.endpoint import UnsupportedModel
    from agents.models.local import LocalModel
    from backend.settings import load_settings
    from zafu.research.tuning import training
    from zafu.research.tuning.rows import CannotTune, read_rows

    recipe = training.Recipe(
        epochs, learning_rate, dpo_epochs, dpo_learning_rate, most_pairs, rank, batch, seed
    )
    with plain_errors(CannotTune, UnsupportedModel):
        training.require_extra()
        rows, start = read_rows(dataset, agent), LocalModel(base, load_settings().cache_dir)
        try:
            manifest = training.train(
                rows, start, recipe, out, sft_out=sft_out, afresh=afresh, save_every=save_every
            )
        except KeyboardInterrupt:
            typer.echo("Stopped. Run it again, without --afresh, to resume.", err=True)
            raise typer.Exit(130) from None
    for stage, losses in manifest.losses.items():
        figures = (f"{name.replace('_', ' ')} {value:g}" for name, value in losses.items())
        typer.echo(f"{stage.upper()}: {', '.join(figures)}")
    typer.echo(f"The model is in {out}. Next: zafu models compare {out}")


@models.command()
def compare(
    candidate: Candidate,
    agent: WhichAgent = None,
    cases: Annotated[int | None, typer.Option(min=1, help="Only this many, for a look.")] = None,
    passages: Passages = False,
) -> None:
    """Have a tuned model and the one in use write for the same held-out cases."""
    from agents.models.endpoint import UnsupportedModel
    from zafu.research.tuning import comparing, showing
    from zafu.research.tuning.rows import CannotTune

    with started() as runtime, plain_errors(CannotTune, UnsupportedModel):
        weights, agent = comparing.candidate_in(candidate, agent, runtime.settings)
        comparison = comparing.compare(runtime, weights, agent, cases)
        showing.show_comparison(comparison, passages=passages)


@models.command()
def show(
    comparison: Annotated[int, typer.Argument(min=1, max=2**31 - 1, help="Its number.")],
    passages: Passages = False,
) -> None:
    """Print a stored comparison."""
    from backend.problems import not_found
    from backend.tuning.tables import ModelComparison
    from zafu.research.tuning.showing import show_comparison

    with started() as runtime, runtime.transaction() as db:
        if (found := db.get(ModelComparison, comparison)) is None:
            raise not_found("comparison")
        show_comparison(found, passages=passages)


@models.command()
def promote(
    candidate: Candidate,
    by: Admin,
    agent: WhichAgent = None,
    force: Annotated[
        str | None, typer.Option(metavar="REASON", help="Promote it though it did worse.")
    ] = None,
) -> None:
    """Have an agent use a model that has been compared. Running workers follow within seconds."""
    from agents.models.endpoint import UnsupportedModel
    from backend.tuning import service
    from zafu.research.tuning.comparing import candidate_in
    from zafu.research.tuning.rows import CannotTune

    with started() as runtime, plain_errors(CannotTune, UnsupportedModel):
        weights, agent = candidate_in(candidate, agent, runtime.settings)
        with runtime.transaction() as db:
            admin = service.admin_named(db, by)
            made = service.promote(db, runtime.settings, admin, agent, weights, force)
    typer.echo(f"{agent}: {made.folder}, by promotion {made.number}")


@models.command()
def rollback(agent: Annotated[Tunable, typer.Option()], by: Admin) -> None:
    """Undo an agent's latest promotion, so that it uses the model before."""
    from backend.tuning import service
    from zafu.research.tuning.showing import serving_line

    with started() as runtime:
        with runtime.transaction() as db:
            service.roll_back(db, service.admin_named(db, by), agent)
        with runtime.transaction() as db:
            typer.echo(serving_line(db, runtime.settings, agent))


@models.command("list")
def list_models() -> None:
    """Print what each agent uses, then every comparison, promotion and rollback."""
    from zafu.research.tuning.showing import history, serving_line

    with started() as runtime, runtime.transaction() as db:
        serving = [serving_line(db, runtime.settings, agent) for agent in Tunable]
        typer.echo("\n".join([*serving, "", *history(db)]).strip())
