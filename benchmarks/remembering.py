"""Scores and speed of the memory's readers: `python -m benchmarks.remembering`."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from agents.encoder import Encoder
from agents.memory.facts import Fact, facts_in, is_painful
from agents.memory.limits import limits_in
from agents.memory.replacing import replaced
from agents.memory.speaking import in_second_person, topic_of
from tests.agents.memory.scoring import READERS, labelled, score

LONGEST, CANDIDATES = 4000, 40
HOSTILE = ("a", "i ", "a. ", "x-", "!?", "😰😱", "breath ", "no breath, ", "my dog is ", "é\u0301")


def measure_scores(encoder: Encoder) -> None:
    for reader in READERS:
        for given in (encoder, None) if reader in ("painful", "replacing") else (None,):
            scored = score(f"{reader}_held_out", given)
            print(
                f"{reader}, {'with' if given else 'no'} encoder: {scored.cases} texts, "
                f"precision {scored.precision:.2f}, recall {scored.recall:.2f}"
            )


def milliseconds(read: Callable[[str], object], text: str) -> float:
    started = time.process_time()
    read(text)
    return (time.process_time() - started) * 1000


def measure_time(encoder: Encoder) -> None:
    notes = [text for _, text in labelled("facts_held_out")]
    usual = [". ".join(notes[at::23]) for at in range(23)]
    prose = ". ".join(text for name in ("facts", "limits") for _, text in labelled(f"{name}_first"))
    longest = [prose[:LONGEST], *((unit * LONGEST)[:LONGEST] for unit in HOSTILE)]
    known = [Fact(text) for text in notes[:CANDIDATES]]
    readers: dict[str, Callable[[str], object]] = {
        "limits_in": limits_in,
        "facts_in": lambda text: facts_in(text, encoder),
        "is_painful": lambda text: is_painful(text, encoder),
        "replaced": lambda text: replaced(Fact(text[:200]), known, encoder),
        "in_second_person": in_second_person,
        "topic_of": topic_of,
    }
    print(f"processor time; a usual note has {np.median([len(t) for t in usual]):.0f} characters")
    for name, read in readers.items():
        median = np.median([milliseconds(read, text) for text in usual])
        worst = max(milliseconds(read, text) for text in longest)
        print(f"{name}: median {median:.1f} ms, and at most {worst:.0f} ms on {LONGEST} characters")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        loaded = Encoder(Path(cache))
        print(f"first use: {milliseconds(lambda text: is_painful(text, loaded), 'hello'):.0f} ms")
        measure_scores(loaded)
        measure_time(loaded)
