"""`zafu eval personas`."""

from pathlib import Path
from typing import Annotated

import typer

from meditation.pace import LONGEST_MINUTES, SHORTEST_MINUTES
from zafu.starting import plain_errors, started


def personas(
    model: Annotated[
        str | None, typer.Argument(help="After --judge: the judge. Default: ZAFU_MODEL.")
    ] = None,
    cast: Annotated[
        str, typer.Option("--personas", help="usual, held-out, or a YAML file of your own.")
    ] = "usual",
    goal: Annotated[
        list[str] | None, typer.Option(help="Only the personas with this goal. Repeatable.")
    ] = None,
    minutes: Annotated[int, typer.Option(min=SHORTEST_MINUTES, max=LONGEST_MINUTES)] = 10,
    chat: Annotated[bool, typer.Option(help="Also ask their questions, both ways.")] = True,
    saved: Annotated[
        list[Path] | None, typer.Option("--from", help="A saved run, not a new one. Repeatable.")
    ] = None,
    judge: Annotated[bool, typer.Option("--judge", help="Also have a model mark it all.")] = False,
    judge_url: Annotated[str | None, typer.Option(help="Where that model is served.")] = None,
    report: Annotated[
        Path | None, typer.Option(help="The HTML report. Default: in ZAFU_DATA_DIR/evaluations.")
    ] = None,
    queue: Annotated[
        bool, typer.Option("--queue", help="Queue the scripts for blind rating in the dashboard.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the runs as JSON.")] = False,
) -> None:
    """Run invented listeners through the static, personal and full arms, and score each session."""
    if (model or judge_url) and not judge:
        raise typer.BadParameter("a model or its address goes with --judge")
    if saved and (goal or cast != "usual"):
        raise typer.BadParameter("--from cannot go with --personas or --goal")

    from agents.models.endpoint import ModelFailed, UnsupportedModel
    from zafu.research.personas.command import Asked, run

    with started() as live, plain_errors(UnsupportedModel, ModelFailed):
        judged_by = (model or live.settings.model) if judge else None
        what = cast, goal or [], minutes, chat, saved or []
        run(live, Asked(*what, judged_by, judge_url, report, queue, as_json))
