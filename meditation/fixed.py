"""A teacher's whole script: making a template of it, and laying that out in time."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from itertools import accumulate

from meditation.audio.frames import frames_in
from meditation.pace import LONGEST_MINUTES, SHORTEST_MINUTES, Pace, seconds_to_say
from meditation.scripts.script import ScriptPassage
from meditation.template import FixedScript, Passage, Role, Wording
from meditation.text import lines, sentences
from meditation.timeline import BELL_SECONDS, REST, Timeline, Window

# More than a library passage has, since here no shorter wording can stand in.
SLACK = 1.2
# Speech has a share of the spare time too, in case the voice is slower still.
SPEECH_SHARE = 0.4
MOST_PASSAGES, LONGEST_SENTENCE = 300, 600
# A passage ends at a pause this long or at this many characters. The first pair that gives few
# enough passages is used.
BREAKS = ((5, 400), (15, 600), (math.inf, 1200))


def passages_from(read: Sequence[ScriptPassage]) -> tuple[Passage, ...]:
    for pause, characters in BREAKS:
        texts = list(_grouped(read, pause, characters))
        if len(texts) <= MOST_PASSAGES:
            break
    return tuple(
        Passage(id=f"part-{number}", role=Role.SCRIPT, wordings=(Wording(text=text),))
        for number, text in enumerate(texts, 1)
    )


def _grouped(read: Sequence[ScriptPassage], long_pause: float, characters: int) -> Iterator[str]:
    text = ""
    for passage in read:
        for sentence in sentences(passage.text):
            for piece in textwrap.wrap(sentence, LONGEST_SENTENCE, break_on_hyphens=False):
                if len(text) > characters:
                    yield text
                    text = ""
                text = f"{text} {piece}".lstrip()
        if text and passage.pause_seconds:
            text += f" [pause {passage.pause_seconds:g}s]"
            if passage.pause_seconds >= long_pause:
                yield text
                text = ""
    if text:
        yield text


def _texts(script: FixedScript) -> list[str]:
    return [passage.wordings[0].text for passage in script.passages]


def _needs(text: str, pace: Pace) -> float:
    return seconds_to_say(text, pace) * SLACK + REST


def _pause_after(text: str) -> float:
    return lines(text)[-1].pause or 0.0


def fewest_minutes(script: FixedScript, pace: Pace) -> int:
    """With no silence between its passages."""
    seconds = 2 * BELL_SECONDS + sum(_needs(text, pace) for text in _texts(script))
    return max(math.ceil(seconds / 60), SHORTEST_MINUTES)


def written_minutes(script: FixedScript) -> int:
    """With every pause as the teacher wrote it."""
    seconds = sum(seconds_to_say(t, Pace.STEADY) + _pause_after(t) for t in _texts(script))
    minutes = min(round((seconds + 2 * BELL_SECONDS) / 60), LONGEST_MINUTES)
    return max(minutes, fewest_minutes(script, Pace.STEADY))


def lay_out_script(
    script: FixedScript, minutes: int, pace: Pace, *, opening_bell: bool, closing_bell: bool
) -> Timeline:
    """The silences between passages grow or shrink together to meet the length."""
    texts = _texts(script)
    begins, ends = BELL_SECONDS * opening_bell, minutes * 60 - BELL_SECONDS * closing_bell
    needs = [_needs(text, pace) for text in texts]
    weights = [
        _pause_after(text) + SPEECH_SHARE * need for text, need in zip(texts, needs, strict=True)
    ]
    each = (ends - begins - sum(needs)) / sum(weights)
    lengths = (need + each * weight for need, weight in zip(needs, weights, strict=True))
    edges = [frames_in(time) for time in accumulate(lengths, initial=begins)]
    edges[-1] = frames_in(ends)
    windows = [Window(start=0, frames=edges[0])] if opening_bell else []
    windows += [
        Window(start=start, frames=end - start, role=Role.SCRIPT, passage=p.id, wordings=(text,))
        for p, text, start, end in zip(script.passages, texts, edges, edges[1:], strict=False)
    ]
    if closing_bell:
        windows.append(Window(start=edges[-1], frames=frames_in(minutes * 60) - edges[-1]))
    return Timeline(tuple(windows), heard=())
