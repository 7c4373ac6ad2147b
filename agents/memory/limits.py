"""Find what a listener has ruled out. When unsure this sets the limit, since they can lift it."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from agents.memory.tagging import ME, SUBJECTS, Clause, Phrase, Tag, clauses
from meditation.limits import Limit

NEAR = 3
"""How many clauses away a reaction, or the thing that "it" means, may stand."""
CONDITIONS = (Tag.WHEN, Tag.ALWAYS)
PRACTICES = {"breath", "closed-eyes", "imagery"}
OF_THE_PRACTICE = re.compile(r"(?:stuff|part|bit|section|focus\w*|scan|awareness|cues?|exercises?)")
IN_GENERAL = re.compile(r"(?:can|could|does|do|is|are|what is|what are|why do)\b(?! (?:we|you|it))")
FRIGHTENS = re.compile(r"trigger|freak|creep|sets? me off")
# "I panicked. I think it was the breathing."
BLAMES = re.compile(r"it (?:is|was) (?:\w+ )?(?:the|all|from)|that did it|^(?:mostly|especially)")
ANNOUNCES = re.compile(r"\b(?:what|things?|one)\b")
STANDING_STATE = re.compile(r"i (?:am|have)\b(?! (?:in|back|hyperv|gasping|having|gone))|my \w+ is")
LIKEWISE = re.compile(r"(?:me too|do i|same|me neither|neither (?:can|do) i|i do too)\b")
ASKS_FOR_LIMITS = re.compile(r"avoid|leave out|skip|steer clear|off limits|rather not|not work")
AGREES = re.compile(r"(?:yes|yeah|yep|yup|definitely|always|very much|it does|a little|a bit)\b")
AWAKE = re.compile(r"\b(?:lay|lie|lying|awake|all night|should|barely|hardly|do you|or)\b")
CHOSEN = re.compile(
    r"\b(?:keep|keeping|leave|stay|remain|must|only|please|rather|have to|always)\b"
)


class Stance(Enum):
    AGAINST, FOR, NONE = auto(), auto(), auto()


def limits_in(text: str, *, before: str = "") -> frozenset[Limit]:
    """`before` is the previous turn, from either side. It sets no limit of its own."""
    said, earlier = clauses(text), clauses(before)
    found = set(_answers(said, earlier))
    for at, clause in enumerate(said):
        if not clause.about_another or _shared(said[at + 1 : at + 3]):
            found.update(_outright(clause))
            found.update(_open_eyes(said, at))
        if _is_against(said, at):
            found.update(_attended(clause))
        found.update(_by_pronoun(said, at, earlier))
    for at in range(len(said)):
        found.update(_listed(said, at, found))
    return frozenset(found)


def _stance(clause: Clause, *, aches: bool = True) -> Stance:
    """A good word excuses the bad ones after it: "helps my anxiety". A denial flips the next."""
    stance, denied_until, caused = Stance.NONE, -1, False
    for at, phrase in enumerate(clause.phrases):
        tag, denied = phrase.tag, at <= denied_until
        if phrase.text == "without" and clause.has(Tag.UNABLE):
            stance, denied_until = Stance.NONE, -1
        elif tag in (Tag.NOT, Tag.UNABLE, Tag.NO):
            denied_until = at + (2 if tag is Tag.NO else 7)
        elif tag is Tag.CAUSE:
            caused = True
        elif tag in (Tag.GOOD, Tag.FADES):
            if denied and stance is not Stance.FOR:
                return Stance.AGAINST
            stance, caused = Stance.FOR, False
        elif tag is Tag.WANT and not denied:
            stance = Stance.FOR
        elif tag in (Tag.HARM, Tag.BANNED, Tag.BAD) or (tag is Tag.ACHE and (aches or caused)):
            excused = stance is Stance.FOR and not caused and tag in (Tag.BAD, Tag.ACHE)
            if not (denied or excused or _fades(clause.phrases[at + 1 : at + 4])):
                return Stance.AGAINST
            stance = Stance.FOR
    if stance is Stance.NONE and not clause.has(Tag.DISTRACTED):
        # Whatever it does to them, they have no good word for it.
        unnamed = caused and denied_until < 0 and ME.search(clause.text)
        if unnamed or clause.text.endswith((" is not", " are not", " does not", " not so much")):
            return Stance.AGAINST
    return stance


def _fades(following: Sequence[Phrase]) -> bool:
    for phrase in following:
        if phrase.tag is Tag.FADES or phrase.text in ("better", "eases", "settles", "easier"):
            return True
        if phrase.tag not in (Tag.FILLER, Tag.ACHE) and phrase.text not in ("is", "feel", "starts"):
            break
    return False


def _governors(clause: Clause, at: int, slack: int) -> Iterator[Phrase]:
    """What stands before a subject and acts on it, nearest first, past `slack` other words."""
    for phrase in reversed(clause.phrases[:at]):
        if phrase.tag in (Tag.WORD, Tag.IT, Tag.ME):
            slack -= 1
            if slack < 0:
                return
        elif phrase.tag not in (Tag.FILLER, Tag.OR, *SUBJECTS):
            yield phrase
            if phrase.tag is not Tag.ATTEND:
                return
            slack += 1


def _is_attended(clause: Clause, at: int) -> bool:
    """Whether a subject is meant as something to attend to, and not as a symptom."""
    phrase, rest = clause.phrases[at], clause.phrases[at + 1 : at + 6]
    if phrase.tag is Tag.PRACTICE or (rest and OF_THE_PRACTICE.fullmatch(rest[0].text)):
        return True
    if any(each.tag is Tag.ATTEND for each in _governors(clause, at, slack=1)):
        return not (rest and re.match(r"surgery|operation|appointment|results|test", rest[0].text))
    if phrase.limits == ("breath",):
        bare = at == 0 or clause.phrases[at - 1].text != "my"
        acts = any(each.tag in (Tag.CAUSE, Tag.HARM, Tag.BANNED) for each in rest[:3])
        return acts or (bare and phrase.text != "breathe") or "anchor" in clause.text
    inward = phrase.text.startswith(("heartbeat", "heart beat", "pulse"))
    return any(
        each.tag is Tag.BANNED or FRIGHTENS.match(each.text) or (inward and each.tag is Tag.CAUSE)
        for each in rest[:4]
    )


def _attended(clause: Clause) -> list[Limit]:
    return [
        limit
        for at, phrase in enumerate(clause.phrases)
        if phrase.tag in (Tag.PRACTICE, Tag.MENTION) and _is_attended(clause, at)
        for limit in phrase.limits
    ]


def _named(clause: Clause) -> list[Limit]:
    return [limit for each in clause.phrases if each.tag in SUBJECTS for limit in each.limits]


def _is_refused(clause: Clause, at: int) -> bool:
    phrase, rest = clause.phrases[at], clause.phrases[at + 1 : at + 6]
    practice = phrase.tag is Tag.PRACTICE
    governors = list(_governors(clause, at, slack=2 if practice else 0))
    if not governors:
        return False
    first, attended = governors[-1], len(governors) > 1
    ahead = clause.phrases[: next(n for n, p in enumerate(clause.phrases) if p is first)]
    if first.tag is Tag.LEAVE:
        return not (ahead and ahead[-1].tag is Tag.NOT) and any(p.tag is Tag.OUT for p in rest)
    if first.tag is Tag.REFUSE:
        return not any(each.tag in (Tag.NOT, Tag.UNABLE) for each in ahead[-2:])
    if first.tag is Tag.NOT and (attended or phrase.limits == ("closed-eyes",)):
        return not (ahead and ahead[-1].text in ("did", "have", "was", "why", "had", "am"))
    if first.tag not in (Tag.NO, Tag.NOT) or phrase.tag is Tag.IT:
        return False
    if clause.has(Tag.UNABLE) and first.text == "without":
        return False
    if rest and rest[0].tag in (Tag.BAD, Tag.ACHE) and first.tag is Tag.NO:
        return False
    praised = (
        at <= 2 and any(each.tag is Tag.GOOD for each in rest[:3]) and "would" not in clause.text
    )
    adjacent = first in _governors(clause, at, slack=0)
    meant = first.tag is Tag.NO or not ahead or ahead[-1].text not in ("is", "was", "am", "have")
    tidy = practice or attended or all(each.tag is not Tag.WORD for each in rest[:1])
    return (
        (adjacent or first.tag is Tag.NO)
        and meant
        and not praised
        and (tidy or "breath" in phrase.limits)
    )


def _outright(clause: Clause) -> Iterator[Limit]:
    """Requests and stated inabilities, which need nothing from the clauses around them."""
    for at, phrase in enumerate(clause.phrases):
        if phrase.tag is Tag.INABILITY:
            denied = any(each.tag is Tag.NOT for each in clause.phrases[max(at - 2, 0) : at])
            if not denied and not clause.text.startswith("what is"):
                yield from phrase.limits
        elif phrase.tag in (Tag.PRACTICE, Tag.MENTION) and _is_refused(clause, at):
            yield from phrase.limits


def _open_eyes(said: Sequence[Clause], at: int) -> Iterator[Limit]:
    clause = said[at]
    if not clause.has(Tag.OPEN_EYES) or AWAKE.search(clause.text):
        return
    if clause.has(Tag.UNABLE, Tag.HARD, Tag.DISTRACTED) or re.search(r"\btry", clause.text):
        return
    stance = _stance(clause)
    if clause.joint in CONDITIONS and at and stance is Stance.NONE:
        yield "closed-eyes"
    elif stance is not Stance.AGAINST and not clause.has(Tag.REFUSE, Tag.NOT):
        bare = not clause.has(Tag.WORD)
        if stance is Stance.FOR or bare or clause.has(Tag.ATTEND) or CHOSEN.search(clause.text):
            yield "closed-eyes"


def _shared(following: Sequence[Clause]) -> bool:
    return any(LIKEWISE.match(each.text) for each in following)


def _is_against(said: Sequence[Clause], at: int) -> bool:
    """Whether the clause's subjects go badly, by its own words or by those around it."""
    clause, following = said[at], said[at + 1 : at + 1 + NEAR]
    subjects = _attended(clause)
    if not subjects:
        return False
    aches = not PRACTICES.isdisjoint(subjects)
    own = _stance(clause, aches=aches)
    if clause.about_another and not _shared(following):
        own = Stance.FOR
    elif IN_GENERAL.match(clause.text) and not ME.search(clause.text) and clause.asked:
        return False
    if own is Stance.AGAINST:
        over = clause.has(Tag.FORMERLY) or (at > 0 and said[at - 1].has(Tag.FORMERLY))
        return not (over and _recovered(following))
    reaction = _reaction(clause, following, aches=aches, firm=own is Stance.FOR)
    if own is Stance.FOR:
        return reaction is Stance.AGAINST
    if at and _depends_on_previous(said[at - 1], clause):
        previous = said[at - 1]
        main = Stance.FOR if previous.about_another else _stance(previous, aches=aches)
        if main is not Stance.NONE:
            return main is Stance.AGAINST and not (
                previous.has(Tag.FORMERLY) and _recovered(following)
            )
    if reaction is not Stance.NONE:
        return reaction is Stance.AGAINST
    if any(each.has(Tag.DISTRACTED) for each in said[max(at - 1, 0) : at + NEAR]):
        return False
    return clause.has(Tag.UNABLE, Tag.HARD) or (clause.joint is Tag.ALWAYS and clause.leads)


