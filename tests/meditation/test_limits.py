import re
from dataclasses import replace
from itertools import cycle
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import prompts
from meditation.checks.practice import CAUTIONS, cautions_for, heeds
from meditation.choosing import Listener
from meditation.limits import LIMITS, Limit, suits_limits
from meditation.pace import Guidance, Pace
from meditation.template import Passage, Role, Wording
from meditation.text import count_words
from meditation.timeline import Shape, lay_out
from tests.meditation.sittings import (
    DAYS,
    LIBRARY,
    PAIRS,
    assert_timed,
    close_note,
    laid_out,
    script,
    shape_of,
    talking,
)

# For each limit: what it rules out, what it spares, and plain words for a second opinion.
CASES = {
    "breath": (
        "No need to change your breathing.|Let out a sigh.|Feel the air moving in and out."
        "|Notice your belly rising and falling.",
        "What a breathtaking sight.|Get some fresh air.",
        r"breath\w*|inhale|exhale",
    ),
    "closed-eyes": (
        "Your eyes can be open or closed.|When you are ready, open your eyes."
        "|Let your eyes slowly open.|Notice the darkness behind your eyes.",
        "Keep your eyes open.|Let your eyes stay open.|Look at something close by.",
        r"closed eyes|eyes (are |may |can )?(closed?|shut)|(open|close|shut) your eyes(?! wider)",
    ),
    "imagery": (
        "Try picturing someone kind.|See it in your mind's eye.|Hold an image of home."
        "|Choose a phrase, a feeling or an image.",
        "If a picture comes, note it.|There is no need to imagine anything.",
        r"imagine|visuali[sz]e",
    ),
    "head": (
        "Let your head rest.|Soften the scalp.|Turn your head towards it.",
        "See where it is heading.|Head for the door.|Look ahead.",
        r"your head|forehead",
    ),
    "face": (
        "Relax your face.|Unclench the jaw.|There is heat in the face.",
        "Face the window.|Be kind in the face of it.|Touch a surface.",
        r"your face|jaw|cheeks?|tongue",
    ),
    "throat": ("Soften your neck.|Notice a swallow.", "Hum a note.", r"throat|neck"),
    "shoulders": (
        "Drop your shoulders a little.|Let the shoulders all go.|Lift one shoulder a little.",
        "You need not shoulder the blame.|Stop on the hard shoulder.",
        r"shoulders?",
    ),
    "arms": ("Rest an elbow.|Your limbs are heavy.", "Be warm in an armchair.", r"arms?|wrists?"),
    "hands": (
        "Rest a hand there.|Tap a finger.|Rest it on the other hand.|Let your hands go.",
        "On the other hand, you may rest.|Hand it over.|Keep to the task at hand.",
        r"hands|(a|one|your) hand|fingers?|thumb|palms?",
    ),
    "chest": (
        "Notice your heartbeat.|Feel the ribs.",
        "You know it by heart.|That is the heart of the matter.",
        r"chest|your (whole )?heart",
    ),
    "belly": ("Soften the stomach.|Trust your gut.", "Stay in the middle.", r"belly|stomach"),
    "back": (
        "Feel your lower back.|Lengthen the spine.|Sit with a straight back.",
        "Come back to the sound.|Leave it at the back of the mind.|Go straight back to it.",
        r"your back|spine",
    ),
    "pelvis": ("Feel your hips.|Find the sit bones.", "Take a seat.", r"hips?|pelvis"),
    "legs": (
        "Bend your knees.|Stretch one leg.|Sit cross-legged.",
        "This is the last leg of the trip.",
        r"legs?|knees?",
    ),
    "feet": (
        "Feel your feet.|Press one heel down.|Stand with feet apart.",
        "Look six feet away.|Some go on foot.|It is your sole task.",
        r"feet|(a|one|your) foot|toes|heels?",
    ),
}
FRAME = [Role.WELCOME, Role.SETTLE, Role.ARRIVAL, Role.TEACH, Role.INTENTION, Role.CLOSE]


def assert_heeded(timeline, limits):
    """Spare wordings and the model's draft too, since any of them may be what is heard."""
    windows = talking(timeline)
    texts = [text for window in windows for text in (*window.wordings, window.notice or "")]
    texts += [window.opening.draft for window in windows if window.opening]
    plain = re.compile(rf"\b({'|'.join(CASES[limit][2] for limit in limits)})\b", re.IGNORECASE)
    assert [text for text in texts if plain.search(text)] == []
    assert heeds("\n".join(script(timeline)), limits)


def test_every_limit_has_a_rule_and_every_caution_has_advice_for_the_model():
    named = {each for part in get_args(Limit) for each in get_args(part)}
    assert named == set(LIMITS) == set(CASES)
    assert named <= set(CAUTIONS) <= set(prompts.read("personalization/repairs.yaml"))


