"""Lay a goal's and a technique's passages into windows that add up to the requested length.

Length is met by choosing how many whole passages to include and by sizing the silences, so no
passage is ever stretched or cut to fit.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain, cycle, islice

from meditation.audio.frames import frames_in
from meditation.checks.practice import cautions_for
from meditation.choosing import Listener
from meditation.pace import (
    EXPERIENCED_AFTER,
    SENTENCE_GAP,
    Guidance,
    Pace,
    seconds_for_words,
    seconds_to_say,
    word_budget,
)
from meditation.template import Frozen, Goal, Passage, Role, Technique, Wording
from meditation.text import count_words

BELL_SECONDS = 5.0
# Room for a voice that takes longer than the estimate, and a rest before the next passage.
SLACK, REST = 1.1, 2.0
ANNOUNCE_SILENCE_OVER, LONG_SILENCE = 55.0, 125.0
NOTICE_WORDS, MOST_NOTICES = 8, 12
BRIEF_SILENCE = 45.0
# About how much longer than a brief silence an announced one is made.
WORTH_A_NOTICE = 45.0
OUTWARD_SILENCE = 18.0
# Seconds that it may take from the slack and rests of a short session.
SQUEEZED_FOR_AN_ECHO = 10.0
OPEN_SHARE = 1 / 3
MOST_APPLIED = 12
LONGEST_PASSAGE = 80
FAMILIAR_AFTER = 3
GOAL_ROLES = (Role.WELCOME, Role.SETTLE, Role.ARRIVAL, Role.INTENTION, Role.CLOSE)
# How a passage's share of the spare time compares with a cue's.
SILENCE_WEIGHT = {
    Role.ARRIVAL: 0.1,
    Role.LESSON: 0.1,
    Role.TEACH: 0.7,
    Role.RECAP: 0.9,
    Role.CUE: 1.0,
    Role.APPLY: 1.0,
    Role.THEME: 0.8,
    Role.RELEASE: 0.25,
    Role.INTENTION: 0.1,
}


class NoWording(Exception):
    """A passage that every session needs breaks its own goal's or technique's cautions.

    That is a fault in a template. A listener's limits shorten or drop a passage instead.
    """


class Opening(Frozen):
    """What the model needs in order to write an open passage."""

    purpose: str
    words: int
    draft: str


class Window(Frozen):
    start: int
    frames: int
    role: Role | None = None
    """None for a bell."""
    passage: str | None = None
    wordings: tuple[str, ...] = ()
    """Library wordings that fit, the chosen one first."""
    opening: Opening | None = None
    notice: str | None = None
    """A last sentence that announces the silence to come."""


@dataclass(frozen=True)
class Shape:
    goal: Goal
    technique: Technique
    minutes: int
    guidance: Guidance = Guidance.MEDIUM
    pace: Pace = Pace.STEADY
    bells: bool = True
    lesson: Passage | None = None
    """A course day's own passage."""
    echo: str | None = None
    """Something that the listener said, to be spoken before the arrival if there is time."""


@dataclass(frozen=True)
class Timeline:
    windows: tuple[Window, ...]
    heard: tuple[str, ...]
    """Keys of the wordings chosen."""


@dataclass(frozen=True)
class _Turn:
    passage: Passage
    wordings: list[Wording]
    pace: Pace

    @cached_property
    def words(self) -> int:
        return count_words(self.wordings[0].text)

    @cached_property
    def speech(self) -> float:
        return seconds_to_say(self.wordings[0].text, self.pace)

    @cached_property
    def needs(self) -> float:
        written = seconds_for_words(self.passage.words or 0, self.pace) + SENTENCE_GAP[self.pace]
        return max(self.speech * SLACK, written) + REST


class _Speaker:
    """Takes turns, remembering what has been said so that nothing repeats while there is choice."""

    def __init__(self, listener: Listener, pace: Pace) -> None:
        self.listener, self.pace = listener, pace
        self.used: list[str] = []

    def take(self, passage: Passage) -> _Turn:
        wordings = self.listener.rank(passage, self.used)
        self.used.append(wordings[0].key)
        return _Turn(passage, wordings, self.pace)

    def choices(self, passages: Sequence[Passage]) -> list[Passage]:
        """The passages that the listener may hear: the best fitting first, then the freshest.

        Help with drowsiness comes last, so that it is never a short session's only cue.
        """

        def preference(passage: Passage) -> tuple[float, bool, int]:
            allowed = self.listener.rank(passage)
            fit = max(map(self.listener.fit, allowed))
            return -fit, passage.rousing, max(map(self.listener.last_heard, allowed))

        return sorted(filter(self.listener.rank, passages), key=preference)

    def unsaid(self, passages: Sequence[Passage]) -> Iterator[Passage]:
        """The passages in rotation, for as long as any has a wording left that is new."""

        def best(passage: Passage) -> Wording:
            return self.listener.rank(passage, self.used)[0]

        waiting = self.choices(passages)
        while waiting := [passage for passage in waiting if best(passage).key not in self.used]:
            # What was heard lately waits until nothing else is left.
            yield from [p for p in waiting if not self.listener.is_stale(best(p))] or waiting


