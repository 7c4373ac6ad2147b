from collections import Counter
from itertools import cycle, pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from meditation.audio.frames import seconds_in
from meditation.checks.output import check_script
from meditation.checks.practice import cautions_for, check_technique, heeds
from meditation.checks.speech import check_speech
from meditation.pace import Guidance, Pace
from meditation.template import Role, Wording
from meditation.text import count_words
from meditation.timeline import NoWording, Shape
from tests.meditation.sittings import (
    DAYS,
    LIBRARY,
    PAIRS,
    assert_whole,
    close_note,
    laid_out,
    quiet_in,
    script,
    shape_of,
    shared,
    shared_with_next,
    talking,
)

WORDS_A_MINUTE = {Guidance.LIGHT: 25, Guidance.MEDIUM: 45, Guidance.FULL: 70}
# An outward goal is never quiet for long, so beyond this it runs out of cues.
FRESH_OUTWARD_MINUTES = {"focus-out": 30, "on-the-road": 20}


@pytest.fixture(scope="module")
def sittings():
    """Every goal, technique and guidance, at a length, pace and experience that go round."""
    rounds = zip(product(Guidance, PAIRS), cycle(range(3, 61)), cycle(Pace), cycle((0, 3, 5, 0, 9)))
    found = []
    for (guidance, pair), minutes, pace, sits in rounds:
        shape = Shape(*pair, minutes, guidance, pace)
        closeness = close_note(shape, minutes)
        found.append((shape, laid_out(shape, closeness=closeness, sits=sits), closeness, sits))
    return found


@pytest.fixture(scope="module")
def sessions(sittings):
    """Those, and every goal and technique at the tightest length."""
    tightest = [Shape(*pair, 3, each, Pace.SLOW) for pair, each in zip(PAIRS, cycle(Guidance))]
    return [each[:2] for each in sittings] + [(shape, laid_out(shape)) for shape in tightest]


@pytest.fixture(scope="module")
def ten_minute_sessions():
    shapes = [Shape(*pair, 10, guidance) for pair, guidance in product(PAIRS, Guidance)]
    return [(shape, laid_out(shape)) for shape in shapes]


def test_every_session_is_exactly_as_long_as_asked_and_made_of_whole_passages(sessions):
    for shape, timeline in sessions:
        assert_whole(shape, timeline)


@settings(max_examples=50, deadline=None)
@given(
    st.sampled_from(range(len(PAIRS))),
    st.tuples(st.integers(3, 60), st.sampled_from(Guidance), st.sampled_from(Pace), st.booleans()),
    st.integers(0, 10),
    st.randoms(use_true_random=True),
)
def test_length_holds_whatever_the_listener_said_or_heard_before(pair, options, sits, random):
    shape = Shape(*PAIRS[pair], *options)
    passages = (*shape.goal.passages, *shape.technique.passages)
    keys = [wording.key for passage in passages for wording in passage.wordings]
    closeness = {key: random.random() for key in keys}
    assert_whole(
        shape, laid_out(shape, heard=random.sample(keys, 30), closeness=closeness, sits=sits)
    )


def test_every_session_welcomes_teaches_and_closes(sessions):
    for _, timeline in sessions:
        roles = [window.role for window in talking(timeline)]
        assert roles[:3] == [Role.WELCOME, Role.SETTLE, Role.ARRIVAL]
        assert roles[3] in (Role.TEACH, Role.RECAP)
        assert roles[-2:] == [Role.INTENTION, Role.CLOSE]
        assert Role.RELEASE not in roles[:-3]


def test_no_sentence_is_said_twice_except_in_a_long_outward_session(sessions):
    for shape, timeline in sessions:
        if not (shape.goal.outward and shape.minutes > 20):
            assert [text for text, times in Counter(script(timeline)).items() if times > 1] == []


