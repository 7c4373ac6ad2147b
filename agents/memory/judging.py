"""What one clause says, by itself, of the things that a listener may rule out."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from agents.memory.tagging import ME, SUBJECTS, Clause, Phrase, Tag
from meditation.limits import Limit

PRACTICES = frozenset({"breath", "closed-eyes", "imagery"})
DENIAL_REACH = 7
OF_THE_PRACTICE = re.compile(
    r"stuff|part|bit|section|focus\w*|scan|awareness|cues?|exercises?|related|talk|work"
    r"|references?|relaxation|meditations?|sensations?"
)
OF_AN_ILLNESS = re.compile(r"surgery|operation|appointment|results|test|replacement|injury")
FRIGHTENS = re.compile(r"trigger|freak|creep|sets? me off|sensitive")
EASES = re.compile(r"better|eas(?:es|ed|ier)|settle[sd]|calm(?:s|ed)|reduce[sd]")
PURPOSES = frozenset({"for", "before", "against"})
HEARTBEAT = ("heartbeat", "heart beat", "pulse")
ENDS_IN_A_NO = re.compile(r" (?:(?:is|are|does|do) not|no|not so much|never|no bueno)(?: please)?$")
PREDICATE = re.compile(
    r"\b(?:is|are|was|were|has|have|does|did|went|goes|feels?|felt|me|\w+s my)\b"
)
LINKING = frozenset({"is", "was", "am", "have"})
REPORTING = frozenset({"did", "have", "was", "why", "had", "am"})
NOT_A_CHOICE = re.compile(
    r"\b(?:lay|lie|lying|awake|all night|should|do you|try\w*|or not|your eyes open for)\b"
)
A_CHOICE = re.compile(
    r"\b(?:keep|keeping|leave|stay|remain|must|only|please|rather|have to|always)\b"
)


class Stance(Enum):
    AGAINST, FOR, NONE = auto(), auto(), auto()


def stance(clause: Clause, *, aches: bool = True) -> Stance:
    """A good word excuses the bad ones after it: "helps my anxiety". A denial flips the next."""
    found, denied_until, caused = Stance.NONE, -1, False
    for at, phrase in enumerate(clause.phrases):
        tag, denied = phrase.tag, at <= denied_until
        if phrase.text == "without" and clause.has(Tag.UNABLE):
            found, denied_until = Stance.NONE, -1
        elif phrase.text == "stop" and found is Stance.NONE and not caused:
            denied_until = at + 1 if _is_doing(clause.phrases[at + 1 : at + 2]) else denied_until
        elif tag in (Tag.NOT, Tag.UNABLE, Tag.NO):
            denied_until = at + (2 if tag is Tag.NO else DENIAL_REACH)
        elif phrase.text in ("is", "are", "was") and clause.phrases[at - 1].tag in SUBJECTS:
            # The good word only described it: "even gentle breathing is terrifying".
            found = Stance.NONE if clause.has(Tag.BAD) else found
        elif tag is Tag.CAUSE:
            caused = True
        elif tag in (Tag.GOOD, Tag.FADES):
            if denied and found is not Stance.FOR:
                return Stance.AGAINST
            found, caused = Stance.FOR, False
        elif tag is Tag.WANT and not denied:
            found = Stance.FOR
        elif tag in (Tag.HARM, Tag.BANNED, Tag.BAD) or (tag is Tag.ACHE and (aches or caused)):
            excused = found is Stance.FOR and not caused and tag in (Tag.BAD, Tag.ACHE)
            excused |= tag is Tag.BAD and at > 0 and clause.phrases[at - 1].text in PURPOSES
            if not (denied or excused or _fades(clause.phrases[at + 1 : at + 4])):
                return Stance.AGAINST
            found = Stance.FOR
    if found is Stance.NONE and not clause.has(Tag.DISTRACTED):
        # Whatever it does to them, they have no good word for it.
        unnamed = caused and denied_until < 0 and ME.search(clause.text)
        if unnamed or ENDS_IN_A_NO.search(clause.text):
            return Stance.AGAINST
    return found


def _is_doing(following: Sequence[Phrase]) -> bool:
    """As in "my thoughts stop racing"."""
    return any(each.tag is Tag.BAD and each.text.endswith("ing") for each in following)


def _fades(following: Sequence[Phrase]) -> bool:
    for phrase in following:
        if phrase.tag is Tag.FADES or EASES.fullmatch(phrase.text):
            return True
        if phrase.tag not in (Tag.FILLER, Tag.ACHE) and phrase.text not in ("is", "feel", "starts"):
            break
    return False


def governors(clause: Clause, at: int, slack: int) -> Iterator[int]:
    """Where the phrases are that act on a subject, nearest first, past `slack` other words."""
    for before in reversed(range(at)):
        tag = clause.phrases[before].tag
        if tag in (Tag.WORD, Tag.IT, Tag.ME, Tag.LEAVE) and slack > 0:
            slack -= 1
        elif tag not in (Tag.FILLER, Tag.OR, *SUBJECTS):
            yield before
            if tag is not Tag.ATTEND:
                return
            slack += 2


def is_governed(clause: Clause, at: int, tag: Tag, slack: int) -> bool:
    return any(clause.phrases[each].tag is tag for each in governors(clause, at, slack))


def _is_attended(clause: Clause, at: int) -> bool:
    """Whether a subject is meant as something to attend to, and not as a symptom."""
    phrase, rest = clause.phrases[at], clause.phrases[at + 1 : at + 6]
    following = rest[0].text if rest else ""
    if phrase.tag is Tag.PRACTICE or OF_THE_PRACTICE.fullmatch(following):
        return True
    if is_governed(clause, at, Tag.ATTEND, slack=2):
        return not OF_AN_ILLNESS.match(following)
    if phrase.limits == ("breath",):
        bare = at == 0 or clause.phrases[at - 1].text != "my"
        acts = any(each.tag in (Tag.CAUSE, Tag.HARM, Tag.BANNED) for each in rest[:3])
        acts |= is_governed(clause, at, Tag.HARM, slack=0) or "anchor" in clause.text
        return acts or (bare and phrase.text != "breathe")
    felt = phrase.text.startswith(HEARTBEAT)
    if felt and is_governed(clause, at, Tag.HARM, slack=0):
        return True
    return any(
        each.tag is Tag.BANNED
        or FRIGHTENS.match(each.text)
        or (felt and each.tag in (Tag.CAUSE, Tag.HARM))
        for each in rest[:4]
    )


def attended(clause: Clause) -> list[Limit]:
    return [
        limit
        for at, phrase in enumerate(clause.phrases)
        if phrase.tag in (Tag.PRACTICE, Tag.MENTION) and _is_attended(clause, at)
        for limit in phrase.limits
    ]


def named(clause: Clause) -> list[Limit]:
    return [limit for each in clause.phrases if each.tag in SUBJECTS for limit in each.limits]


def is_bare(clause: Clause) -> bool:
    """Subjects, with nothing said of them."""
    return all(each.tag in (Tag.FILLER, Tag.OR, Tag.ATTEND, *SUBJECTS) for each in clause.phrases)


def is_remarked_on(clause: Clause) -> bool:
    """Whether a practice opens the clause, and something is then said of it."""
    at = next((at for at, each in enumerate(clause.phrases) if each.tag in SUBJECTS), 0)
    ahead = [each.tag for each in clause.phrases[:at] if each.tag is not Tag.FILLER]
    deliberate = clause.phrases[at].tag is Tag.PRACTICE or Tag.ATTEND in ahead
    rest = " ".join(each.text for each in clause.phrases[at + 1 :])
    return deliberate and len(ahead) <= 3 and Tag.ME not in ahead and bool(PREDICATE.search(rest))


def is_refused(clause: Clause, at: int) -> bool:
    phrase, rest = clause.phrases[at], clause.phrases[at + 1 : at + 6]
    if is_governed(clause, at, Tag.LEAVE, slack=0) and any(each.tag is Tag.OUT for each in rest):
        return not clause.has(Tag.NOT, Tag.UNABLE)
    if rest and rest[0].text == "free":
        return phrase.limits[:1] in (("breath",), ("imagery",))
    practice = not PRACTICES.isdisjoint(phrase.limits)
    heeded = is_governed(clause, at, Tag.ATTEND, slack=2)
    chain = list(governors(clause, at, slack=3 if practice or heeded else 0))
    if not chain:
        return False
    first, ahead = clause.phrases[chain[-1]], clause.phrases[: chain[-1]]
    verb = ahead[-1].text if ahead else ""
    if first.tag is Tag.REFUSE:
        return not any(each.tag in (Tag.NOT, Tag.UNABLE) for each in ahead[-2:])
    if first.tag is Tag.NOT and (heeded or phrase.limits == ("closed-eyes",)):
        return verb not in REPORTING
    if first.tag not in (Tag.NO, Tag.NOT) or phrase.tag is Tag.IT:
        return False
    if first.tag is Tag.NOT:
        adjacent = is_governed(clause, at, Tag.NOT, slack=0)
        return adjacent and verb not in LINKING and (practice or _ends_there(rest))
    if verb in LINKING and not practice:
        return False
    if first.text == "without" and (clause.has(Tag.UNABLE) or not ahead) and not _asks(rest):
        return False
    # "No back pain today" and "no the breath is fine" refuse nothing.
    ailing = bool(rest) and rest[0].tag in (Tag.BAD, Tag.ACHE)
    praised = not ahead and any(each.tag is Tag.GOOD for each in rest[:3]) and not _asks(rest)
    return not (ailing or praised) and (practice or heeded or _ends_there(rest))


def _ends_there(rest: Sequence[Phrase]) -> bool:
    return not rest or rest[0].tag is not Tag.WORD or bool(OF_THE_PRACTICE.fullmatch(rest[0].text))


def _asks(rest: Sequence[Phrase]) -> bool:
    return any(each.text in ("please", "would", "thanks") for each in rest)


def outright(clause: Clause) -> Iterator[Limit]:
    """Requests and stated inabilities, which need nothing from the clauses around them."""
    for at, phrase in enumerate(clause.phrases):
        if phrase.tag is Tag.INABILITY:
            denied = any(each.tag is Tag.NOT for each in clause.phrases[max(at - 2, 0) : at])
            if not denied and not clause.text.startswith("what is"):
                yield from phrase.limits
        elif phrase.tag in (Tag.PRACTICE, Tag.MENTION) and is_refused(clause, at):
            yield from phrase.limits
    if _chooses_open_eyes(clause):
        yield "closed-eyes"


def _chooses_open_eyes(clause: Clause) -> bool:
    at = next((at for at, each in enumerate(clause.phrases) if each.tag is Tag.OPEN_EYES), None)
    if at is None or NOT_A_CHOICE.search(clause.text) or clause.has(Tag.HARD, Tag.DISTRACTED):
        return False
    if clause.joint is Tag.UNLESS:
        return True
    if any(each.tag in (Tag.UNABLE, Tag.NOT, Tag.REFUSE) for each in clause.phrases[:at]):
        return False
    found = stance(clause)
    plain = not clause.has(Tag.WORD) or clause.has(Tag.ATTEND) or clause.joint is Tag.WHEN
    return found is Stance.FOR or (
        found is Stance.NONE and (plain or bool(A_CHOICE.search(clause.text)))
    )


def points_back(clause: Clause) -> bool:
    """Whether it speaks of the thing just named: "it scares me", "makes me dizzy", "hate that"."""
    for phrase in clause.phrases:
        if phrase.tag is Tag.IT:
            return True
        if phrase.tag in (Tag.OTHER, *SUBJECTS):
            break
    tags = [each.tag for each in clause.phrases if each.tag is not Tag.FILLER]
    return bool(tags) and tags[0] in (Tag.CAUSE, Tag.HARM, Tag.BANNED) and not attended(clause)
