"""Events that pass, and for how many days it is worth knowing of one."""

import re

from meditation.checks.finding import phrases

EVENT = (
    r"(?:exams?|tests?|finals|mocks|viva|interviews?|presentations?|speech|talk|toast|pitch"
    r"|meetings?"
    r"|deadlines?|reviews?|appraisal|audit|inspection|auditions?|gig|concert|recital|performance"
    r"|show"
    r"|wedding|party|birthday|anniversary|funeral|date|reunion|graduation|conference|launch|demo"
    r"|match"
    r"|race|(?:half )?marathon|competition|tournament|game|flight|trip|holiday|vacation|retreat"
    r"|move"
    r"|appointment|surgery|operation|scan|results|hearing|trial|essay|assignment|thesis"
    r"|dissertation"
    r"|report|project|assessment|visit|defen[cs]e|dentist|first day|check ?up|dinner|exhibition)"
)
WEEKDAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|tues|weds|thurs|fri"
MONTH = (
    r"january|february|march|april|may|june|july|august|september|october|november|december"
    r"|spring|summer|autumn|winter|christmas|easter"
)
COUNTS = {
    "a": 1, "an": 1, "one": 1, "two": 2, "a couple of": 2, "three": 3, "a few": 4, "four": 4,
    "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
}  # fmt: skip
DAYS = {"min": 0, "minute": 0, "hour": 0, "day": 1, "week": 7, "fortnight": 14, "month": 31}
IN_A_WHILE = phrases(rf"in (?:about |just )?(\d{{1,2}}|{'|'.join(COUNTS)}) ({'|'.join(DAYS)})s?")
# Nothing here knows the date, so each is the longest that the words can mean.
AHEAD = (
    (phrases(r"next year"), 365),
    (phrases(rf"(?:in|this|next|at|until) (?:the )?(?:{MONTH})|next (?:term|semester)"), 180),
    (phrases(r"next month"), 60),
    (phrases(r"this month|end of the month|on the \d+(?:st|nd|rd|th)"), 31),
    (
        phrases(rf"next (?:week|weekend|{WEEKDAY})|coming up|upcoming|soon|waiting (?:for|on|to)"),
        14,
    ),
    (phrases(rf"(?<!last )(?<!every )(?:{WEEKDAY})|this week(?:end)?|(?:at|on) the weekend"), 7),
    (phrases(r"day after tomorrow"), 3),
    (phrases(r"tomorrow"), 2),
    (
        phrases(
            r"today|tonight|later|this (?:morning|afternoon|evening)"
            r"|(?<!awake )(?<!up )at \d{1,2}(?: ?[ap]m)?"
        ),
        1,
    ),
)
HAPPENS = phrases(
    EVENT,
    r"(?:moving|flying|travell?ing|visiting|presenting|performing|hosting|starting|leaving|seeing)",
    r"(?:going|off|driving) (?:to|away|on|back)(?! (?:bed|sleep|be|try)\b)|getting married|due",
    r"(?:is|are) (?:coming|arriving|staying|away)|(?:starts?|begins?|arrives?|fly|leaves?|moves?)",
)
# With a day still to come, any doing will serve: "we exchange contracts next week".
PLANS = phrases(
    rf"(?:i|we|my|our|\w+ing) .{{3,80}}(?:tomorrow|next \w+|this weekend|on (?:{WEEKDAY}))",
    r"(?:i|we) .{3,80}in \w+ (?:days|weeks)|(?:i|we) have (?:got )?an? .{3,60}(?:this afternoon"
    r"|tonight)",
)
A_MOOD = phrases(
    r"feel\w*|(?:about|for|until|of|than|dreading) (?:tomorrow|next)|try|sleep|speak soon"
)
OVER = phrases(r"was|were|had|went|did|yesterday|ago|last \w+|finished|passed|failed|died|since")
REPEATS = phrases(r"every|each|usually|always|often|most|daily|weekly|\w+days(?<!holidays)")
PUT_OFF = re.compile(r"\b(?:moved|postponed|rescheduled|pushed|brought forward|changed)\b")


def days_ahead(said: str) -> int | None:
    """For plain text that tells of something still to come."""
    planned = PLANS.search(said) and not A_MOOD.search(said)
    if not (planned or HAPPENS.search(said)) or REPEATS.search(said):
        return None
    if OVER.search(said) and not PUT_OFF.search(said):
        return None
    if found := IN_A_WHILE.search(said):
        return (COUNTS.get(found[1]) or int(found[1])) * DAYS[found[2]] + 1
    return next((days for pattern, days in AHEAD if pattern.search(said)), None)
