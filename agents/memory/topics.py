"""Name what is on a user's mind, in a few of their own words."""

import re

from agents.memory.occasions import EVENT
from agents.memory.people import SOMEONE
from agents.memory.statements import is_markup
from agents.memory.typed import PROFANITY, QUOTES
from meditation.text import sentences

# Only listed words are ever said back, apart from a name, so no insult or order can be.
KIND = (
    r"(?:(?:big|huge|new|old|little|older|younger|best|first|final|job|work|team|driving|maths?"
    r"|history|law"
    r"|chemistry|physics|biology|english|french|board|client|sales|school|family|birthday|dinner"
    r"|house"
    r"|exam|test|dentist|performance|business|piano|lower|upper|left|right|teenage|elderly|school"
    r"|night|long) ){0,2}"
)
QUARREL = r"(?:argument|row|fight|conversation|chat|call|disagreement|decision|promotion|mistake)"
MATTER = (
    r"(?:job|workload|career|business|studies|course|degree|phd|inbox|emails|commute|shifts?|rent"
    r"|bills"
    r"|mortgage|finances|future|relationship|marriage|pregnancy|health|sleep|house|flat|news|book"
    r"|novel)"
)
ACHING = r"(?:back|neck|shoulders?|knees?|headache|migraine)"
AREA = r"(?:work|school|uni|university|college|money|sleep|revision|homework|parenting)"
OWNER = rf"(?P<owner>(?:my|our) {KIND}(?:{SOMEONE}'s )?|(?:the|an?|this|that) |)"
COMPANY = (
    rf"(?P<company> with (?:(?:my|our) {KIND}{SOMEONE}|(?-i:(?!I\b)[A-Z][a-z]{{1,15}}))\b(?!'))?"
)
# The best first.
TOPICS = [
    re.compile(rf"\b{pattern}\b(?!')", re.IGNORECASE)
    for pattern in (
        rf"(?<!her )(?<!his )(?<!their ){OWNER}(?P<thing>{KIND}(?:{EVENT} )?(?:{EVENT}"
        rf"|{QUARREL}))\b{COMPANY}",
        rf"(?P<owner>(?:my|our|the) )(?P<thing>{KIND}(?:{SOMEONE}|{MATTER}))",
        r"(?P<owner>an? |)(?P<thing>new (?:job|house|flat|city|baby|puppy))",
        r"(?:^|(?<=about )|(?<=at )|(?<=with )|(?<=of )|(?<=from )|(?<=and )|(?<=, )|(?<=much )"
        rf"|(?<=by ))(?P<owner>)(?P<thing>{AREA})",
        rf"(?<!behind )(?<!off )(?P<owner>my )(?P<thing>{KIND}{ACHING})",
    )
]
# These are verbs as often as not, unless "my", "the" or "a" comes first.
NEEDS_AN_OWNER = re.compile(
    r"results|tests?|talk|toast|pitch|reviews?|show|date|match|race|game|trip|move|scan|hearing"
    r"|report|visit"
    r"|project|row|fight|chat|call|launch|dinner|retreat|performance|mistake"
)
WORRY = re.compile(r"(?:about|over|dreading|because of|on my mind is) $", re.IGNORECASE)
DISMISSED = re.compile(r"\b(?:no|not|isn'?t|nothing to do with)(?: about)? $", re.IGNORECASE)
SLEEPLESS = re.compile(
    r"\b(?:can'?t|cannot|couldn'?t|trouble|not) (?:get to )?sleep", re.IGNORECASE
)


def topic_of(text: str) -> str | None:
    """A noun phrase in the second person: "your exam", "the interview with Dana", "work"."""
    ranked: list[tuple[bool, int, int, str]] = []
    for sentence in sentences(" ".join(text.translate(QUOTES).split())):
        if is_markup(sentence):
            continue
        for rank, pattern in enumerate(TOPICS):
            for found in pattern.finditer(sentence):
                before = sentence[max(found.start() - 24, 0) : found.start()]
                if not DISMISSED.search(before) and (topic := _phrase(found)):
                    ranked.append((not WORRY.search(before), rank, len(ranked), topic))
    if ranked:
        return min(ranked)[-1]
    return "sleep" if SLEEPLESS.search(text.translate(QUOTES)) else None


def _phrase(found: re.Match[str]) -> str | None:
    owner, thing = found["owner"].lower(), found["thing"].lower()
    company = re.sub(r"(?i)\b(?:my|our)\b", "your", found.groupdict().get("company") or "")
    if (owner in ("", "that ", "this ") and NEEDS_AN_OWNER.fullmatch(thing)) and not company:
        return None
    if PROFANITY.search(company.lower()):
        company = ""
    if re.fullmatch(AREA, thing) and not owner:
        return thing
    if owner.startswith(("my ", "our ")):
        return f"your {owner.split(' ', 1)[1]}{thing}{company}"
    return f"the {thing}{company}"
