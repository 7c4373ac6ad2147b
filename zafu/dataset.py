"""The command that writes out what the agents can be tuned on."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from zafu.library import content_of
from zafu.starting import plain_errors, started

if TYPE_CHECKING:
    from zafu.research.dataset.dialogues import Dialogue

dataset = typer.Typer(help="Examples to tune the agents on.", no_args_is_help=True)


@dataset.command(context_settings={"allow_extra_args": True})
def export(
    context: typer.Context,
    out: Annotated[Path, typer.Argument(help="A new or empty folder, or an earlier export.")],
    dialogues: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE...", help="Teacher and student transcripts, or JSON Lines."),
    ] = None,
    examples: Annotated[
        bool, typer.Option("--examples", help="Add the model-written passages that Zafu ships.")
    ] = False,
    prompt: Annotated[
        Literal["worked", "bare"], typer.Option(help="With the worked examples, or without.")
    ] = "worked",
    budget: Annotated[
        Literal["small", "large"], typer.Option(help="The embedded model's prompts, or hosted.")
    ] = "small",
    seed: Annotated[int, typer.Option(min=0, help="Decides the splits. Keep to one.")] = 0,
    by: Annotated[
        str | None,
        typer.Option(help="An admin, for the audit log. Needed for consenting users' words."),
    ] = None,
) -> None:
    """Write SFT examples and DPO pairs for each agent, in TRL's and OpenAI's formats."""
    from meditation.scripts.script import Unreadable
    from zafu.research.dataset.writing import NotOurs, require_ours

    if context.args and not dialogues:
        raise typer.BadParameter(f"give one folder, and --dialogues before {context.args[0]}")
    # Before the slow imports, so that a slip is told at once.
    with plain_errors(NotOurs, Unreadable):
        require_ours(out)
        read = [each for file in [*(dialogues or ()), *context.args] for each in _read(file)]

    from backend.tuning.service import admin_named
    from zafu.research.dataset import export, shipped

    with started() as runtime, plain_errors(NotOurs):
        with runtime.transaction() as db:
            admin = None if by is None else admin_named(db, by)
        passages = list(shipped.examples()) if examples else []
        order = export.Order(prompt, budget, seed, passages, read, admin)
        manifest = export.export(runtime, out, order)
    typer.echo(_summary(manifest, out))


def _read(file: str) -> "list[Dialogue]":
    from meditation.scripts.script import Unreadable
    from zafu.research.dataset.dialogue_files import read_dialogues

    try:
        if isinstance(content := content_of(Path(file)), str):
            raise Unreadable(content)
        return read_dialogues(typer.format_filename(file), content)
    except Unreadable as error:
        raise Unreadable(f"{typer.format_filename(file)}: {error}") from None


def _summary(manifest: dict[str, Any], out: Path) -> str:
    from zafu.research.dataset.rows import AGENTS, SPLITS

    rows = Counter[tuple[str, str, str]]()
    for each in manifest["counts"]:
        rows[each["agent"], each["kind"], each["split"]] += each["rows"]
    lines = [f"{'':20}" + "".join(f"{split:>12}" for split in SPLITS)]
    for agent in AGENTS:
        for kind in ("sft", "dpo"):
            lines += [f"{agent:16}{kind:4}" + "".join(f"{rows[agent, kind, s]:12}" for s in SPLITS)]
    lines += ["", "Left out:"] * bool(manifest["left_out"])
    lines += [f"{e['count']:7}  {e['source']}: {e['reason']}" for e in manifest["left_out"]]
    lines += ["", f"Wrote {rows.total()} rows to {typer.format_filename(out)}."]
    if manifest["holds_users_words"]:
        lines += ["It holds users' words, unencrypted. Delete it once the model is tuned."]
    if not rows:
        lines += ["Approve or edit a template first, or give --dialogues or --examples."]
    return "\n".join(lines)
