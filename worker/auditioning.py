"""The audition job: speak one wording into the cache, for a reviewer."""

import time

from backend.library.auditions import Audition
from backend.voices import VOICES
from worker.workshop import Workshop

# Behind every listener whose sound is about to stop, and ahead of the rest.
DUE_IN = 20.0


def audition(shop: Workshop, subject: str) -> None:
    asked, due = Audition.named(subject), time.time() + DUE_IN
    with shop.runtime.transaction() as db:
        said = asked.said(db)
    for line in said:
        shop.studio.library_clip(line.text, VOICES[asked.voice], asked.pace, due)