def test_a_silence_of_over_a_minute_is_announced(sessions):
    for shape, timeline in sessions:
        for window in talking(timeline)[:-1]:
            assert window.notice or quiet_in(window, shape.pace) <= 60


def test_an_outward_session_is_never_quiet_for_long(sessions):
    for shape, timeline in sessions:
        if shape.goal.outward:
            assert max(quiet_in(window, shape.pace) for window in talking(timeline)) < 35


def test_open_passages_are_about_a_third_of_a_ten_minute_session(ten_minute_sessions):
    for _, timeline in ten_minute_sessions:
        opened = sum(count_words(w.wordings[0]) for w in talking(timeline) if w.opening)
        assert 0.27 <= opened / count_words(" ".join(script(timeline))) <= 0.42


def test_guidance_sets_the_words_a_minute(ten_minute_sessions):
    for shape, timeline in ten_minute_sessions:
        if not shape.goal.outward:
            rate = count_words(" ".join(script(timeline))) / 10
            assert rate == pytest.approx(WORDS_A_MINUTE[shape.guidance], abs=4)


def test_library_speech_comes_before_the_model_is_needed(ten_minute_sessions):
    for _, timeline in ten_minute_sessions:
        first = next(window for window in timeline.windows if window.opening)
        assert seconds_in(first.start) >= 30


def test_two_applied_passages_never_come_in_a_row(sessions):
    for _, timeline in sessions:
        roles = [window.role for window in talking(timeline)]
        assert (Role.APPLY, Role.APPLY) not in pairwise(roles)


def test_a_short_light_session_still_applies_the_technique():
    timeline = laid_out(shape_of("work-break", "rest", 5, Guidance.LIGHT))
    assert Role.APPLY in [window.role for window in timeline.windows]


@pytest.mark.parametrize(
    ("goal", "bells", "rung"),
    [("pain", True, (True, True)), ("pain", False, (False, False)), ("sleep", True, (True, False))],
)
def test_bells_can_be_turned_off_and_sleep_has_no_closing_bell(goal, bells, rung):
    windows = laid_out(shape_of(goal, "rest", bells=bells)).windows
    assert (windows[0].role is None, windows[-1].role is None) == rung


@pytest.mark.parametrize("technique", [t.id for goal, t in PAIRS if goal.id == "sleep"])
def test_a_sleep_session_does_not_fight_drowsiness(technique):
    text = " ".join(script(laid_out(shape_of("sleep", technique, 60, Guidance.FULL))))
    for rousing in ("stay alert", "more alert", "more awake", "more light", "brighter"):
        assert rousing not in text


def test_the_next_session_is_worded_differently():
    shape = shape_of("improve-focus", "see-hear-feel")
    first = laid_out(shape)
    assert not set(script(first)) & set(script(laid_out(shape, heard=first.heard)))


def test_an_experienced_listener_gets_a_recap_instead_of_the_teaching():
    roles = [window.role for window in laid_out(shape_of("pain", "feel"), sits=5).windows]
    assert Role.RECAP in roles
    assert Role.TEACH not in roles


def test_the_model_is_given_a_general_draft_even_when_a_situation_matches():
    arrival = LIBRARY.goals["sleep"].having(Role.ARRIVAL)[0]
    made_for = next(wording for wording in arrival.wordings if wording.situation)
    timeline = laid_out(shape_of("sleep", "rest"), closeness={made_for.key: 0.9})
    window = next(window for window in timeline.windows if window.role == Role.ARRIVAL)
    assert window.wordings[0] == made_for.text
    assert window.opening.draft in [w.text for w in arrival.wordings if not w.situation]


def test_a_needed_passage_that_breaks_its_own_goals_cautions_is_named():
    goal = LIBRARY.goals["panic-attack"]
    welcome = goal.passages[0].model_copy(update={"wordings": (Wording(text="Close your eyes."),)})
    goal = goal.model_copy(update={"passages": (welcome, *goal.passages[1:])})
    with pytest.raises(NoWording, match=welcome.id):
        laid_out(Shape(goal, LIBRARY.techniques["focus-out"], 5))