def _recovered(following: Sequence[Clause]) -> bool:
    return any(_stance(each) is Stance.FOR or "any more" in each.text for each in following)


def _depends_on_previous(previous: Clause, clause: Clause) -> bool:
    if clause.joint in CONDITIONS:
        return not clause.leads or not previous.has(*SUBJECTS) and previous.has(Tag.HARM, Tag.IT)
    if clause.joint is Tag.BECAUSE or BLAMES.search(clause.text):
        return True
    return _is_bare(clause) and bool(ANNOUNCES.search(previous.text))


def _is_bare(clause: Clause) -> bool:
    return all(p.tag in (Tag.FILLER, Tag.OR, Tag.ATTEND, *SUBJECTS) for p in clause.phrases)


def _points_back(clause: Clause) -> bool:
    """Whether it speaks of the thing just named: "it scares me", "makes me dizzy", "awful"."""
    for phrase in clause.phrases:
        if phrase.tag is Tag.IT:
            return True
        if phrase.tag in (Tag.OTHER, *SUBJECTS):
            return False
    opening = next(
        each for each in [*clause.phrases, None] if not each or each.tag is not Tag.FILLER
    )
    return bool(opening and opening.tag in (Tag.CAUSE, Tag.HARM, Tag.BANNED))


def _reaction(clause: Clause, following: Sequence[Clause], *, aches: bool, firm: bool) -> Stance:
    """What the next clauses say came of it. `firm` asks for enough to outweigh a good word."""
    verdict = Stance.NONE
    for each in following:
        if each.about_another or (_attended(each) and not _is_bare(clause) and each.leads):
            break
        pointed, apart = _points_back(each), each.sentence != clause.sentence
        if _attended(each) and not pointed:
            if _stance(each) is not Stance.NONE or _named(each) != _named(clause):
                if not each.has(Tag.ME) or _stance(each) is not Stance.NONE:
                    break
        if each.joint in (*CONDITIONS, Tag.BECAUSE) and not pointed and not each.leads:
            continue
        stance = _stance(each, aches=aches)
        if stance is Stance.FOR and not each.has(Tag.WANT):
            firm, verdict = True, Stance.FOR
        if stance is not Stance.AGAINST:
            continue
        if firm:
            turned = each.joint is Tag.BUT and (pointed or each.has(Tag.HARM, Tag.ME))
            if turned or (pointed and each.has(Tag.CAUSE, Tag.HARM) and each is following[0]):
                return Stance.AGAINST
        elif pointed or clause.joint in CONDITIONS and not apart:
            return Stance.AGAINST
        elif not STANDING_STATE.match(each.text) and not each.has(Tag.CAUSE):
            return Stance.AGAINST
    return verdict


