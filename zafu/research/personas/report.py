"""One HTML file that needs nothing else: the plots, the tables and every script."""

import base64
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING

import numpy as np
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from agents.judging.judge import CRITERIA
from backend import plots
from meditation.text import spoken
from zafu.research.personas import summary
from zafu.research.personas.controls import SPOILERS
from zafu.research.personas.record import WAYS, Evaluation, Rate

if TYPE_CHECKING:
    from matplotlib.axes import Axes

AIM = 0.9
GREY = "#8a8f8c"

_JINJA = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_JINJA.filters["spoken"] = spoken


def _rates(rates: Sequence[Rate], axes: "Axes") -> None:
    names = [each.arm or "own words" for each in rates]
    heights = np.array([each.rate for each in rates])
    reach = abs(np.array([[each.low, each.high] for each in rates]).T - heights)
    colours = [plots.COLOURS[at] if each.arm else GREY for at, each in enumerate(rates)]
    axes.bar(names, heights, 0.6, yerr=reach, color=colours, capsize=4)
    axes.axhline(rates[0].chance, color="black", linestyle="--", linewidth=1, label="chance")
    axes.axhline(AIM, color="black", linestyle=":", linewidth=1, label="the aim for full")
    axes.set(ylim=(0, 1.02), ylabel="Matched to its persona")
    axes.yaxis.set_major_formatter("{x:.0%}")
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2)


def _bars(
    names: Sequence[str], series: Mapping[str, Sequence[float]], top: int, label: str, axes: "Axes"
) -> None:
    width, places = 0.8 / len(series), np.arange(len(names))
    for at, (name, heights) in enumerate(series.items()):
        colour = GREY if name == "spoiled" else plots.COLOURS[at]
        axes.bar(places + (at + 0.5) * width - 0.4, heights, width, label=name, color=colour)
    axes.set(ylim=(0, top), ylabel=label, xticks=places, xticklabels=names)
    columns = 2 if len(series) > 4 else 4
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=columns, columnspacing=0.8)


def _mean(values: Sequence[float]) -> float:
    return fmean(values) if values else np.nan


def _drawings(evaluation: Evaluation) -> dict[str, Callable[["Axes"], None]]:
    """By the table that each goes with."""
    drawings: dict[str, Callable[[Axes], None]] = {}
    for among in ("goal", "all"):
        if rates := [r for r in evaluation.matching if (r.matcher, r.among) == ("meaning", among)]:
            drawings[among] = partial(_rates, rates)
    scores = {
        arm: [_mean([r.scores[name] for r in runs if name in r.scores]) for name in SPOILERS]
        for arm, runs in summary.by_arm(evaluation).items()
    }
    controls = [run.controls for run in evaluation.runs]
    scores["spoiled"] = [_mean([c[name] for c in controls if name in c]) for name in SPOILERS]
    drawings["checks"] = partial(_bars, list(SPOILERS), scores, 1, "Mean score")
    if groups := summary.judged_groups(evaluation):
        marks = {
            name: [_mean(summary.marks_of(items, criterion)) for criterion in CRITERIA]
            for name, items in groups.items()
        }
        drawings["judged"] = partial(_bars, CRITERIA, marks, 5, "Model-judged mean")
    return drawings


def report(evaluation: Evaluation) -> str:
    pictures = {
        name: base64.b64encode(plots.svg(draw, width=4.6).encode()).decode()
        for name, draw in _drawings(evaluation).items()
    }
    return _JINJA.get_template("report.html").render(
        evaluation=evaluation,
        people=evaluation.people,
        tables=summary.tables(evaluation),
        pictures=pictures,
        ways=WAYS,
    )
