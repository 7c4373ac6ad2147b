"""What each stage of memory search is worth, and how long a search takes.

`python -m benchmarks.recall FILE`, with a file as for `zafu eval recall`. The weights were chosen
on its first three conversations.
"""

import sys
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import chain, cycle, islice
from pathlib import Path
from statistics import fmean

import numpy as np

from agents.encoder import Encoder
from agents.recall import search
from agents.recall.ranking import SERVING
from backend.settings import load_settings
from zafu.research.recall_cases import read_cases
from zafu.research.recall_eval import TOP, predict, recalls, remember

FEW = 5
TUNED_ON, MEMORIES, SEARCHES = 3, 5000, 200
STAGES = ("vectors", "words", "neighbours", "thread", "speaker", "period", "dated", "recency")
VARIANTS = {
    "As served": SERVING,
    **{f"No {stage}": replace(SERVING, **{stage: 0}) for stage in STAGES},
}


class Remembering:
    """Embeds each query once for all the variants."""

    def __init__(self, encoder):
        self._one = cache(lambda text: encoder.embed([text]))

    def embed(self, texts):
        return np.concatenate([self._one(text) for text in texts])


def row(name, cases, found):
    means = []
    for top in (TOP, FEW):
        cut = [[ids[:top] for ids in each] for each in found]
        scores = [recalls(case, ids) for case, ids in zip(cases, cut, strict=True)]
        parts = [list(chain(*part)) for part in (scores[:TUNED_ON], scores[TUNED_ON:], scores)]
        means += [f"{fmean(part):.3f}" if part else "-" for part in parts]
    print(f"{name:<36}" + "".join(f"{mean:>10}" for mean in means), flush=True)


def asked_as(turns, case, entries, encoder):
    """`turns` makes a context and a query from the question before and the question."""
    texts = [question.text for question in case.questions]
    pairs = map(turns, texts[len(texts) // 2 :] + texts[: len(texts) // 2], texts)
    found = (search(encoder, query, entries, TOP, context=context) for context, query in pairs)
    return [[each.entry.id for each in top] for top in found]


def halves(question):
    words = question.split()
    return " ".join(words[:-2]), " ".join(words[-2:])


CONTEXTS = {
    "Last two words, with no context": lambda _, question: ("", halves(question)[1]),
    "Last two words, the rest as context": lambda _, question: halves(question),
    "Another question as context": lambda other, question: (other, question),
}


def latency(cases, remembered, encoder):
    now = datetime.now(UTC)
    every = islice(cycle([entry for entries in remembered for entry in entries]), MEMORIES)
    entries = [
        replace(entry, thread=str(at // 8), at=now - timedelta(hours=4 * (MEMORIES - at)))
        for at, entry in enumerate(every)
    ]
    short = [question.text for case in cases for question in case.questions][:SEARCHES]
    long = [" ".join(each.text for each in entries[at : at + 10]) for at in range(SEARCHES)]
    print(f"Features: {fmean(len(entry.features) for entry in entries):.0f} bytes an entry")
    for name, queries, context in (("a question", short, ""), ("ten turns", long, long[0])):
        seconds = []
        for query in queries:
            start = time.process_time()
            search(encoder, query, entries, TOP, context=context, now=now)
            seconds.append(time.process_time() - start)
        median, slow = np.percentile(seconds, [50, 95]) * 1000
        print(f"CPU time, {MEMORIES} entries, {name}: median {median:.0f} ms, p95 {slow:.0f} ms")


def main(file):
    cases, encoder = read_cases(file), Encoder(load_settings().cache_dir)
    remembered, quick = [remember(case, encoder) for case in cases], Remembering(encoder)
    pairs = list(zip(cases, remembered, strict=True))
    print(f"{f'recall@{TOP}, then @{FEW}':<36}" + f"{'tuning':>10}{'held out':>10}{'all':>10}" * 2)
    for name, weights in VARIANTS.items():
        row(name, cases, [predict(case, entries, quick, weights) for case, entries in pairs])
    for name, turns in CONTEXTS.items():
        row(name, cases, [asked_as(turns, case, entries, quick) for case, entries in pairs])
    latency(cases, remembered, encoder)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