def _by_pronoun(said: Sequence[Clause], at: int, earlier: Sequence[Clause]) -> list[Limit]:
    """ "Skip them" and "focusing on it makes it worse" mean the thing last named."""
    clause = said[at]
    if clause.has(*SUBJECTS) or clause.about_another:
        return []
    pronouns = [n for n, phrase in enumerate(clause.phrases) if phrase.tag is Tag.IT]
    refused = any(_is_refused(clause, n) for n in pronouns)
    attended = any(p.tag is Tag.ATTEND for n in pronouns for p in _governors(clause, n, slack=0))
    against = _stance(clause, aches=False) is Stance.AGAINST
    if attended and not against and clause.joint in CONDITIONS:
        main = said[at + 1 : at + 2] if clause.leads else said[at - 1 : at]
        against = any(_stance(each, aches=False) is Stance.AGAINST for each in main)
    for each in reversed(said[max(at - NEAR - 1, 0) : at]):
        if named := _named(each):
            mine = not each.about_another
            return named if mine and (refused or (attended and against)) else []
    if at > NEAR or any(each.has(Tag.OTHER) for each in said[:at]):
        return []
    unable = clause.has(Tag.UNABLE) and bool(pronouns) and len(clause.phrases) <= 6
    if refused or unable or (against and _points_back(clause)):
        return _offered(earlier, even_symptoms=refused or attended)
    return []