def lay_out(shape: Shape, listener: Listener, silences: Mapping[str, Passage]) -> Timeline:
    goal, technique = shape.goal, shape.technique
    speaker = _Speaker(listener, shape.pace)
    # Someone in a panic, or at the wheel, cannot be counted on to remember earlier sits.
    sits = 0 if goal.outward else listener.sits
    teaching = _teaching(technique, sits)
    anybody = Listener(cautions=cautions_for(goal, technique))

    def essential(*passages: Passage | None) -> list[_Turn]:
        present = list(filter(None, passages))
        if unsayable := [passage.id for passage in present if not anybody.rank(passage)]:
            raise NoWording(unsayable[0])
        return [speaker.take(passage) for passage in filter(None, map(listener.mended, present))]

    welcome, settle, arrival, intention, close = (goal.having(role)[0] for role in GOAL_ROLES)
    head = essential(welcome, settle, arrival, shape.lesson, teaching[0])
    tail = essential(intention, close)
    if shape.echo:
        echo = Passage(id="echo", role=Role.ECHO, wordings=(Wording(text=shape.echo),))
        turn = _Turn(echo, list(echo.wordings), shape.pace)
        if _spare(shape, [*head, turn, *tail]) > -SQUEEZED_FOR_AN_ECHO:
            head.insert(min(2, len(head)), turn)
    practice = _practice(shape, speaker, teaching[1:], head + tail)
    turns = _fill(shape, word_budget(shape.minutes, shape.guidance, sits), head, tail, practice)
    return _windows(shape, turns, speaker, silences)


def _teaching(technique: Technique, sits: int) -> list[Passage]:
    """All of it at first, then the method and the last word on it, then only a reminder."""
    teaching = technique.having(Role.TEACH)
    if sits >= EXPERIENCED_AFTER:
        return technique.having(Role.RECAP) or teaching[:1]
    return teaching[:1] + teaching[1:][-1:] if sits >= FAMILIAR_AFTER else teaching


def _practice(
    shape: Shape, speaker: _Speaker, teaching: list[Passage], essential: list[_Turn]
) -> Iterator[_Turn]:
    """Optional passages, the most needed first, about a third of their words open."""
    technique = shape.technique
    fades = shape.goal.ending == "fade"
    suitable = [cue for cue in technique.having(Role.CUE) if not (fades and cue.rousing)]
    cues = speaker.unsaid(suitable)
    if shape.goal.outward:
        # For someone in a panic, a cue heard twice is better than a long silence.
        cues = chain(cues, cycle(speaker.choices(suitable)))
    applied = islice(speaker.unsaid(technique.having(Role.APPLY)), MOST_APPLIED)
    themed = speaker.unsaid(shape.goal.having(Role.THEME))
    further = (passage for passage in teaching if speaker.listener.rank(passage))
    release = iter(speaker.choices(technique.having(Role.RELEASE))[:1])

    def locked() -> Iterator[Passage]:
        for pool in (cues, further, release, themed, cues, cues, further):
            yield from islice(pool, 1)
        while more := [*islice(themed, 1), *islice(cues, 1)]:
            yield from more
            yield from islice(cues, 3)

    taken, fixed = list(essential), locked()
    while True:
        opened = sum(turn.words for turn in taken if turn.passage.is_open)
        total = sum(turn.words for turn in taken if turn.passage.role != Role.LESSON)
        # The release is moved to the end, so it cannot stand between two open passages.
        last = next(turn for turn in reversed(taken) if turn.passage.role != Role.RELEASE)
        # Looking one passage ahead centres the share on a third instead of staying under it.
        wants_open = opened < OPEN_SHARE * (total + 20) and not last.passage.is_open
        passage = next(applied, None) if wants_open or taken == essential else None
        if (passage := passage or next(fixed, None)) is None:
            return
        taken.append(speaker.take(passage))
        yield taken[-1]


def _fill(
    shape: Shape, budget: float, head: list[_Turn], tail: list[_Turn], practice: Iterator[_Turn]
) -> list[_Turn]:
    """Add practice passages until the session is as near its word budget as it can be."""
    best = turns = head + tail
    best_miss, middle = float("inf"), list[_Turn]()
    while (spare := _spare(shape, turns)) >= 0:
        said = sum(turn.words for turn in turns)
        # Even the lightest session applies the technique once, if there is time.
        miss, wants_more = 0.0, not middle or _is_plainly_short(shape, turns, spare, budget - said)
        if not wants_more:
            silences = _silences(shape, turns, spare)
            miss = abs(said + sum(map(_is_announced, turns, silences)) * NOTICE_WORDS - budget)
            wants_more = shape.goal.outward and max(silences) > OUTWARD_SILENCE
        if miss < best_miss or wants_more:
            best, best_miss = turns, float("inf") if wants_more else miss
        if (said > budget and not wants_more) or (turn := next(practice, None)) is None:
            break
        middle.append(turn)
        turns = head + _in_order(middle) + tail
    return best


