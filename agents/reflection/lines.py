"""The library's lines, and a user's own words turned to face them."""

import re
from collections.abc import Collection, Sequence
from datetime import datetime
from functools import cache

import templates
from agents.memory.harsh import SOFTENER, is_hard_on_themselves
from agents.memory.speaking import in_second_person
from agents.memory.statements import is_markup, is_question
from agents.memory.topics import topic_of
from agents.memory.typed import plain
from meditation.checks.finding import phrases
from meditation.checks.pairings import check_pairings
from meditation.checks.practice import Caution, heeds
from meditation.checks.safety import check_safety
from meditation.library import read_yaml
from meditation.text import sentences, words

FEWEST_ECHOED, MOST_ECHOED = 3, 18
FEELING = (
    r"anxious|nervous|worried|scared|afraid|stressed|overwhelmed|tense|tired|exhausted|drained|sad"
    r"|low|down|upset|angry|annoyed|frustrated|furious|irritable|lonely|restless|bored|stuck|busy"
    r"|calm|happy|excited|proud|grateful|relieved|fine|okay|ok|good|great|well|awake|new|unsure"
    r"|behind|late|worn|wound|fed|burnt|burned|homesick|jittery|sore|flat|numb|confused|due|able"
)
# Said back, these would sound like agreement.
A_VERDICT = phrases(
    r"nobody|no one|everyone|everybody|never|always|nothing|everything|hates?|should|pointless",
    r"(?:will|going to|gonna) (?:\w+ )?(?:fail|lose|mess|die|ruin|get fired|leave)",
    r"(?:he|she|they|my \w+) (?:is|are) (?:such |so )?an?|idiot|stupid|useless|crazy",
    rf"i am(?! {SOFTENER}(?:{FEELING}|\w+ing|in|at|on|off|about|back|home)\b)",
)
HEDGE = re.compile(
    r"^(?:(?:maybe|just|probably|um+|well),? )+|,? (?:i (?:guess|suppose|think)|please)\W*$", re.I
)
APOLOGY = re.compile(r"^(?:(?:oh|sorry|no|actually),? )+(?:i meant?,? )?", re.I)
A_PHRASE = re.compile(r"(?:to|an?|some|more|less|five|ten) (?!.*\b(?:is|are|was|would|will)\b)")
ABSTRACT = ("ce", "ness", "ity", "ion", "calm", "rest", "sleep", "focus", "quiet", "energy", "ease")


@cache
def _library() -> dict[str, list[str]]:
    return read_yaml(templates.FOLDER / "reflection.yaml", dict[str, list[str]])


def line(name: str, said: Sequence[str] = (), /, **values: object) -> list[str]:
    """Its sentences. Of several wordings, the one that `said` has least of."""
    so_far = " ".join(said)
    wording = min(_library()[name], key=lambda each: so_far.count(each.partition("{")[0] or each))
    return [each.format(**values) for each in sentences(wording)]


def may_say(text: str, cautions: Collection[Caution]) -> bool:
    faults = (
        found for each in sentences(text) for found in (*check_safety(each), *check_pairings(each))
    )
    return heeds(text, cautions) and not any(faults)


def clause_of(text: str, cautions: Collection[Caution]) -> str | None:
    """One of their sentences in the second person: if it can be, the one that has the topic."""
    topic = topic_of(text)
    for sentence in sorted(sentences(text), key=lambda each: topic_of(each) != topic):
        said = plain(sentence)
        if is_question(sentence) or is_hard_on_themselves(sentence) or A_VERDICT.search(said):
            continue
        clause = in_second_person(APOLOGY.sub("", sentence))
        fits = clause and FEWEST_ECHOED <= len(words(clause)) <= MOST_ECHOED
        if clause and fits and may_say(f"You said that {clause}.", cautions):
            return clause
    return None


def as_a_wish(answer: str) -> str:
    """An answer to "what would you like?" as a whole sentence, if it is only a phrase."""
    phrase = HEDGE.sub("", answer).strip(" .!,")
    said = plain(phrase)
    is_phrase = A_PHRASE.match(said) or (len(words(said)) == 1 and said.endswith(ABSTRACT))
    return f"I would like {phrase[0].lower()}{phrase[1:]}." if is_phrase else answer


def topic_in(text: str, cautions: Collection[Caution]) -> str | None:
    topic = topic_of(text)
    return topic if topic and may_say(f"You mentioned {topic}.", cautions) else None


def said_before(text: str, when: str | None, cautions: Collection[Caution]) -> list[str]:
    """With no `when`, it follows another from the same day. Nothing, if it breaks a limit."""
    if not heeds(text, cautions):
        return []
    clause = in_second_person(text)
    if clause and may_say(clause, cautions) and not is_hard_on_themselves(text):
        return line("said_before" if when else "said_too", when=when, clause=clause)
    return (
        []
        if is_markup(text)
        else line("wrote_before" if when else "wrote_too", when=when, text=text)
    )


def when(at: datetime, now: datetime) -> str:
    """To open a sentence with."""
    then = at.astimezone(now.tzinfo)
    days = (now.date() - then.date()).days
    if days < 2:
        return "Yesterday" if days == 1 else "Earlier today"
    year = f" {then.year}" if days > 300 else ""
    return f"On {then:%A}" if days < 7 else f"On {then.day} {then:%B}{year}"
