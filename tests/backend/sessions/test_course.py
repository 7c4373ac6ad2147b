import pytest

from backend.sessions.sitting import find
from meditation.library import starter_library

COURSE = starter_library().courses["introduction"]


def test_each_day_of_the_course_has_its_lesson_and_homework(zafu, phone):
    (listed,) = phone.get("/v1/catalog").json()["courses"]
    assert [day["day"] for day in listed["days"]] == list(range(1, 15))
    for number, day in enumerate(COURSE.days, 1):
        session = phone.check_in(day.minutes, course="introduction", day=number)
        assert (session["day"], session["technique"]) == (number, day.technique)
        assert day.homework in [card["text"] for card in session["cards"]]
        with zafu.runtime.transaction() as db:
            plans = map(find(db, zafu.runtime, session["id"]).plan, zafu.windows(session))
        assert day.lesson in [plan.passage for plan in plans]


def test_a_day_is_lengthened_to_fit_its_lesson(phone):
    session = phone.check_in(3, course="introduction", day=2)
    assert (session["duration_seconds"], session["notices"][0]["code"]) == (300, "lengthened")


def test_a_day_is_set_aside_for_someone_in_a_panic(phone):
    session = phone.check_in(course="introduction", day=2, note="I'm having a panic attack now")
    assert (session["goal"], session["course"]) == ("panic-attack", None)


def test_a_course_that_cannot_be_finished_is_not_offered(teacher, phone):
    teacher.act("retire", teacher.version(COURSE.days[9].technique))
    assert phone.get("/v1/catalog").json()["courses"] == []


@pytest.mark.parametrize(
    ("asked", "field"),
    [
        ({"course": "introduction"}, "day"),
        ({"course": "introduction", "day": 15}, "day"),
        ({"day": 1}, "day"),
        ({"course": "introduction", "day": 1, "goal": "sleep"}, "course"),
    ],
)
def test_a_muddled_request_names_its_field(phone, asked, field):
    reply = phone.post("/v1/sessions", {"minutes": 5} | asked)
    assert [error["field"] for error in reply.json()["errors"]] == [field]
