"""Turn what is left of a session into grounding, inside the windows that players already know."""

from collections import deque
from collections.abc import Collection, Iterable, Sequence

from meditation.audio.frames import seconds_in
from meditation.checks.practice import Caution, cautions_for
from meditation.choosing import Listener
from meditation.pace import Pace, seconds_to_say
from meditation.template import Goal, Passage, Role, Technique
from meditation.text import lines
from meditation.timeline import REST, SLACK, Window

QUIET = 10


def reground(
    windows: Sequence[Window],
    goal: Goal,
    technique: Technique,
    pace: Pace,
    turning: Passage | None,
    limits: Collection[Caution] = (),
) -> list[Window]:
    """`turning` tells the listener of the change. A long window gets many cues, not one silence."""
    listener = Listener(cautions=cautions_for(goal, technique).union(limits))

    def wordings(passages: Iterable[Passage]) -> list[str]:
        ranked = [listener.rank(each) for each in filter(None, map(listener.mended, passages))]
        turns = range(max(map(len, ranked), default=0))
        return [each[turn].text for turn in turns for each in ranked if turn < len(each)]

    def fits(said: Sequence[str], window: Window) -> bool:
        return seconds_to_say(_joined(said), pace) * SLACK + REST <= seconds_in(window.frames)

    teaching = deque(wordings(technique.having(Role.TEACH))[:1])
    cues = deque(wordings([*technique.having(Role.CUE), *goal.having(Role.THEME)]))
    shortest = min((line.text for cue in cues for line in lines(cue)[:1]), key=len)
    turned = []
    for window in windows:
        first = wordings([turning])[:1] if turning and window is windows[0] else []
        last = wordings(goal.having(Role.CLOSE))[:1] if window is windows[-1] else []
        while True:
            if teaching and fits([*first, teaching[0], *last], window):
                first.append(teaching.pop())
            elif cue := next((cue for cue in cues if fits([*first, cue, *last], window)), None):
                first.append(cue)
                cues.remove(cue)
                cues.append(cue)
            else:
                break
        said = [*first, *last] or [shortest]
        # Ever shorter, in case the voice takes longer than was reckoned.
        choices = (_joined(said), said[0], lines(said[0])[0].text, shortest)
        turned.append(
            Window(
                start=window.start,
                frames=window.frames,
                role=Role.CUE,
                passage=goal.id,
                wordings=tuple(dict.fromkeys(choices)),
            )
        )
    return turned


def _joined(said: Sequence[str]) -> str:
    return f" [pause {QUIET}s] ".join(said)
