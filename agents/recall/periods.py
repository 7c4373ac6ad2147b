"""The stretch of days that a query names, such as "last week" or "in May 2023"."""

import re
from calendar import monthrange
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

MONTHS = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
)  # fmt: skip
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
COUNTS |= {"a couple of": 2, "a few": 3}
UNIT_DAYS = {"day": 1, "week": 7, "month": 30, "year": 365}

ORDINAL = r"(?:st|nd|rd|th)?"
CALENDAR = re.compile(
    rf"""(?P<lead>\b(?:in|during|of|last|since|early|late|mid)[ -])?
        (?:\b(?P<before>[0-9]{{1,2}}){ORDINAL}\ (?:of\ )?)?
        \b(?P<month>{"|".join(MONTHS)})\b
        (?:\ (?P<after>[0-9]{{1,2}}){ORDINAL}\b)?
        (?:,?\ ?(?:of\ )?(?P<year>(?:19|20)[0-9]{{2}})\b)?""",
    re.VERBOSE,
)
ISO = re.compile(r"\b(?:19|20)[0-9]{2}-[0-9]{2}-[0-9]{2}\b")
YEAR = re.compile(r"\b(?:in|during|of|summer|winter|spring|autumn|fall) ((?:19|20)[0-9]{2})\b")
AGO = re.compile(rf"\b([0-9]{{1,2}}|{'|'.join(COUNTS)}) ({'|'.join(UNIT_DAYS)})s? ago\b")
LAST = re.compile(rf"\b(?:last (weekend|week|month|year)|(?:last|on) ({'|'.join(WEEKDAYS)}))\b")
YESTERDAY = re.compile(r"\b(?:yesterday|last night)\b")

TELLS_TIME = re.compile(
    r"\b(?:yesterday|today|tonight|tomorrow|last|next|ago|since|recently|weekend"
    rf"|(?:day|week|month|year)s|week|month|year|{'|'.join(WEEKDAYS)})\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Period:
    first: date
    last: date


def period_in(query: str, today: date) -> Period | None:
    """A date with no year is the latest that has come.

    "Today" and "this week" name no period: people say them of the present, not to look back.
    """
    text = " ".join(query.lower().split())
    # A day that does not exist, or one beyond the calendar's ends.
    with suppress(ValueError, OverflowError):
        return _by_calendar(text, today) or _counting_back(text, today)
    return None


def _by_calendar(text: str, today: date) -> Period | None:
    if found := ISO.search(text):
        return Period(date.fromisoformat(found[0]), date.fromisoformat(found[0]))
    for found in CALENDAR.finditer(text):
        day = int(found["before"] or found["after"] or 0)
        # Alone, "may" and "march" are verbs, and April and June are people.
        if day or found["year"] or found["lead"]:
            month = MONTHS.index(found["month"]) + 1
            year = int(found["year"] or today.year - ((month, day) > (today.month, today.day)))
            last = day or monthrange(year, month)[1]
            return Period(date(year, month, day or 1), date(year, month, last))
    if found := YEAR.search(text):
        return _year(int(found[1]))
    return None


def _counting_back(text: str, today: date) -> Period | None:
    def back(furthest: int, nearest: int) -> Period:
        return Period(today - timedelta(furthest), today - timedelta(nearest))

    if YESTERDAY.search(text):
        return back(1, 1)
    if found := AGO.search(text):
        unit = UNIT_DAYS[found[2]]
        days = (COUNTS.get(found[1]) or int(found[1])) * unit
        return back(days + unit // 2, days - unit // 2)
    if not (found := LAST.search(text)):
        return None
    weekday = today.weekday()
    match found[1]:
        case "week":
            return back(weekday + 7, weekday + 1)
        case "weekend":
            return back(weekday + 2, weekday + 1)
        case "month":
            end = today - timedelta(today.day)
            return Period(end.replace(day=1), end)
        case "year":
            return _year(today.year - 1)
    days = (weekday - WEEKDAYS.index(found[2])) % 7 or 7
    return back(days, days)


def _year(year: int) -> Period:
    return Period(date(year, 1, 1), date(year, 12, 31))
