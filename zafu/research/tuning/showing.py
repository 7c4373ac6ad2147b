"""Comparisons and promotions, as the command line prints them."""

from rich import box
from rich.console import Console
from rich.table import Table

from agents.models.tunable import Tunable
from backend.database import Db
from backend.settings import Settings
from backend.staff.service import names
from backend.tuning import service as tuning
from backend.tuning.tables import ModelComparison
from zafu.research.tuning.scores import MEASURES, Report

WIDTH_OF_A_FILE = 120


def _console() -> Console:
    """A model's words are not markup."""
    console = Console(highlight=False, markup=False, emoji=False)
    if not console.is_terminal:
        console.width = WIDTH_OF_A_FILE
    return console


def show_comparison(comparison: ModelComparison, *, passages: bool) -> None:
    report, console = Report.model_validate_json(comparison.report), _console()
    sides = report.in_use, report.candidate
    heads = f"In use: {report.in_use.name}", f"Candidate: {report.candidate.name}"
    if passages:
        written = Table("Case", *heads, box=box.HORIZONTALS, show_lines=True)
        for before, after in zip(*(side.trials for side in sides), strict=True):
            case = f"{after.note}\n\nDraft: {after.draft}" if after.draft else after.note
            written.add_row(case, before.worded(), after.worded())
        console.print(written)
    scores = Table("", *heads, "Difference", box=box.SIMPLE_HEAD)
    for key, measure in MEASURES.items():
        figures = (side.scores[key].worded(measure) for side in sides)
        scores.add_row(measure.label, *figures, report.differences[key].worded(measure, "+"))
    console.print(
        f"Comparison {comparison.number}, for {comparison.agent}, "
        f"on {len(report.candidate.trials)} held-out cases, with 95% intervals"
    )
    console.print(scores)
    if report.objections:
        console.print("It may be promoted only by force:", *report.objections, sep="\n  ")
    else:
        console.print("No measure is worse by more than its tolerance, so it may be promoted.")
    if not passages:
        console.print(f"Read what they wrote: zafu models show {comparison.number} --passages")


def serving_line(db: Db, settings: Settings, agent: Tunable) -> str:
    promotion = tuning.in_force(db).get(agent)
    if promotion is None or settings.model == "none":
        return f"{agent}: {settings.model}, from ZAFU_MODEL"
    if fault := tuning.fault_in(promotion, settings):
        return f"{agent}: {settings.model}, from ZAFU_MODEL, because {fault}"
    return f"{agent}: {promotion.folder}, by promotion {promotion.number}"


def history(db: Db) -> list[str]:
    staff, events = names(db), []
    for each in tuning.comparisons(db):
        verdict = "objections" if each.objections else "no objection"
        what = f"comparison {each.number}\t{each.agent}\t{each.folder}@{each.digest[:8]}"
        events.append((each.at, f"{what}\t{verdict}"))
    for one in tuning.promotions(db):
        what = f"{one.number}\t{one.agent}\t{one.folder}@{one.digest[:8]}"
        forced = f", forced: {one.forced_because}" if one.forced_because else ""
        by = f"by {staff[one.staff_id]} on comparison {one.comparison}{forced}"
        events.append((one.at, f"promotion {what}\t{by}"))
        if one.rolled_back_at and one.rolled_back_by:
            events.append(
                (one.rolled_back_at, f"rollback of {what}\tby {staff[one.rolled_back_by]}")
            )
    return [f"{at:%Y-%m-%d %H:%M}\t{event}" for at, event in sorted(events)]
