"""An outcome as a picture."""

import re
from functools import partial
from math import nan
from textwrap import fill
from typing import TYPE_CHECKING

from backend import plots
from backend.studies.schemas import StudyEstimate, StudyOutcome

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# Arms differ by more than their colour.
DASHES, MARKERS = ("-", "--", "-.", ":") * 2, "osD^vP"
# With more days than this, intervals are drawn as bands and not as bars.
MOST_BARS = 6


def has_days(outcome: StudyOutcome) -> bool:
    return any(each.value is not None for arm in outcome.arms for each in arm.by_day.values())


def can_be_drawn(outcome: StudyOutcome) -> bool:
    return has_days(outcome) or any(arm.estimate.value is not None for arm in outcome.arms)


def _ends(estimate: StudyEstimate) -> tuple[float, float, float]:
    value = nan if estimate.value is None else estimate.value
    if estimate.low is None or estimate.high is None:
        return value, value, value
    return value, estimate.low, estimate.high


def _over_days(outcome: StudyOutcome, axes: "Axes") -> None:
    from matplotlib.ticker import MaxNLocator

    every = sorted({day for arm in outcome.arms for day in arm.by_day})
    is_sparse, step = len(every) <= MOST_BARS, max(every[-1] - every[0], 1) / 60
    for number, arm in enumerate(outcome.arms):
        if not arm.by_day:
            continue
        colour, aside = plots.COLOURS[number], (number - (len(outcome.arms) - 1) / 2) * step
        days = [day + aside * is_sparse for day in arm.by_day]
        values, lows, highs = zip(*map(_ends, arm.by_day.values()), strict=True)
        marker = MARKERS[number] if is_sparse else None
        axes.plot(days, values, color=colour, ls=DASHES[number], marker=marker, label=arm.arm)
        if is_sparse:
            axes.vlines(days, lows, highs, color=colour)
        else:
            axes.fill_between(days, lows, highs, color=colour, alpha=0.15, linewidth=0)
    if is_sparse:
        axes.set_xticks(every)
    else:
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set_xlabel("Study day")
    axes.set_ylabel(outcome.unit)
    columns = 3 if max(len(arm.arm) for arm in outcome.arms) <= 10 else 1
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=columns, borderaxespad=0)


def _by_arm(outcome: StudyOutcome, axes: "Axes") -> None:
    for number, arm in enumerate(outcome.arms):
        value, low, high = _ends(arm.estimate)
        axes.plot(value, number, color=plots.COLOURS[number], marker=MARKERS[number], ms=7)
        axes.plot([low, high], [number] * 2, color=plots.COLOURS[number], linewidth=2)
    axes.set_yticks(range(len(outcome.arms)), [fill(arm.arm, 16) for arm in outcome.arms])
    axes.set_ylim(len(outcome.arms) - 0.5, -0.5)
    axes.set_xlabel(outcome.unit)


def _draw(outcome: StudyOutcome, axes: "Axes") -> None:
    from matplotlib.ticker import PercentFormatter

    over_days = has_days(outcome)
    (_over_days if over_days else _by_arm)(outcome, axes)
    (axes.axhline if over_days else axes.axvline)(0, color="0.6", linewidth=0.8, zorder=0)
    if outcome.is_share:
        (axes.yaxis if over_days else axes.xaxis).set_major_formatter(PercentFormatter(1, 0))


def _as_attributes(style: re.Match[str]) -> str:
    rules = (rule.partition(":") for rule in style[1].split(";") if rule.strip())
    return " ".join(f'{name.strip()}="{value.strip()}"' for name, _, value in rules)


def picture_of(outcome: StudyOutcome) -> str:
    """SVG with no styles in it, which the dashboard's content policy would refuse."""
    height = 3.0 if has_days(outcome) else 0.9 + 0.4 * len(outcome.arms)
    drawn = plots.svg(partial(_draw, outcome), width=4.4, height=height)
    bare = re.sub(r"<style.*?</style>|<!--.*?-->", "", drawn, flags=re.DOTALL)
    return re.sub(r'style="([^"]*)"', _as_attributes, bare)