@pytest.mark.parametrize("limit", CASES)
def test_a_limit_rules_out_its_neighbours_and_spares_figures_of_speech(limit):
    wrong, right = (each.split("|") for each in CASES[limit][:2])
    assert [text for text in wrong if heeds(text, {limit})] == []
    assert [text for text in right if not heeds(text, {limit})] == []


@pytest.mark.parametrize("limit", LIMITS)
def test_under_one_limit_every_needed_passage_has_two_whole_wordings(limit):
    listener = Listener(cautions=frozenset({limit}))
    needed = [*FRAME, Role.RECAP, Role.RELEASE, Role.LESSON, Role.SILENCE, Role.TURNING]
    for template in LIBRARY.by_id.values():
        for passage in template.passages:
            assert passage.role not in needed or len(listener.rank(passage)) >= 2, passage.id


def test_under_one_limit_a_session_is_as_full_as_any_other():
    for pair, limit in zip(PAIRS[::4], cycle(LIMITS)):
        timeline = laid_out(Shape(*pair, 10, Guidance.FULL), {limit})
        assert_heeded(timeline, {limit})
        assert {*FRAME, Role.CUE, Role.APPLY} <= {window.role for window in timeline.windows}
        assert pair[0].outward or count_words(" ".join(script(timeline))) >= 0.9 * 700


def test_under_every_limit_at_once_each_goal_technique_and_day_still_has_its_frame():
    # A goal's passages and a technique's are chosen apart, so each need be seen only once.
    pairs = [*{pair[0].id: pair for pair in PAIRS}.values(), *{p[1].id: p for p in PAIRS}.values()]
    for shape in [*(Shape(*pair, 5) for pair in pairs), *DAYS]:
        timeline = laid_out(shape, LIMITS)
        assert_timed(shape, timeline)
        assert_heeded(timeline, LIMITS)
        assert set(FRAME) <= {window.role for window in timeline.windows}


@settings(max_examples=60, deadline=None)
@given(
    st.sampled_from(range(len(PAIRS) + len(DAYS))),
    st.sets(st.sampled_from(sorted(LIMITS)), min_size=1),
    st.tuples(st.integers(5, 60), st.sampled_from(Guidance), st.sampled_from(Pace)),
    st.integers(0, 6),
)
def test_no_combination_of_limits_is_ever_broken(which, limits, options, sits):
    base = Shape(*PAIRS[which], 10) if which < len(PAIRS) else DAYS[which - len(PAIRS)]
    shape = Shape(base.goal, base.technique, *options, lesson=base.lesson)
    timeline = laid_out(shape, limits, sits=sits, closeness=close_note(shape, sits))
    assert_timed(shape, timeline)
    assert_heeded(timeline, limits)


def reworded(template, role, text):
    change = {"wordings": (Wording(text=text),)}
    passages = [p.model_copy(update=change) if p.role == role else p for p in template.passages]
    return template.model_copy(update={"passages": tuple(passages)})


@pytest.mark.parametrize(
    ("settle", "left"),
    [("Sit down. Follow the breath.", [("Sit down.",)]), ("Follow the breath.", [])],
)
def test_a_teachers_needed_passage_is_shortened_or_dropped_for_a_limit(settle, left):
    shape = shape_of("pain", "rest")
    shape = replace(shape, goal=reworded(shape.goal, Role.SETTLE, settle))
    timeline = laid_out(shape, {"breath"})
    assert_timed(shape, timeline)
    assert [window.wordings for window in timeline.windows if window.role == Role.SETTLE] == left


def test_a_notice_that_is_ruled_out_is_not_said():
    shape = shape_of("pain", "rest", 30, Guidance.LIGHT)
    notice = Passage(id="notice", role="silence", wordings=["Now just breathe for a while."])
    listener = Listener(cautions=cautions_for(shape.goal, shape.technique) | {"breath"})
    assert_heeded(lay_out(shape, listener, dict.fromkeys(LIBRARY.silences, notice)), {"breath"})


def test_every_starter_technique_suits_any_one_limit_and_the_outward_ones_suit_all():
    for technique in LIBRARY.techniques.values():
        assert all(suits_limits(technique, {limit}) for limit in LIMITS)
        assert suits_limits(technique, set(LIMITS)) or not technique.outward


@pytest.mark.parametrize("role", [Role.TEACH, Role.CUE, Role.APPLY])
def test_a_technique_built_on_what_is_ruled_out_does_not_suit(role):
    technique = reworded(LIBRARY.techniques["feel"], role, "Follow the breath.")
    assert not suits_limits(technique, {"breath"})
    assert suits_limits(technique, {"feet"})