def _is_plainly_short(shape: Shape, turns: list[_Turn], spare: float, words_left: float) -> bool:
    """Known without sharing out the silences, which is most of the cost of a long session."""
    too_quiet = shape.goal.outward and spare > OUTWARD_SILENCE * len(turns)
    return too_quiet or words_left > MOST_NOTICES * NOTICE_WORDS + LONGEST_PASSAGE


def _in_order(practice: list[_Turn]) -> list[_Turn]:
    """The release goes last, and a plain cue first, where that leaves open passages apart."""
    turns = sorted(practice, key=lambda turn: turn.passage.role == Role.RELEASE)
    roles = [turn.passage.role for turn in turns[:3]]
    if roles[:2] == [Role.APPLY, Role.CUE] and roles[2:] != [Role.APPLY]:
        turns[:2] = turns[1], turns[0]
    return turns


def _has_closing_bell(shape: Shape) -> bool:
    return shape.bells and shape.goal.ending == "bell"


def _spare(shape: Shape, turns: list[_Turn]) -> float:
    bells = BELL_SECONDS * (shape.bells + _has_closing_bell(shape))
    return shape.minutes * 60 - bells - sum(turn.needs for turn in turns)


def _silences(shape: Shape, turns: list[_Turn], spare: float) -> list[float]:
    """Share out the spare time. Silences lengthen as the listener settles."""
    weights = [
        SILENCE_WEIGHT.get(turn.passage.role, 0.0) * (0.75 + 0.5 * place / len(turns))
        for place, turn in enumerate(turns)
    ]
    if shape.goal.ending == "fade":
        weights[-1] = 0.3
    if not any(weights):
        weights = [1.0] * len(turns)
    each = spare / sum(weights)
    return _with_fewer_notices(turns, [each * weight for weight in weights])


def _with_fewer_notices(turns: list[_Turn], silences: list[float]) -> list[float]:
    """A notice after every cue is tiresome, so silences are pooled into brief and long ones."""
    places = [place for place, turn in enumerate(turns) if _is_announced(turn, silences[place])]
    brief = {place: BRIEF_SILENCE - (turns[place].needs - turns[place].speech) for place in places}
    over = sum(silences[place] - brief[place] for place in places)
    wanted = min(max(round(over / WORTH_A_NOTICE), 1), MOST_NOTICES)
    if len(places) <= wanted:
        return silences
    long = {places[(step + 1) * len(places) // wanted - 1] for step in range(wanted)}
    changed = list(silences)
    for place in set(places) - long:
        changed[place] = brief[place]
    each = (sum(silences) - sum(changed)) / len(long)
    return [silence + each * (place in long) for place, silence in enumerate(changed)]


def _is_announced(turn: _Turn, silence: float) -> bool:
    quiet = silence + turn.needs - turn.speech
    return quiet > ANNOUNCE_SILENCE_OVER and turn.passage.role != Role.CLOSE


def _windows(
    shape: Shape, turns: list[_Turn], speaker: _Speaker, notices: Mapping[str, Passage]
) -> Timeline:
    silences = _silences(shape, turns, max(_spare(shape, turns), 0))
    opening = BELL_SECONDS if shape.bells else 0.0
    speech_ends = shape.minutes * 60 - (BELL_SECONDS if _has_closing_bell(shape) else 0.0)
    lengths = [turn.needs + silence for turn, silence in zip(turns, silences, strict=True)]
    # Below one only where the essential passages take up even the slack of a short, slow session.
    scale = (speech_ends - opening) / sum(lengths)
    starts = accumulate(lengths[:-1], initial=0.0)
    edges = [*(frames_in(opening + scale * time) for time in starts), frames_in(speech_ends)]

    windows = [Window(start=0, frames=edges[0])] if shape.bells else []
    heard, drafts = list[str](), list[str]()
    for turn, silence, start, end in zip(turns, silences, edges, edges[1:], strict=False):
        passage, notice, open_to = turn.passage, None, None
        heard.append(turn.wordings[0].key)
        kind = "long-silence" if silence > LONG_SILENCE else "short-silence"
        if _is_announced(turn, silence) and notices and speaker.listener.rank(notices[kind]):
            announcement = speaker.take(notices[kind]).wordings[0]
            heard.append(announcement.key)
            notice = announcement.text
        general = (w for w in speaker.listener.rank(passage, drafts) if not w.situation)
        if passage.purpose and passage.words and (draft := next(general, None)):
            drafts.append(draft.key)
            heard.append(draft.key)
            open_to = Opening(purpose=passage.purpose, words=passage.words, draft=draft.text)
        room = max(turn.speech, turn.needs + silence - REST)
        fitting = [w.text for w in turn.wordings if seconds_to_say(w.text, shape.pace) <= room]
        windows.append(
            Window(
                start=start,
                frames=end - start,
                role=passage.role,
                passage=passage.id,
                wordings=tuple(fitting),
                opening=open_to,
                notice=notice,
            )
        )
    if _has_closing_bell(shape):
        windows.append(Window(start=edges[-1], frames=frames_in(shape.minutes * 60) - edges[-1]))
    return Timeline(tuple(windows), tuple(heard))
