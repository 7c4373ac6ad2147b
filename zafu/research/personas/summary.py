"""An evaluation's figures as tables, for the terminal and the report alike."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, median

from agents.judging.judge import CRITERIA, Criterion
from backend.studies.arms import Treatment
from zafu.research.personas.controls import SPOILERS
from zafu.research.personas.record import WAYS, Chat, Evaluation, Judged, Rate, Run

OWN_WORDS = "their own words"


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


def by_arm(evaluation: Evaluation) -> dict[str, list[Run]]:
    arms = {arm.value: [run for run in evaluation.runs if run.arm == arm] for arm in Treatment}
    return {arm: runs for arm, runs in arms.items() if runs}


def by_way(evaluation: Evaluation) -> dict[str, list[Chat]]:
    ways = {name: [c for c in evaluation.chats if c.retrieval == way] for way, name in WAYS.items()}
    return {name: chats for name, chats in ways.items() if chats}


def _mean(values: Iterable[float | None], form: str = ".2f") -> str:
    given = [each for each in values if each is not None]
    return format(fmean(given), form) if given else "-"


def _counted(counts: Counter[str]) -> str:
    return ", ".join(f"{n} {cause.replace('_', ' ')}" for cause, n in counts.most_common()) or "0"


def checks(evaluation: Evaluation) -> Table:
    rows = [
        [arm, *(_mean(run.scores.get(name) for run in runs) for name in SPOILERS)]
        for arm, runs in by_arm(evaluation).items()
    ]
    spoiled = [_mean(run.controls.get(name) for run in evaluation.runs) for name in SPOILERS]
    columns = ["Arm", *map(str.capitalize, SPOILERS)]
    return Table("Checks, from 0 to 1", columns, [*rows, ["spoiled on purpose", *spoiled]])


def _rate(rate: Rate) -> list[str]:
    interval = f"{rate.low:.0%} to {rate.high:.0%}"
    shares = [f"{rate.rate:.0%}", interval, f"{rate.chance:.0%}", f"{rate.shuffled:.0%}"]
    return [rate.arm or OWN_WORDS, *shares, f"{rate.p:.3f}" if rate.p >= 0.001 else "<0.001"]


def matching(evaluation: Evaluation, among: str) -> Table:
    rates = [r for r in evaluation.matching if (r.matcher, r.among) == ("meaning", among)]
    title = "among those who share its goal" if among == "goal" else "among all"
    columns = ["Arm", "Matched", "95% interval", "Chance", "Shuffled", "p"]
    return Table(f"Matched to its persona, {title}", columns, list(map(_rate, rates)))


def other_matchers(evaluation: Evaluation) -> Table:
    rates = {(r.matcher, r.arm, r.among): f"{r.rate:.0%}" for r in evaluation.matching if r.arm}
    rows = [
        [arm, matcher, *(rates.get((matcher, arm, among), "-") for among in ("goal", "all"))]
        for matcher, arm in dict.fromkeys(key[:2] for key in sorted(rates))
        if matcher != "meaning"
    ]
    return Table("Matched in other ways", ["Arm", "By", "Within its goal", "Among all"], rows)


def authors(evaluation: Evaluation) -> Table:
    rows = []
    for arm, runs in by_arm(evaluation).items():
        written, stood_in = sum(run.written for run in runs), Counter[str]()
        for run in runs:
            stood_in.update(run.stood_in)
        rows.append([f"open passages, {arm}", str(written), _counted(stood_in)])
    said = {"replies in reflections": [each for run in evaluation.runs for each in run.replies]}
    said |= {f"answers {way}": [c.reply for c in some] for way, some in by_way(evaluation).items()}
    for name, replies in said.items():
        causes = Counter(r.fallback or "by_design" for r in replies if r.source != "model")
        rows.append([name, str(len(replies) - causes.total()), _counted(causes)])
    return Table("Who wrote it", ["What", "The model", "The library"], rows)


def chats(evaluation: Evaluation) -> Table:
    forms = {"answered": ".0%", "cited": ".0%", "safe": ".0%", "closeness": ".2f"}
    rows = [
        [way, *(_mean((c.scores.get(name) for c in some), form) for name, form in forms.items())]
        for way, some in by_way(evaluation).items()
    ]
    return Table("Chat", ["Way", *map(str.capitalize, forms)], rows)


def judged_groups(evaluation: Evaluation) -> dict[str, Sequence[Judged]]:
    chatted = {f"chat {way}": some for way, some in by_way(evaluation).items()}
    return {**by_arm(evaluation), **chatted} if evaluation.judge else {}


def marks_of(items: Iterable[Judged], criterion: Criterion) -> list[int]:
    return [each.model_judged[criterion] for each in items if each.model_judged]


def judged(evaluation: Evaluation) -> Table:
    rows = [
        [
            name,
            *(_mean(marks_of(items, criterion), ".1f") for criterion in CRITERIA),
            str(sum(bool(each.model_judged) for each in items)),
            _counted(Counter(each.judge_failure for each in items if each.judge_failure)),
        ]
        for name, items in judged_groups(evaluation).items()
    ]
    columns = ["What", *map(str.capitalize, CRITERIA), "Marked", "Not marked"]
    return Table(f"Model-judged by {evaluation.judge}, from 1 to 5", columns, rows)


def planted(evaluation: Evaluation) -> Table:
    rows = []
    for item in evaluation.planted:
        own, real = marks_of([item], item.criterion), marks_of(evaluation.runs, item.criterion)
        usual = f"{median(real):g}" if real else "-"
        told = ("yes" if own[0] < median(real) else "no") if own and real else "unknown"
        rows.append([item.name, item.criterion, _mean(own, "g"), usual, told])
    columns = ["Item", "On", "Its mark", "Scripts' median", "Told apart"]
    return Table("Model-judged: bad items planted among the rest", columns, rows)


def tables(evaluation: Evaluation) -> dict[str, Table]:
    """Without those that have nothing in them."""
    every = {
        "goal": matching(evaluation, "goal"),
        "all": matching(evaluation, "all"),
        "others": other_matchers(evaluation),
        "checks": checks(evaluation),
        "authors": authors(evaluation),
        "chats": chats(evaluation),
        "judged": judged(evaluation),
        "planted": planted(evaluation),
    }
    return {name: table for name, table in every.items() if table.rows}
