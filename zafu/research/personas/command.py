"""What `zafu eval personas` does, in order."""

from dataclasses import dataclass
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

from agents.files import write_whole
from backend.database import new_id, now
from backend.problems import invalid
from backend.runtime import Runtime
from zafu.research.personas import summary
from zafu.research.personas.judging import judge_all
from zafu.research.personas.matching import match
from zafu.research.personas.people import read_personas
from zafu.research.personas.queueing import queue
from zafu.research.personas.record import Evaluation, read_saved
from zafu.research.personas.report import report
from zafu.research.personas.running import aside, evaluate


@dataclass(frozen=True)
class Asked:
    personas: str
    goals: list[str]
    minutes: int
    chat: bool
    saved: list[Path]
    judge: str | None
    judge_url: str | None
    report: Path | None
    queue: bool
    as_json: bool


def _check_report(page: Path, read: list[Path]) -> None:
    if (page.exists() and not page.is_file()) or not page.parent.is_dir():
        raise invalid({"report": "must be a file in a folder that exists"})
    if page.exists() and any(each.exists() and each.samefile(page) for each in read):
        raise invalid({"report": "must not be a file that is being read"})


def run(live: Runtime, asked: Asked) -> None:
    if asked.report:
        _check_report(asked.report, [*asked.saved, Path(asked.personas)])
    if asked.judge and asked.judge.lower() == "none":
        raise invalid({"judge": "needs a model, so name one, as in `--judge local`"})
    kept = live.settings.data_dir / "evaluations" / f"{now():%Y%m%d-%H%M%S}-{new_id()[:4]}.json"

    def keep(evaluation: Evaluation) -> None:
        if not kept.exists():
            aside.print(f"Saving to {kept}")
        write_whole(kept, evaluation.model_dump_json(indent=1).encode())

    if asked.saved:
        evaluation = read_saved(asked.saved)
    else:
        personas = read_personas(asked.personas, asked.goals)
        evaluation = evaluate(live, personas, asked.minutes, with_chat=asked.chat, keep=keep)
    match(evaluation, live.load_encoder())
    if asked.judge:
        judge_all(evaluation, live.settings, asked.judge, asked.judge_url, keep)
    keep(evaluation)

    page = asked.report or kept.with_suffix(".html")
    write_whole(page, report(evaluation).encode())
    aside.print(f"Wrote {page}")
    if asked.queue:
        aside.print(f"Queued for blind rating at {queue(evaluation, live)}")
    if asked.as_json:
        print(evaluation.model_dump_json(indent=1, ensure_ascii=True))
    else:
        _show(evaluation)


def _show(evaluation: Evaluation) -> None:
    console = Console(markup=False, highlight=False)
    console.print(f"{len(evaluation.personas)} invented personas. Model: {evaluation.model}.\n")
    for each in summary.tables(evaluation).values():
        table = Table(*each.columns, box=box.SIMPLE_HEAD, show_edge=False)
        for row in each.rows:
            table.add_row(*row)
        console.print(each.title, table, "")
    console.print("Nothing was spoken, so timing rests on an estimate of speech.")
