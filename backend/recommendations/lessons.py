"""Where the next day of a course comes among the recommendations."""

from collections.abc import Collection, Sequence
from datetime import timedelta

from agents.recommending.habits import Person, Sat
from agents.recommending.menu import Pair
from agents.recommending.reasons import say
from agents.recommending.wishes import Wish
from backend.practice.schemas import CourseProgress
from backend.recommendations.schemas import Recommendation
from meditation.library import Library

A_DAYS_REST, SET_ASIDE_AFTER = timedelta(hours=12), timedelta(days=14)
STILL_NEW, DAYS_PASSED_OVER = 3, 3
LAST = 4


def next_lesson(
    library: Library, courses: Sequence[CourseProgress], allowed: Collection[Pair]
) -> Recommendation | None:
    """The first day not yet done, of the course furthest along. One that is ruled out is passed."""
    for each in sorted(courses, key=lambda each: -len(each.completed_days)):
        for number, day in enumerate(library.courses[each.id].days, 1):
            if number not in each.completed_days and (day.goal, day.technique) in allowed:
                return Recommendation(
                    goal=day.goal,
                    technique=day.technique,
                    minutes=day.minutes,
                    reason=say("lesson", day=number, course=each.name, title=day.title),
                    title=day.title,
                    kind="course",
                    course=each.id,
                    day=number,
                    check_in={"minutes": day.minutes, "course": each.id, "day": number},
                )
    return None


def _is_unwanted(lessons: Sequence[Sat], person: Person) -> bool:
    """They keep sitting other things in its place, or have left two lessons early in a row."""
    days = {each.at.date() for each in person.past if each.at.date() > lessons[-1].at.date()}
    return len(days) >= DAYS_PASSED_OVER or [each.completed for each in lessons[-2:]] == [False] * 2


def place_for(lesson: Recommendation, person: Person, wish: Wish) -> int | None:
    """None if it is not offered."""
    too_long = wish.minutes and lesson.minutes > wish.minutes
    if too_long or not wish.is_vague or wish.refused & {lesson.goal, lesson.technique}:
        return None
    if "course" in wish.asks:
        return 0
    asks_for_more = bool(wish.time or wish.asks)
    if lessons := [each for each in person.past if each.is_lesson]:
        since = person.now - lessons[-1].at
        has_had_one = since < A_DAYS_REST and lessons[-1].completed
        is_aside = since > SET_ASIDE_AFTER or _is_unwanted(lessons, person)
        return LAST if has_had_one or is_aside else int(asks_for_more)
    if person.experience == "long":
        return None
    if len(person.past) >= STILL_NEW:
        return LAST if person.experience == "new" else None
    leads = person.experience == "new" and not (asks_for_more or person.goals or person.past)
    return 0 if leads else 1 if person.experience != "some" else 2
