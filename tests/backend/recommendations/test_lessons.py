from datetime import datetime, timedelta

import pytest

from agents.recommending.habits import Person, Sat
from agents.recommending.wishes import Wish
from backend.practice.schemas import CourseProgress
from backend.recommendations.lessons import LAST, next_lesson, place_for
from meditation.library import starter_library

NOW = datetime(2027, 3, 10, 9)


def sat(days_ago, **how):
    return Sat("sleep", "rest", 10, NOW - timedelta(days_ago), **{"completed": True} | how)


LEFT_EARLY = {"is_lesson": True, "completed": False}


@pytest.mark.parametrize(
    ("past", "place"),
    [
        ([sat(5, is_lesson=True), sat(2), sat(1), sat(1)], 0),
        ([sat(5, is_lesson=True), sat(3), sat(2), sat(1)], LAST),
        ([sat(2, is_lesson=True), sat(1, **LEFT_EARLY)], 0),
        ([sat(2, **LEFT_EARLY), sat(1, **LEFT_EARLY)], LAST),
    ],
)
def test_a_lesson_stops_leading_once_it_is_passed_over_or_left_early(past, place):
    begun = CourseProgress.model_construct(id="introduction", name="", completed_days=[1])
    day = starter_library().courses["introduction"].days[1]
    lesson = next_lesson(starter_library(), [begun], {(day.goal, day.technique)})
    assert place_for(lesson, Person(NOW, past=past), Wish()) == place
