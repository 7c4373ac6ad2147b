"""`zafu simulate`: the research route's own batch, written here with no job."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from filelock import FileLock
from pydantic import ValidationError
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

import prompts
from agents.files import write_whole
from agents.simulation.dialogue import Dialogue
from agents.simulation.figures import DialogueFigures, SideFigures, figures_of
from agents.simulation.profiles import shipped
from backend.middleware import from_validation
from backend.problems import invalid
from backend.runtime import Runtime
from backend.simulations import service
from backend.simulations.casting import Cast, cast_for
from backend.simulations.schemas import SimulationCreate
from backend.simulations.tables import Batch, BatchStatus
from meditation.scripts.script import Unreadable
from worker import simulating
from worker.workshop import Workshop
from zafu.research.simulation.profile_files import texts_in

aside = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)


class BadProfile(Exception):
    """The message names the file and the cause."""


def request(
    about: str | None, named: Sequence[str], out: Path | None, **size: int | None
) -> SimulationCreate:
    if out and ((out.exists() and not out.is_file()) or not out.parent.is_dir()):
        raise invalid({"out": "must be a file in a folder that exists"})
    own = [] if about is None else [about]
    for path in (Path(each).expanduser() for each in named if each not in shipped()):
        if not path.is_file():
            raise BadProfile(f"{path} is no file, and none of {', '.join(shipped())}")
        if out and out.exists() and out.samefile(path):
            raise invalid({"out": "must not be one of the profiles"})
        try:
            own += texts_in(path)
        except Unreadable as error:
            raise BadProfile(f"{path}: {error}") from None
    ids = [each for each in named if each in shipped()]
    try:
        return SimulationCreate.model_validate({"profiles": ids, "own_profiles": own, **size})
    except ValidationError as error:
        raise from_validation(error.errors()) from None


def run(runtime: Runtime, asked: SimulationCreate, out: Path | None, *, as_json: bool) -> int:
    runtime.load_triage()
    cast = cast_for(runtime, asked)
    if support := cast.support:
        aside.print(support.message)
        for each in support.resources:
            aside.print("  " + "  ".join(filter(None, [each.name, each.phone, each.url])))
    if not cast.profiles:
        return 1
    batch_id = _id_of(runtime, asked, cast)
    # The first to finish deletes the batch, so the same command twice at once takes turns.
    with FileLock(runtime.settings.cache_dir / "locks" / batch_id):
        with runtime.transaction() as db:
            batch = service.create(db, batch_id, None, asked, cast)
        batch = _write(runtime, batch)
        with runtime.transaction() as db:
            dialogues = service.dialogues_of(db, batch)
            if out:
                write_whole(out, service.as_json_lines(db, batch))
            service.discard(db, batch.id)
    if out:
        aside.print(f"Wrote {out}")
    figures = figures_of(dialogues)
    if as_json:
        print(figures.model_dump_json(indent=2))
        return 0
    for dialogue in [] if out else dialogues:
        print(_as_text(dialogue), end="\n\n")
    _print(figures)
    return 0


def _id_of(runtime: Runtime, asked: SimulationCreate, cast: Cast) -> str:
    """The same for the same command, which is how one that was interrupted goes on."""
    made_by = runtime.settings.model, prompts.version("simulation")
    what = cast.model_dump_json(), asked.dialogues, asked.turns, asked.seed, made_by
    return f"simulation-{hashlib.sha256(repr(what).encode()).hexdigest()[:24]}"


def _write(runtime: Runtime, batch: Batch) -> Batch:
    shop, total = Workshop(runtime), batch.dialogues * batch.turns
    if batch.turns_written:
        aside.print(f"Going on from turn {batch.turns_written} of {total}.")
    try:
        shop.models.bring_up()
        if shop.models.trouble:
            aside.print(f"The language model is not available: {shop.models.trouble}")
        writer = simulating.writer_for(shop)
        with Progress(console=aside, transient=True, disable=not aside.is_terminal) as bar:
            task = bar.add_task("Writing", total=total, completed=batch.turns_written)
            while batch.status == BatchStatus.WRITING:
                dialogues = simulating.next_round(shop, writer, batch)
                with runtime.transaction() as db:
                    advanced = service.add_round(db, batch, dialogues)
                assert advanced, "only the holder of its lock writes this batch"
                batch = advanced
                bar.update(task, completed=batch.turns_written)
    finally:
        shop.models.stop()
    return batch


def _as_text(dialogue: Dialogue) -> str:
    turns = (
        f"{turn.role.capitalize():9} {'*' if turn.source == 'model' else ' '} {turn.text}"
        for turn in dialogue.turns
    )
    by = f"; * marks {dialogue.model}" if dialogue.model else ""
    return "\n".join([f"Synthetic: {dialogue.profile}, seed {dialogue.seed}{by}", *turns])


def _counts(counts: Sequence[tuple[str, int]]) -> str:
    return ", ".join(f"{name} {count}" for name, count in sorted(counts)) or "none"


def _print(figures: DialogueFigures) -> None:
    def shown(value: float | None, form: str = ".2f") -> str:
        return "–" if value is None else format(value, form)

    real, sides = figures.annomi, (figures.therapist, figures.client)
    table = Table("", "Therapist", "Client", "AnnoMI", box=None)
    table.add_row(
        "Words a turn", *(shown(s.words_a_turn, ".1f") for s in sides), f"{real.words_a_turn:g}"
    )
    poor = f"{real.reflections_per_question_of_poor_counsellors:g}"
    for name, ours, theirs in (
        (
            "Reflections per question",
            shown(figures.reflections_per_question),
            f"{real.reflections_per_question:g} (poor: {poor})",
        ),
        ("Open questions", shown(figures.open_questions, ".0%"), real.open_questions),
        ("Turns with advice", shown(figures.advice, ".0%"), f"{real.advice:.0%}"),
        ("Reflections that only echo", shown(figures.echoes, ".0%"), ""),
    ):
        table.add_row(name, ours, "", theirs)
    table.add_row("Distinct words", *(shown(s.distinct_1) for s in sides))
    table.add_row("Distinct word pairs", *(shown(s.distinct_2) for s in sides))
    table.add_row("Self-similarity", *(shown(s.self_similarity) for s in sides))
    table.add_row("Turns by a model", *(f"{s.by_model} of {s.turns}" for s in sides))
    Console(highlight=False).print(table)
    print(f"\nThe last column is good counsellors in {real.credit}.")
    for name, side in zip(("Therapist", "Client"), sides, strict=True):
        print(f"{name}: {_causes(side)}")


def _causes(side: SideFigures) -> str:
    by_library, faults = list(side.by_library.items()), list(side.faults.items())
    return f"the library wrote for {_counts(by_library)}. A model's faults: {_counts(faults)}."
