"""The open passages that each check-in hears with no model. `python -m benchmarks.fit [part]`.

Whether a wording fits is judged by reading. The counts say only that it has a situation.
"""

import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from agents.meaning import Meaning
from backend.runtime import Runtime
from backend.safety.screening import Screening
from backend.sessions.check_in import History, resolve
from backend.sessions.schemas import SessionCreate
from backend.settings import Settings
from meditation.checks.practice import cautions_for
from meditation.choosing import Listener
from meditation.library import read_yaml
from meditation.timeline import lay_out

NOTES = read_yaml(Path(__file__).with_suffix(".yaml"), dict[str, list[str]])
LONG_NOTE = (
    "Back to back meetings since eight, and a budget review at three. My shoulders are up by my "
    "ears, I skipped lunch again, and I still have to collect the kids. I would like to slow down "
    "before I go in."
)


def show(runtime, note):
    """Print a first ten-minute sit, and return the roles that had a wording for a situation."""
    library = runtime.library
    asked = SessionCreate(minutes=10)
    check_in = resolve(runtime, library, asked, Screening(note), History())
    goal, technique = check_in.shape.goal, check_in.shape.technique
    listener = Listener(closeness=check_in.situations, cautions=cautions_for(goal, technique))
    passages = (*goal.passages, *technique.passages)
    made_for = {w.text: w for passage in passages for w in passage.wordings if w.situation}
    print(f"\n{note}  [{goal.id}, {technique.id}]")
    roles = set()
    for window in lay_out(check_in.shape, listener, library.silences).windows:
        if window.wordings and (wording := made_for.get(window.wordings[0])):
            print(f"  {window.role} {listener.fit(wording):.2f}: {wording.text}")
            roles.add(window.role)
    return roles


def cpu(work):
    before = time.process_time()
    work()
    return time.process_time() - before


def main():
    notes = NOTES[sys.argv[1] if sys.argv[1:] else "tuning"]
    with TemporaryDirectory() as folder:
        runtime = Runtime(Settings(_env_file=None, data_dir=folder, cache_dir=folder))
        encoder, library = runtime.load_encoder(), runtime.library
        building = cpu(lambda: Meaning(encoder, library))
        runtime.meaning = meaning = Meaning(encoder, library)
        found = [show(runtime, note) for note in notes]
        reading = median(cpu(lambda: meaning.read(LONG_NOTE, library)) for _ in range(30))
    counts = Counter(str(role) for roles in found for role in roles)
    print(
        f"\nOf {len(notes)}, {sum(map(bool, found))} hear a wording for a situation:", dict(counts)
    )
    print(f"CPU: {building:.1f} s to index the library with a cold cache")
    print(f"CPU: {reading * 1000:.0f} ms to read a note of {len(LONG_NOTE)} characters")


if __name__ == "__main__":
    main()
