"""`zafu soak`: simulated clients use the real API for weeks, and what must hold is checked."""

from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path
from statistics import median

from pydantic import BaseModel
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from agents.simulation.profiles import shipped
from backend.logs import configure_logging
from backend.problems import invalid
from backend.settings import load_settings
from zafu.research.simulation.invariants import Examiner, Invariant, Ledger
from zafu.research.simulation.lives import Life, lives
from zafu.research.simulation.throwaway import Install, throwaway
from zafu.research.simulation.visiting import Visitor

# A Monday. Within five weeks of it the clocks change in each of the shipped lives.
FIRST_DAY = date(2027, 3, 1)
TIMED = {
    "Check-in": "POST /v1/sessions",
    "Message": "POST /v1/reflections/{id}/messages",
    "Recommend": "GET /v1/recommendations",
}
FAULTS_SHOWN = 8


class Week(BaseModel):
    requests: int
    milliseconds: dict[str, float]
    """The median processor time of each route."""
    rows: dict[str, int]
    liked_first: dict[str, tuple[int, int]]
    """For each client, the visits on which what they liked led the list, and all their visits."""


class Outcome(BaseModel):
    checked: int
    faults: list[str]


class Report(BaseModel):
    weeks: list[Week]
    invariants: dict[Invariant, Outcome]

    @property
    def holds(self) -> bool:
        return not any(each.faults for each in self.invariants.values())


def soak(
    cast: Mapping[str, Life],
    days: int,
    seed: int,
    cache_dir: Path,
    on_day: Callable[[], None] = lambda: None,
) -> Report:
    ledger, weeks = Ledger(), []
    with throwaway(cache_dir, datetime.combine(FIRST_DAY - timedelta(1), time(), UTC)) as install:
        visitors = [
            Visitor(install, shipped()[name], Examiner(name, life, ledger), seed)
            for name, life in cast.items()
        ]
        for day in range(days):
            coming = [(at, each) for each in visitors if (at := each.comes_at(FIRST_DAY, day))]
            for at, visitor in sorted(coming, key=lambda visit: visit[0]):
                install.wait_until(at)
                visitor.visit()
            if day % 7 == 6 or day == days - 1:
                weeks.append(_week(install, visitors, day // 7))
            on_day()
    for visitor in visitors:
        visitor.examiner.tastes(days)
    outcomes = {
        each: Outcome(
            checked=ledger.checked[each],
            faults=[f"{fault} ({when})" for fault, when in ledger.broken[each].items()],
        )
        for each in Invariant
    }
    return Report(weeks=weeks, invariants=outcomes)


def _week(install: Install, visitors: Sequence[Visitor], number: int) -> Week:
    costs, install.costs = install.costs, []
    led = {
        examiner.name: [was for day, was in examiner.liked_first.items() if day // 7 == number]
        for examiner in (each.examiner for each in visitors)
    }
    return Week(
        requests=len(costs),
        milliseconds={
            route: round(median(ms for each, ms in costs if each == route), 1)
            for route in sorted(dict(costs))
        },
        rows={name: count for name, count in install.rows().items() if count},
        liked_first={name: (sum(each), len(each)) for name, each in led.items()},
    )


def run(weeks: int, names: Sequence[str], seed: int, *, as_json: bool) -> int:
    known, aside = lives(), Console(stderr=True)
    if not known.keys() >= set(names):
        raise invalid({"client": f"must be among {', '.join(known)}"})
    configure_logging("error")
    cast = {name: known[name] for name in names or known}
    with Progress(console=aside, transient=True, disable=not aside.is_terminal) as bar:
        task = bar.add_task("Soaking", total=7 * weeks)
        report = soak(cast, 7 * weeks, seed, load_settings().cache_dir, lambda: bar.advance(task))
    if as_json:
        print(report.model_dump_json(indent=2))
    else:
        _print(report)
    return 0 if report.holds else 1


def _print(report: Report) -> None:
    names = list(report.weeks[0].liked_first)
    table = Table("Week", "Requests", *TIMED, "Rows", "Memories", "Liked first", box=None)
    for number, week in enumerate(report.weeks, 1):
        costs = (week.milliseconds.get(route) for route in TIMED.values())
        table.add_row(
            str(number),
            str(week.requests),
            *("–" if ms is None else f"{ms:.0f} ms" for ms in costs),
            str(sum(week.rows.values())),
            str(week.rows.get("memories", 0)),
            " ".join("{}/{}".format(*week.liked_first[name]) for name in names),
        )
    Console(highlight=False, width=100).print(table)
    print(f"\nTimes are medians of processor time. The last column is for {', '.join(names)}.\n")
    for invariant, outcome in report.invariants.items():
        verdict = "BROKEN" if outcome.faults else "held" if outcome.checked else "not reached"
        print(f"{verdict:12}{invariant} ({outcome.checked} checks)")
        for fault in outcome.faults[:FAULTS_SHOWN]:
            print(f"{'':14}{fault}")
        if len(outcome.faults) > FAULTS_SHOWN:
            print(f"{'':14}and {len(outcome.faults) - FAULTS_SHOWN} more; see --json")
