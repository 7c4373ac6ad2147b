"""Sessions laid out from the starter library. Run as a module, it measures their freshness."""

from itertools import product
from statistics import mean

from meditation.audio.frames import frames_in, seconds_in
from meditation.checks.practice import cautions_for
from meditation.choosing import Listener
from meditation.library import starter_library
from meditation.pace import Guidance, seconds_to_say
from meditation.template import Role
from meditation.text import lines
from meditation.timeline import Shape, lay_out

LIBRARY = starter_library()
PAIRS = [
    (goal, technique)
    for goal, technique in product(LIBRARY.goals.values(), LIBRARY.techniques.values())
    if goal.allows(technique)
]
COURSE = LIBRARY.courses["introduction"]
DAYS = [
    Shape(
        LIBRARY.goals[day.goal],
        LIBRARY.techniques[day.technique],
        day.minutes,
        day.guidance,
        lesson=COURSE.passage(day.lesson),
    )
    for day in COURSE.days
]


def shape_of(goal, technique, minutes=10, *options, **named):
    return Shape(LIBRARY.goals[goal], LIBRARY.techniques[technique], minutes, *options, **named)


def laid_out(shape, limits=(), **listener):
    cautions = cautions_for(shape.goal, shape.technique) | set(limits)
    return lay_out(shape, Listener(cautions=cautions, **listener), LIBRARY.silences)


def talking(timeline):
    return [window for window in timeline.windows if window.wordings]


def said_in(window):
    return f"{window.wordings[0]} {window.notice or ''}"


def script(timeline):
    return [line.text for window in talking(timeline) for line in lines(said_in(window))]


def quiet_in(window, pace):
    return seconds_in(window.frames) - seconds_to_say(said_in(window), pace)


def assert_timed(shape, timeline):
    ends = [window.start + window.frames for window in timeline.windows]
    assert [window.start for window in timeline.windows] == [0, *ends[:-1]]
    assert ends[-1] == frames_in(shape.minutes * 60)
    assert all(quiet_in(window, shape.pace) >= 1 for window in talking(timeline))


def assert_whole(shape, timeline):
    assert_timed(shape, timeline)
    passages = (*shape.goal.passages, *shape.technique.passages, *COURSE.passages)
    written = {wording.text for passage in passages for wording in passage.wordings}
    assert all(set(window.wordings) <= written for window in talking(timeline))


def close_note(shape, which=0):
    """Closeness for a note that strongly matches an arrival, an intention and two applications.

    Such wordings are worth hearing again, so this is harder on freshness than most real notes.
    """
    goal, applied = shape.goal, shape.technique.having(Role.APPLY)
    passages = [*goal.having(Role.ARRIVAL), *goal.having(Role.INTENTION), *applied[:2]]
    made_for = [[w.key for w in passage.wordings if w.situation] for passage in passages]
    return {keys[which % len(keys)]: 0.55 for keys in made_for}


def shared_with_next(shape, first, closeness, sits):
    """The share of the next session's sentences that were in this one."""
    heard = list(dict.fromkeys(reversed(first.heard)))[::-1]
    following = script(laid_out(shape, heard=heard, closeness=closeness, sits=sits + 1))
    before = set(script(first))
    return sum(sentence in before for sentence in following) / len(following)


def shared(shape, sits, which=0):
    closeness = close_note(shape, which)
    return shared_with_next(shape, laid_out(shape, closeness=closeness, sits=sits), closeness, sits)


def main():
    print("minutes, then the mean and the most for: other goals, panic and grounding, driving")
    for minutes in (3, 5, 10, 15, 20, 30, 45, 60):
        shares = {"other": [], "focus-out": [], "on-the-road": []}
        cases = product(PAIRS, Guidance, (0, 5))
        for which, ((goal, technique), guidance, sits) in enumerate(cases):
            share = shared(Shape(goal, technique, minutes, guidance), sits, which)
            shares[technique.id if goal.outward else "other"].append(share)
        print(minutes, *(f"{mean(each):.0%} {max(each):.0%}" for each in shares.values()), sep="\t")


if __name__ == "__main__":
    main()
