"""A study's outcomes by arm. Everyone is analysed in the arm that they were given."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, zip_longest

from backend.studies import inference
from backend.studies.design import StudyArm
from backend.studies.gathering import Gathered
from backend.studies.inference import Values, mean_of, share_of
from backend.studies.records import Measure, Record
from backend.studies.schemas import (
    StudyArmCounts,
    StudyArmOutcome,
    StudyContrast,
    StudyEstimate,
    StudyOutcome,
    StudyResults,
    StudyTest,
)

ByDay = dict[int, StudyEstimate]
Estimator = Callable[[Values], StudyEstimate]


@dataclass(frozen=True)
class Question:
    id: str
    title: str
    unit: str
    method: str
    value: Callable[[Record], float | None]
    estimate: Estimator = mean_of
    compare: Callable[[Values, Values], tuple[StudyEstimate, StudyTest]] = inference.between_means
    by_day: Callable[[Sequence[Record]], ByDay] = lambda _: {}
    is_change: bool = False
    is_share: bool = False


def _known(values: Iterable[float | None]) -> list[float]:
    return [value for value in values if value is not None]


def _day_by_day(runs: Iterable[Values], estimate: Estimator) -> ByDay:
    """Whoever has not reached a day is no part of it."""
    return {day: estimate(_known(each)) for day, each in enumerate(zip_longest(*runs), 1)}


_count_of = partial(mean_of, least=0)
SESSIONS = Question(
    "sessions",
    "Sessions a day",
    "Sessions a day",
    "Each participant's mean over the whole days that they have had in the study.",
    lambda record: record.sessions_a_day,
    _count_of,
    by_day=lambda records: _day_by_day((each.daily for each in records), _count_of),
)
RETENTION = Question(
    "retention",
    "Retention",
    "Sat in the last seven days",
    "Someone is retained on a day if they sat in the week that ends with it, and is lost once they "
    "withdraw. A day that they have not reached does not count. The table has each participant's "
    "share of days retained.",
    lambda record: record.share_retained,
    partial(mean_of, least=0, most=1),
    by_day=lambda records: _day_by_day((each.retained for each in records), share_of),
    is_share=True,
)
STRESS = Question(
    "stress",
    "Stress change",
    "After less before (0 to 10)",
    "Each participant's mean over the sessions that they rated both before and after. "
    "Below zero, stress fell.",
    lambda record: record.stress_change,
    is_change=True,
)
ADVERSE = Question(
    "adverse",
    "Adverse reports",
    "Participants with a report",
    "The share of participants who have said that any session made things worse.",
    lambda record: float(bool(record.adverse)),
    share_of,
    inference.between_shares,
    is_share=True,
)


def _questionnaire(measure: Measure, times: Sequence[int]) -> Question:
    def by_day(records: Sequence[Record]) -> ByDay:
        return {d: mean_of(_known(r.change(measure.id, d) for r in records)) for d in times[1:]}

    return Question(
        f"questionnaire.{measure.id}",
        f"{measure.name} change",
        "Change in score since day 0",
        f"The score on day {times[-1]} less that on day 0, for those who gave both.",
        lambda record: record.change(measure.id, times[-1]),
        by_day=by_day if len(times) > 2 else lambda _: {},
        is_change=True,
    )


def _outcome(question: Question, arms: Mapping[str, Sequence[Record]]) -> StudyOutcome:
    values = {name: _known(map(question.value, records)) for name, records in arms.items()}
    contrasts = []
    for against, arm in combinations(arms, 2):
        difference, test = question.compare(values[arm], values[against])
        contrasts.append(StudyContrast(arm=arm, against=against, difference=difference, test=test))
    return StudyOutcome(
        **vars(question),
        arms=[
            StudyArmOutcome(
                arm=name,
                estimate=question.estimate(values[name]),
                within=inference.within(values[name]) if question.is_change else None,
                by_day=question.by_day(records),
            )
            for name, records in arms.items()
        ],
        contrasts=contrasts,
    )


def _counts(arm: StudyArm, records: Sequence[Record]) -> StudyArmCounts:
    standings = Counter(record.status for record in records)
    return StudyArmCounts(
        **dict(arm),
        taking_part=standings["taking_part"],
        finished=standings["finished"],
        withdrawn=standings["withdrawn"],
        data_removed=sum(record.data_removed for record in records),
        adverse_reports=sum(record.adverse.total() for record in records),
    )


def tests_in(outcomes: Iterable[StudyOutcome]) -> Iterator[StudyTest]:
    for outcome in outcomes:
        yield from (each.test for each in outcome.contrasts)
        yield from (each.within for each in outcome.arms if each.within)


def analyse(gathered: Gathered) -> StudyResults:
    design = gathered.design
    arms = {
        arm.name: [record for record in gathered.usable if record.arm == number]
        for number, arm in enumerate(design.arms)
    }
    asked = [_questionnaire(each, design.questionnaire_days) for each in gathered.measures]
    outcomes = [_outcome(each, arms) for each in (SESSIONS, RETENTION, STRESS, ADVERSE, *asked)]
    return StudyResults(
        arms=[
            _counts(arm, [record for record in gathered.records if record.arm == number])
            for number, arm in enumerate(design.arms)
        ],
        erased=gathered.erased,
        tests=inference.correct(tests_in(outcomes)),
        outcomes=outcomes,
    )
