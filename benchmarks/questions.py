"""How often a question finds the note that answers it, and how often a stray one finds none.

`python -m benchmarks.questions [tuning] [--misses]`
"""

import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import yaml

from agents.encoder import Encoder
from agents.knowledge.index import SERVING, Knowledge
from agents.knowledge.notes import shipped_notes
from backend.settings import load_settings

QUESTIONS = Path(__file__).with_suffix(".yaml")
TUNING = QUESTIONS.with_stem("questions-tuning")
GROUPS = ("curriculum", "wellbeing", "follow_ups", "off_topic")


def cases(sets, group):
    """Each is the context, the question, and the ids that answer it."""
    if group == "follow_ups":
        return sets[group]
    if group == "off_topic":
        return [("", question, []) for question in sets[group]]
    return [("", question, right) for question, right in sets[group].items()]


def misses(knowledge, asked, count=3, weights=SERVING, with_context=True):
    wrong = []
    for context, question, right in asked:
        hits = knowledge.search(question, count, context=context * with_context, weights=weights)
        found = [hit.note.id.removeprefix("bare-") for hit in hits]
        if not (set(found) & set(right) if right else not found):
            wrong.append((question, found))
    return wrong


def row(name, knowledge, sets, **options):
    groups = [cases(sets, group) for group in GROUPS]
    right = [f"{len(g) - len(misses(knowledge, g, **options))}/{len(g)}" for g in groups]
    print(f"{name:<28}" + "".join(f"{each:>12}" for each in right), flush=True)


def main(arguments):
    sets = yaml.safe_load((TUNING if "tuning" in arguments else QUESTIONS).read_text())
    encoder = Encoder(load_settings().cache_dir)
    knowledge = Knowledge(encoder, shipped_notes())
    print(" " * 28 + "".join(f"{group:>12}" for group in GROUPS))
    row("As served, top three", knowledge, sets)
    row("As served, first", knowledge, sets, count=1)
    row("No BM25", knowledge, sets, weights=replace(SERVING, words=0))
    row("No context", knowledge, sets, with_context=False)
    row("A fixed floor", knowledge, sets, weights=replace(SERVING, elsewhere=0, floor=0.33))
    # Under another id, a note has no example questions.
    bare = [note.model_copy(update={"id": f"bare-{note.id}"}) for note in shipped_notes()]
    row("No example questions", Knowledge(encoder, bare), sets)

    asked, seconds = [case for group in GROUPS for case in cases(sets, group)], []
    for context, question, _ in asked:
        start = time.process_time()
        knowledge.search(question, context=context)
        seconds.append(time.process_time() - start)
    median, slow = np.percentile(seconds, [50, 95]) * 1000
    print(f"CPU time of a search: median {median:.0f} ms, p95 {slow:.0f} ms")
    if "--misses" in arguments:
        for question, found in misses(knowledge, asked):
            print(f"{question!r}: {', '.join(found) or 'nothing'}")


if __name__ == "__main__":
    main(sys.argv[1:])
