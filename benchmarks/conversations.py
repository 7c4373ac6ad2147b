"""The Reflection agent on a real server: `python -m benchmarks.conversations [overhead]`."""

import json
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np
import yaml

from benchmarks.stage import report, stage, stopwatch
from meditation.text import sentences, words
from tests.harness.loopback import Provider, serving
from tests.harness.phone import Phone
from tests.harness.processes import family

CONVERSATIONS = yaml.safe_load((Path(__file__).parent / "conversations.yaml").read_text("utf-8"))
# The time in which a person reads a reply and types, cut short.
PAUSE = 0.5


def exchange(phone, reflection, text):
    """Seconds from sending a message to its reply's first sentence."""
    elapsed, first = stopwatch(), None
    with phone.http.stream("GET", phone.write(reflection, text)["events_url"]) as events:
        for line in events.iter_lines():
            if line == "event: sentence" and first is None:
                first = elapsed()
    time.sleep(PAUSE)
    return first


def converse(install):
    """Each reply, with what it answered and the wait for it."""
    exchange(phone := Phone(install.http), phone.reflect(), "I feel fine. What is noting?")
    for texts in CONVERSATIONS:
        phone = Phone(install.http)
        reflection = phone.reflect()
        for text in texts:
            waited = exchange(phone, reflection, text)
            yield text, phone.reread(reflection)["messages"][-1], waited


def with_the_default_model():
    with stage(model="local") as install:
        replies, peak = [], 0
        for text, reply, waited in converse(install):
            print(
                f"> {text}\n  {reply['text']} [{reply['source']}, {reply['fallback']}]", flush=True
            )
            replies.append((reply, waited))
            peak = max(peak, sum(each.memory_info().rss for each in family(install.http.process)))
        lines = (
            json.loads(line) for line in install.log.read_text().splitlines() if line[:1] == "{"
        )
        asked = [line for line in lines if line["event"] == "reply written"][1:]
    report(
        "First sentence, where the model wrote", [w for r, w in replies if r["source"] == "model"]
    )
    for task in ("reflect", "answer"):
        its = [each for each in asked if each["task"] == task]
        passed = sum(each["statements"] > 0 and not each["findings"] for each in its)
        print(f"Asked to {task}: {passed} of {len(its)} passed every check")
    print("Findings:", Counter(rule for each in asked for rule in each["findings"]))
    print("Replies:", Counter((reply["source"], reply["fallback"]) for reply, _ in replies))
    shared = [reply["text"] for reply, _ in replies if not reply["citations"]]
    counts = [len(words(reply["text"])) for reply, _ in replies]
    print(f"Words a turn: mean {np.mean(counts):.1f}, median {np.median(counts):.0f}")
    questions = sum(text.count("?") for text in shared)
    # Outside answers, a first sentence that does not ask is the reflection, or is the go-ahead.
    reflections = sum(
        "?" not in sentences(text)[0] and not text.startswith("Good.") for text in shared
    )
    print(f"Outside answers: {reflections} reflections, {questions} questions")
    print(f"Peak memory after a reply: {peak / 1e9:.2f} GB")


def overhead():
    """A provider that answers at once, so all of the wait is Zafu's."""
    with serving(Provider()) as provider:
        provider.says(
            lambda _: f"That is on your mind{' today' * (len(provider.received) % 2)}. How is that?"
        )
        with stage(**provider.settings) as install:
            waits = list(converse(install))
    report("First sentence, all replies", [waited for *_, waited in waits])
    report(
        "First sentence, where the provider wrote",
        [w for _, r, w in waits if r["source"] == "model"],
    )


if __name__ == "__main__":
    overhead() if "overhead" in sys.argv else with_the_default_model()
