"""`zafu simulate` and `zafu soak`."""

from pathlib import Path
from typing import Annotated

import typer

from zafu.starting import plain_errors, started

AsJson = Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")]


def simulate(
    about: Annotated[str | None, typer.Argument(help="An invented client, in your words.")] = None,
    profile: Annotated[
        list[str] | None,
        typer.Option(help="A shipped profile's id, or a file. Repeatable. Default: all shipped."),
    ] = None,
    dialogues: Annotated[
        int | None, typer.Option(help="1 to 1,000. Default: one for each profile given.")
    ] = None,
    turns: Annotated[int, typer.Option(help="Of both sides together, 2 to 40.")] = 12,
    seed: Annotated[int, typer.Option(help="Of the first dialogue. Each later one adds 1.")] = 0,
    out: Annotated[Path | None, typer.Option(help="Write JSON Lines here, not the talk.")] = None,
    as_json: AsJson = False,
) -> None:
    """Write synthetic dialogues between a client and a therapist."""
    from zafu.research.simulation import batches

    with plain_errors(batches.BadProfile):
        asked = batches.request(
            about, profile or [], out, dialogues=dialogues, turns=turns, seed=seed
        )
    with started() as runtime:
        code = batches.run(runtime, asked, out, as_json=as_json)
    raise typer.Exit(code)


def soak(
    weeks: Annotated[int, typer.Option(min=1, max=104, help="Of simulated time.")] = 8,
    client: Annotated[
        list[str] | None, typer.Option(help="nurse, student or carer. Repeatable. Default: all.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    as_json: AsJson = False,
) -> None:
    """Have simulated clients use a throwaway install for weeks, and check how it holds up."""
    from zafu.research.simulation import soaking

    with plain_errors():
        code = soaking.run(weeks, client or [], seed, as_json=as_json)
    raise typer.Exit(code)
