"""A study's records as CSV: pseudonyms, study days and numbers."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import fmean
from typing import Literal

from backend.studies.gathering import Gathered

Cell = str | float | None
Sheet = Literal["participants", "days"]

FORMULA_STARTS = tuple("=+-@\t\r\n\uff1d\uff0b\uff0d\uff20")


def _written(cell: Cell) -> Cell:
    """Only text is disarmed, so a negative number stays a number."""
    if isinstance(cell, str):
        return f"'{cell}" if cell.lstrip(" ").startswith(FORMULA_STARTS) else cell
    if cell is None:
        return None
    return int(rounded) if (rounded := round(cell, 4)) % 1 == 0 else rounded


def as_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """With the byte-order mark, without which Excel takes UTF-8 for a local code page."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_written, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _participants(gathered: Gathered) -> Iterator[Sequence[Cell]]:
    design = gathered.design
    asked = [(each.id, day) for each in gathered.measures for day in design.questionnaire_days]
    yield [
        *("participant", "arm", "treatment", "status", "rejoined", "days_reached", "days_observed"),
        *("sessions", "sessions_a_day", "share_retained", "stress_ratings", "stress_change"),
        *("adverse_reports", *(f"{id_}_day_{day}" for id_, day in asked)),
        *(f"{each.id}_change" for each in gathered.measures),
    ]
    for record in gathered.usable:
        arm, scores = design.arms[record.arm], map(record.scores.get, asked)
        yield [
            *(record.pseudonym, arm.name, arm.treatment, record.status, record.rejoined),
            *(record.reached, record.observed, sum(record.daily), record.sessions_a_day),
            *(record.share_retained, sum(map(len, record.stress.values())), record.stress_change),
            *(record.adverse.total(), *(score.value if score else None for score in scores)),
            *(record.change(each.id, design.questionnaire_days[-1]) for each in gathered.measures),
        ]


def _days(gathered: Gathered) -> Iterator[Sequence[Cell]]:
    yield [
        *("participant", "arm", "day", "whole_day", "sessions"),
        *("stress_ratings", "stress_before", "stress_after", "adverse_reports"),
    ]
    for record in gathered.usable:
        arm = gathered.design.arms[record.arm].name
        last = max([record.observed, *record.sessions, *record.stress, *record.adverse])
        for day in range(1, last + 1):
            pairs = record.stress.get(day, [])
            means = [fmean(pair[at] for pair in pairs) if pairs else None for at in (0, 1)]
            yield [
                *(record.pseudonym, arm, day, day <= record.observed, record.sessions[day]),
                *(len(pairs), *means, record.adverse[day]),
            ]


SHEETS: dict[Sheet, Callable[[Gathered], Iterator[Sequence[Cell]]]] = {
    "participants": _participants,
    "days": _days,
}