def _offered(earlier: Sequence[Clause], *, even_symptoms: bool) -> list[Limit]:
    """What the previous turn spoke of. "The breath in your belly" is mostly about the breath."""
    named = [limit for each in earlier for limit in _named(each)]
    attended = [limit for each in earlier for limit in _attended(each)]
    invited = any(re.search(r"\byour\b", each.text) and each.has(*SUBJECTS) for each in earlier)
    practices = [limit for limit in named if limit in PRACTICES]
    return practices or attended or (named if even_symptoms or invited else [])


def _answers(said: Sequence[Clause], earlier: Sequence[Clause]) -> Iterator[Limit]:
    """A reply that means nothing without the question."""
    if not (said and earlier and earlier[-1].asked):
        return
    question = [each for each in earlier if each.sentence == earlier[-1].sentence]
    avoiding = any(ASKS_FOR_LIMITS.search(each.text) for each in question)
    if avoiding:
        yield from (limit for each in said[:NEAR] if _is_bare(each) for limit in _named(each))
    if AGREES.match(said[0].text) and (avoiding or Stance.AGAINST in map(_stance, question)):
        yield from _offered(question, even_symptoms=avoiding)
    elif any(re.match(r"how (?:was|did|does|is)", each.text) for each in question):
        if len(said[0].phrases) <= 4 and _stance(said[0], aches=False) is Stance.AGAINST:
            yield from (limit for each in question for limit in _attended(each))


def _listed(said: Sequence[Clause], at: int, found: set[Limit]) -> list[Limit]:
    """An item in a list shares the fate of its neighbour: "avoid the chest and belly"."""
    clause = said[at]
    items = [p for p in clause.phrases if p.tag in (Tag.PRACTICE, Tag.MENTION)]
    if not items or not _is_bare(clause):
        return []
    limits = [limit for phrase in items for limit in phrase.limits]
    if at and clause.joint is Tag.COMMA and (named := _named(said[at - 1])):
        return limits if named[-1] in found else []
    for each in said[at + 1 : at + 1 + NEAR]:
        if each.joint is not Tag.COMMA or not (named := _named(each)):
            break
        if not _is_bare(each):
            shared = named[0] in found or _stance(each) is Stance.AGAINST and _attended(clause)
            return limits if shared else []
    return []
