"""Cut a text into clauses of tagged phrases: subjects, stances, and the words that join them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum

from agents.memory import stances, subjects
from agents.memory.typed import plain
from meditation.limits import Limit

LONGEST_CLAUSE = 40


class Tag(Enum):
    """Most are named for their word list in `subjects` or `stances`."""

    PRACTICE, MENTION, OPEN_EYES, INABILITY = range(4)
    ATTEND, REFUSE, NO, BANNED, LEAVE, OUT = range(10, 16)
    HARM, BAD, ACHE, HARD, DISTRACTED, GOOD, WANT, FADES = range(20, 28)
    CAUSE, UNABLE, NOT, ME, OTHER, IT, OR, FILLER, WORD = range(30, 39)
    STOP, COMMA, BUT, BECAUSE, WHEN, ALWAYS, UNLESS = range(40, 47)


JOINTS = {Tag.STOP, Tag.COMMA, Tag.BUT, Tag.BECAUSE, Tag.WHEN, Tag.ALWAYS, Tag.UNLESS}
SUBJECTS = {Tag.PRACTICE, Tag.MENTION, Tag.OPEN_EYES}
VERDICTS = {Tag.HARM, Tag.BAD, Tag.GOOD, Tag.BANNED}
# The longest phrase wins, and of two as long, the first here.
VOCABULARY: list[tuple[Tag, tuple[Limit, ...], tuple[str, ...]]] = [
    (Tag.WORD, (), subjects.IDIOMS),
    *((Tag.INABILITY, limits, words) for limits, words in subjects.INABILITIES.items()),
    *((Tag.PRACTICE, (limit,), words) for limit, words in subjects.PRACTICES.items()),
    (Tag.OPEN_EYES, ("closed-eyes",), (subjects.OPEN_EYES,)),
    *((Tag.MENTION, (limit,), (words,)) for limit, words in subjects.MENTIONS.items()),
    *((Tag.MENTION, (limit,), (words,)) for limit, words in subjects.HISTORIES.items()),
    (Tag.WORD, (), stances.ASIDES),
    *(
        (Tag[name], (), getattr(stances, name))
        for name in (  # noqa: SIM905
            "BANNED REFUSE HARM NO UNABLE NOT ATTEND GOOD FADES BAD ACHE HARD DISTRACTED WANT "
            "CAUSE LEAVE OUT OTHER IT ALWAYS WHEN FILLER"
        ).split()
    ),
    (Tag.ME, (), ("i|me|myself",)),
    (Tag.OR, (), ("or|nor",)),
    (Tag.STOP, (), (r"[.!?]",)),
    (Tag.COMMA, (), (r"[,;:]|and|so|then|plus",)),
    (Tag.BUT, (), ("but|though|although|however|whereas|yet|until",)),
    (Tag.UNLESS, (), ("unless|only if|only when|as long as",)),
    (Tag.BECAUSE, (), ("because|since|cause(?= i| it)|as(?= i | it | they )",)),
]
PATTERNS = [
    (tag, limits, re.compile(rf"(?:{'|'.join(words)})(?![\w'])"))
    for tag, limits, words in VOCABULARY
]
MARKS = [each for each in PATTERNS if each[0] in (Tag.STOP, Tag.COMMA)]
WORD = re.compile(r"\S+")
ME = re.compile(r"\b(?:i|me|my|myself)\b")
# With no stops typed, these are all that shows where a clause begins.
OPENER = re.compile(r"i|(?:can|could) (?:we|you)|let us")
GOES_ON = re.compile(
    r"\b(?:like|that|think|feel|if|which|what|how|why|do|should|can|\w*thing|way|am)$"
)
ITS_VERB = re.compile(r" (?:is|was|are|just|really|always|only|feels?|felt|\w+s me|ma[kd]es?)\b")


@dataclass(frozen=True)
class Phrase:
    tag: Tag
    text: str
    limits: tuple[Limit, ...] = ()


@dataclass
class Clause:
    joint: Tag
    """What joins it to the clause before."""
    sentence: int
    leads: bool
    """Whether it comes ahead of the clause that it depends on."""
    phrases: list[Phrase] = field(default_factory=list)
    asked: bool = False

    @property
    def text(self) -> str:
        return " ".join(phrase.text for phrase in self.phrases)

    def has(self, *tags: Tag) -> bool:
        return any(phrase.tag in tags for phrase in self.phrases)

    @property
    def about_another(self) -> bool:
        for at, phrase in enumerate(self.phrases):
            if phrase.tag is Tag.OTHER:
                rest = (each.text for each in self.phrases[at + 1 :] if each.tag is not Tag.OTHER)
                return not any(map(ME.search, rest)) and not self._mine_before(at)
        return False

    def _mine_before(self, at: int) -> bool:
        return any(
            each.tag is Tag.REFUSE or (each.tag in VERDICTS | {Tag.CAUSE} and ME.search(self.text))
            for each in self.phrases[:at]
        )


def _phrases(text: str) -> Iterator[tuple[Phrase, int]]:
    at = 0
    while word := WORD.search(text, at):
        tag, at = Tag.WORD, word.start()
        limits: tuple[Limit, ...] = ()
        for each, named, pattern in PATTERNS if word[0][0].isalnum() else MARKS:
            if (found := pattern.match(text, word.start())) and found.end() > at:
                tag, limits, at = each, named, found.end()
        at = max(at, word.end())
        yield Phrase(tag, text[word.start() : at], limits), at


def _runs_on(clause: Clause, phrase: Phrase, following: str) -> bool:
    if not clause.phrases or GOES_ON.search(clause.phrases[-1].text[-12:]):
        return len(clause.phrases) >= LONGEST_CLAUSE
    if phrase.tag is Tag.IT:
        governed = clause.phrases[-1].tag in (Tag.ATTEND, Tag.FILLER)
        return not governed and bool(ITS_VERB.match(following))
    if phrase.tag in (Tag.PRACTICE, Tag.ATTEND, Tag.NO, Tag.REFUSE, Tag.OPEN_EYES):
        judged = clause.phrases[-1].tag in VERDICTS and clause.has(*SUBJECTS)
        if judged and not phrase.text.startswith(("without", "instead", "rather")):
            return True
    return bool(OPENER.fullmatch(phrase.text)) or len(clause.phrases) >= LONGEST_CLAUSE


def clauses(text: str) -> list[Clause]:
    text = plain(text)
    found = [Clause(Tag.STOP, 0, leads=True)]
    for phrase, end in _phrases(text):
        last = found[-1]
        if phrase.tag not in JOINTS:
            if _runs_on(last, phrase, text[end : end + 24]):
                found.append(Clause(Tag.COMMA, last.sentence, leads=False))
            found[-1].phrases.append(phrase)
        elif last.phrases:
            last.asked = phrase.text == "?"
            stops = phrase.tag is Tag.STOP
            found.append(Clause(phrase.tag, last.sentence + stops, leads=stops))
        elif phrase.tag is not Tag.COMMA and (last.joint, phrase.tag) != (Tag.BUT, Tag.BECAUSE):
            last.joint, last.leads = phrase.tag, True
    return [clause for clause in found if clause.phrases]
