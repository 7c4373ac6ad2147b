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
from agents.knowledge.notes import example_questions, notes_from, shipped_notes
from agents.knowledge.scorer import shipped_scorer
from backend.settings import load_settings

QUESTIONS = Path(__file__).with_suffix(".yaml")
TUNING = QUESTIONS.with_stem("questions-tuning")
DOCUMENTS = QUESTIONS.with_stem("questions-documents")
GROUPS = ("curriculum", "wellbeing", "follow_ups", "off_topic")


def cases(sets, group):
    """Each is the context, the question, and the ids that answer it."""
    if group == "follow_ups":
        return sets[group]
    if group == "off_topic":
        return [("", question, []) for question in sets[group]]
    return [("", question, right) for question, right in sets[group].items()]


def documents(part):
    """An operator's notes, and the cases that ask about them."""
    notes, asked = [], []
    for number, (title, text, questions) in enumerate(yaml.safe_load(DOCUMENTS.read_text())[part]):
        own = notes_from(f"document-{number}", title, [text])
        notes += own
        asked += [("", question, [note.id for note in own]) for question in questions]
    return notes, asked


def unlike_any_example(encoder, questions):
    """Without those that an example all but repeats."""
    examples = [text for each in example_questions().values() for text in each]
    vectors = np.stack([shipped_scorer().vector_of(text) for text in examples])
    return {q: ids for q, ids in questions.items() if (vectors @ encoder.embed([q])[0]).max() < 0.8}


def misses(knowledge, asked, count=3, weights=SERVING, with_context=True):
    wrong = []
    for context, question, right in asked:
        hits = knowledge.search(question, count, context=context * with_context, weights=weights)
        found = [hit.note.id for hit in hits]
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
    unlike = sets | {group: unlike_any_example(encoder, sets[group]) for group in GROUPS[:2]}
    row("Unlike examples, top three", knowledge, unlike)
    row("Unlike examples, first", knowledge, unlike, count=1)
    unlearned = replace(SERVING, learned=0, elsewhere=0, floor=0.33)
    row("No scorer, top three", knowledge, sets, weights=unlearned)
    row("No scorer, first", knowledge, sets, weights=unlearned, count=1)
    row("No context", knowledge, sets, with_context=False)
    own, about_them = documents("tuning" if "tuning" in arguments else "held_out")
    beside = Knowledge(encoder, [*shipped_notes(), *own])
    row("With documents, first", beside, sets, count=1)
    for count in (1, 3):
        found = len(about_them) - len(misses(beside, about_them, count))
        print(f"An operator's document in the top {count}: {found}/{len(about_them)}")

    asked, seconds = [case for group in GROUPS for case in cases(sets, group)], []
    for context, question, _ in asked:
        start = time.process_time()
        knowledge.search(question, context=context)
        seconds.append(time.process_time() - start)
    median, slow = np.percentile(seconds, [50, 95]) * 1000
    print(f"CPU time of a search: median {median:.0f} ms, p95 {slow:.0f} ms")
    if "--misses" in arguments:
        for question, found in misses(knowledge, asked) + misses(beside, about_them, 1):
            print(f"{question!r}: {', '.join(found) or 'nothing'}")


if __name__ == "__main__":
    main(sys.argv[1:])
