"""One wording, spoken for a reviewer. A worker caches its clips, and the API joins them."""

from dataclasses import dataclass

from backend.database import Db
from backend.jobs.kinds import JobKind
from backend.jobs.service import enqueue, owed_for
from backend.library.saving import get_version
from backend.library.shelf import template_of
from backend.problems import not_found
from backend.runtime import Runtime
from meditation.audio.codec import to_m4a
from meditation.audio.frames import frames_in, join, split
from meditation.pace import SENTENCE_GAP, Pace
from meditation.text import Line, lines

# Enough to hear that there is a pause, without sitting through it.
LONGEST_PAUSE = 6.0


@dataclass(frozen=True)
class Audition:
    template: str
    version: int
    passage: str
    wording: int
    voice: str
    pace: Pace

    @property
    def subject(self) -> str:
        return ".".join(map(str, vars(self).values()))

    @classmethod
    def named(cls, subject: str) -> "Audition":
        template, version, passage, wording, voice, pace = subject.split(".")
        return cls(template, int(version), passage, int(wording), voice, Pace(pace))

    def said(self, db: Db) -> tuple[Line, ...]:
        passage = template_of(get_version(db, self.template, self.version)).passage(self.passage)
        if passage is None or self.wording >= len(passage.wordings):
            raise not_found("wording")
        return lines(passage.wordings[self.wording].text)


def try_audio(runtime: Runtime, audition: Audition) -> bytes | None:
    """None until a worker has spoken it."""
    with runtime.transaction() as db:
        said = audition.said(db)
    clips = [runtime.cache.get(line.text, audition.voice, audition.pace) for line in said]
    if not all(clips):
        with runtime.transaction() as db:
            if not owed_for(db, audition.subject):
                enqueue(db, JobKind.AUDITION, audition.subject)
        return None
    placed, start, end = [], 0, 0
    for line, clip in zip(said, filter(None, clips), strict=True):
        placed.append((start, clip))
        end = start + len(split(clip))
        start = end + frames_in(min(line.pause or SENTENCE_GAP[audition.pace], LONGEST_PAUSE))
    return to_m4a(join(placed, 0, end))