def test_every_sentence_laid_out_passes_the_checks_for_its_goal_and_technique(sessions):
    said = {
        (sentence, shape.technique.id, cautions_for(shape.goal, shape.technique))
        for shape, timeline in sessions
        for sentence in script(timeline)
    }
    for sentence in {sentence for sentence, _, _ in said}:
        assert [*check_script(sentence), *check_speech(sentence)] == []
    for sentence, technique, cautions in sorted(said, key=lambda each: each[0]):
        assert heeds(sentence, cautions), sentence
        assert not any(check_technique(sentence, LIBRARY.techniques[technique])), sentence


def test_two_sessions_in_a_row_share_under_half_their_sentences(sittings):
    for shape, timeline, closeness, sits in sittings:
        if not shape.goal.outward:
            assert shared_with_next(shape, timeline, closeness, sits) < 0.5


@pytest.mark.parametrize("technique", [t.id for t in LIBRARY.techniques.values() if t.listed])
def test_even_the_wordiest_sessions_stay_fresh(technique):
    for goal, sits in product(("positivity", "sleep"), (0, 5)):
        shape = shape_of(goal, technique, 60, Guidance.FULL)
        assert not shape.goal.allows(shape.technique) or shared(shape, sits) < 0.5


@pytest.mark.parametrize("pair", [p for p in PAIRS if p[0].outward], ids=lambda pair: pair[0].id)
def test_an_outward_session_stays_fresh_until_its_cues_run_out(pair):
    for minutes in (3, 5, 10, 15, FRESH_OUTWARD_MINUTES[pair[1].id]):
        assert shared(Shape(*pair, minutes, Guidance.FULL), sits=0) < 0.5


def test_words_a_minute_hold_at_every_pace_and_with_experience():
    rounds = zip(PAIRS, cycle(product(Guidance, Pace, (3, 5, 100))))
    for pair, (guidance, pace, sits) in rounds:
        if not (shape := Shape(*pair, 10, guidance, pace)).goal.outward:
            said = script(laid_out(shape, sits=sits, closeness=close_note(shape)))
            rate = count_words(" ".join(said)) / 10
            assert rate == pytest.approx(WORDS_A_MINUTE[guidance], rel=0.2)


@pytest.mark.parametrize("technique", [t.id for t in LIBRARY.techniques.values() if t.listed])
def test_instruction_thins_with_experience(technique):
    shape = shape_of("be-more-present", technique, 10, Guidance.FULL)
    timelines = [laid_out(shape, sits=sits) for sits in (0, 3, 5)]
    taught = [sum(window.role == Role.TEACH for window in each.windows) for each in timelines]
    first, _, last = (count_words(" ".join(script(each))) for each in timelines)
    assert taught == [3, 2, 0]
    assert last < first


def test_someone_in_a_panic_is_taught_in_full_however_often_they_have_sat():
    shape = shape_of("panic-attack", "focus-out")
    assert laid_out(shape, sits=50) == laid_out(shape)


def test_silences_of_about_a_minute_are_pooled_so_that_few_need_announcing():
    windows = talking(laid_out(shape_of("sleep", "rest", 20)))
    assert 1 <= sum(bool(window.notice) for window in windows) <= len(windows) / 4


@pytest.mark.parametrize("pace", Pace)
def test_a_course_day_gives_its_lesson_then_the_teaching_and_time_to_practise(pace):
    for day in DAYS:
        shape = Shape(day.goal, day.technique, day.minutes, day.guidance, pace, lesson=day.lesson)
        timeline = laid_out(shape)
        roles = [window.role for window in talking(timeline)]
        assert_whole(shape, timeline)
        assert roles[2:5] == [Role.ARRIVAL, Role.LESSON, Role.TEACH]
        assert {Role.CUE, Role.APPLY} <= set(roles)
