"""Find what a listener has ruled out. When unsure this sets the limit, since they can lift it."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import get_args

from agents.memory.judging import (
    PRACTICES,
    Stance,
    attended,
    is_bare,
    is_governed,
    is_refused,
    is_remarked_on,
    named,
    outright,
    points_back,
    stance,
)
from agents.memory.tagging import ME, SUBJECTS, Clause, Tag, clauses
from agents.memory.typed import plain
from meditation.checks.finding import phrases
from meditation.limits import BodyPart, Limit

NEAR = 4
"""How many clauses away a reaction, or the thing that "it" means, may stand."""
# A whole message that says no more than this is a beginner's, and asks for help.
MERELY_HARD = re.compile(
    r"(?:i (?:\w+ )?find it|it is|its) (?:\w+ )?(?:hard|difficult|tricky|tough) to {0}"
    r"|i (?:\w+ )?struggle to {0}".format(
        r"(?:focus on|concentrate on|stay (?:with|on)|follow|sit with|keep) (?:my|the) "
        r"(?:breath(?:ing)?|back straight)(?: for long| sometimes| today)?[ .,!]*"
        r"(?:(?:any|how|what|is that)\b[\w ]{0,40}\??)?"
    )
)
BODY = frozenset(get_args(BodyPart))
OF_PRACTICE = phrases(
    r"focus\w*|attention|attend\w*|notic\w+|scan\w*|meditat\w+|sessions?|anchor|feel (?:your|the)"
    r"|(?:rest|place|put) (?:a|your|one) hand"
)
LOOK_BACK = 1000
"""Characters of the previous turn."""
CONDITIONS = (Tag.WHEN, Tag.ALWAYS, Tag.UNLESS)
IN_GENERAL = re.compile(r"(?:can|could|does|do|is|are|what is|what are|why do)\b(?! (?:we|you|it))")
# "I panicked. I think it was the breathing."
BLAMES = re.compile(r"it (?:is|was) (?:\w+ )?(?:the|all|from)|that did it|^(?:mostly|especially)")
ANNOUNCES = re.compile(r"\b(?:what|things?|one|triggers?|limits?|dislikes?|avoid)\b")
STANDING_STATE = re.compile(
    r"i (?:am|have)\b(?! (?:in|back|hyperv|gasping|having|gone))|my \w+ is|work\b|today\b"
)
FORMERLY = re.compile(
    r"(?<!am )(?<!get )(?<!not )\bused to\b|at first|in the past|initially|i (?:thought|expected)"
)
RELIED_ON = re.compile(r"i (?:can|could) not (?:\w+ ){1,3}without")
LIKEWISE = re.compile(r"(?:me too|do i|same|me neither|neither (?:can|do) i|i do too)\b")
DOES_IT = re.compile(r"\b(?:do|did|doing|try|tried|trying) (?:it|that|this|those|them)\b")
NEW_MATTER = re.compile(r"\b(?:an?|my|the|work|today)\b(?! (?:bit|little|lot|thing)\b)")
# What may follow "when I watch my breath" with no harm done.
OBSERVES = re.compile(
    r"\b(?:notice|count|should|what|how|where|slow\w*|shallow|deep\w*|changes?|colou?rs|lights"
    r"|shapes|patterns|warm\w*|cool|tingl\w+|quiet\w*|still|think about|usually|sit|hear)\b"
)
HARMLESS = re.compile(
    r"^(?:what|how|why|which|when|where|should|is|are|does|do (?:i|you))\b|\b(?:(?:have|had|did) "
    r"(?:not|never) (?!been able)\w+|not (?:know|understand|remember|always|sure)|new|interesting"
    r"|usually|normal|familiar|slow(?:er|s|ed)?|deeper|shallow|fast|habit|routine|tomorrow|next"
    r"|not (?:my|the) body|minutes?|first|today|tonight|this morning|done|different)\b"
)
ASKS_FOR_LIMITS = re.compile(r"avoid|leave out|skip|steer clear|off limits|rather not|not work")
HEADS_A_LIST = re.compile(
    r"(?:avoid|skip|leave out|off limits|no go\w*|triggers|not mention)(?: \w+)?$"
)
AGREES = re.compile(r"(?:yes|yeah|yep|yup|definitely|always|very much|it does|a little|a bit)\b")
DISAGREES = re.compile(r"(?:no|nope|not really|not at all|never)\b")


def limits_in(text: str, *, before: str = "") -> frozenset[Limit]:
    """`before` is the previous turn, from either side. It sets no limit of its own."""
    if MERELY_HARD.fullmatch(plain(text)):
        return frozenset()
    alone = _limits_in(text, "")
    after = _limits_in(text, before) if before else alone
    # After "my back aches", "it makes it hard to sit" is about the ache, and not about attending.
    return alone | (after if OF_PRACTICE.search(plain(before)) else after - BODY)


def _limits_in(text: str, before: str) -> frozenset[Limit]:
    said, earlier = clauses(text), clauses(before[-LOOK_BACK:])
    found = set(_answers(said, earlier))
    for at, clause in enumerate(said):
        if _is_theirs(said, at) and not _is_needed(said, at):
            found.update(outright(clause))
        if _goes_badly(said, at):
            found.update(attended(clause))
        found.update(_by_pronoun(said, at, earlier))
    for at in range(len(said)):
        found.update(_listed(said, at, found))
    return frozenset(found)


def _is_theirs(said: Sequence[Clause], at: int) -> bool:
    return not said[at].about_another or any(LIKEWISE.match(c.text) for c in said[at + 1 : at + 3])


def _is_needed(said: Sequence[Clause], at: int) -> bool:
    """Whether things go badly only in its absence: "I panic if I don't focus on my breath"."""
    clause = said[at]
    if clause.has(Tag.OPEN_EYES) or not clause.has(*SUBJECTS):
        return False
    main = said[at + 1 : at + 2] if clause.leads else said[at - 1 : at]
    ahead = " ".join(
        each.text for each in takewhile(lambda p: p.tag not in SUBJECTS, clause.phrases)
    )
    if clause.joint is Tag.UNLESS or (clause.joint in CONDITIONS and ahead.startswith("i do not")):
        return any(stance(each) is Stance.AGAINST or each.has(Tag.DISTRACTED) for each in main)
    if ahead.startswith("without"):
        return any("i would" in each.text and each.has(Tag.BAD) for each in main)
    return bool(RELIED_ON.search(ahead))


def _goes_badly(said: Sequence[Clause], at: int) -> bool:
    """Whether attending to the clause's subjects does, by its own words or those around it."""
    clause, following = said[at], said[at + 1 : at + 1 + NEAR]
    previous = said[at - 1] if at else None
    subjects = attended(clause)
    general = clause.asked and IN_GENERAL.match(clause.text) and not ME.search(clause.text)
    if not subjects or general or _is_needed(said, at):
        return False
    aches = not PRACTICES.isdisjoint(subjects)
    own = stance(clause, aches=aches) if _is_theirs(said, at) else Stance.FOR
    if own is Stance.NONE and previous and _depends(clause, previous):
        main = Stance.FOR if previous.about_another else stance(previous, aches=aches)
        # An opening "ok" ahead of the condition is no praise of it.
        praises = clause.joint in CONDITIONS and not previous.text.startswith("ok")
        own = main if main is Stance.AGAINST or praises else own
    if own is Stance.AGAINST:
        formerly = any(FORMERLY.search(each.text) for each in said[max(at - 1, 0) : at + 1])
        return not (formerly and any(map(_has_recovered, following)))
    reaction = _reaction(clause, following, aches=aches, firm=own is Stance.FOR)
    if reaction is not Stance.NONE or own is Stance.FOR:
        return reaction is Stance.AGAINST
    if any(each.has(Tag.DISTRACTED) for each in said[max(at - 1, 0) : at + NEAR]):
        return False
    if clause.has(Tag.UNABLE, Tag.HARD) or _is_unpraised(clause, previous, following):
        return True
    # Something happens whenever they do it, and it is nothing known to be harmless.
    outcome = following[0] if clause.leads and following else previous or clause
    harmless = outcome.asked or clause.asked or outcome.has(Tag.WANT)
    harmless |= bool(OBSERVES.search(outcome.text)) and outcome is not clause
    harmless |= any(each.asked and each.sentence == clause.sentence for each in following)
    conditional = clause.joint in CONDITIONS and (aches or clause.joint is Tag.ALWAYS)
    return conditional and not harmless


def _is_unpraised(clause: Clause, previous: Clause | None, following: Sequence[Clause]) -> bool:
    """There are more ways to complain than any list holds, so an unknown remark counts as one."""
    remark = clause
    for each in following[:1]:
        goes_on = is_bare(clause) or (each.has(Tag.NOT, Tag.UNABLE) and points_back(each))
        if goes_on and each.sentence == clause.sentence and not named(each):
            remark = each
    if clause.asked or remark.asked or remark.has(Tag.WANT) or HARMLESS.search(remark.text):
        return False
    if remark.has(Tag.NOT, Tag.UNABLE):
        return not remark.has(Tag.REFUSE)
    if clause.text.startswith(("it is", "that is")) and previous:
        return previous.sentence == clause.sentence and stance(previous) is Stance.AGAINST
    return is_remarked_on(clause) and not PRACTICES.isdisjoint(attended(clause))


def _has_recovered(clause: Clause) -> bool:
    return stance(clause) is Stance.FOR or "any more" in clause.text


def _depends(clause: Clause, previous: Clause) -> bool:
    if clause.joint in CONDITIONS:
        return not clause.leads or (previous.has(Tag.HARM) and not previous.has(*SUBJECTS))
    if clause.joint is Tag.BECAUSE or BLAMES.search(clause.text):
        return True
    return is_bare(clause) and bool(ANNOUNCES.search(previous.text))


def _reaction(clause: Clause, following: Sequence[Clause], *, aches: bool, firm: bool) -> Stance:
    """What the next clauses say came of it. `firm` asks for enough to outweigh a good word."""
    verdict, contrasted = Stance.NONE, False
    for each in following:
        contrasted &= each.joint is Tag.COMMA
        contrasted |= each.joint is Tag.BUT or each.text.startswith(("for me", "personally"))
        pointed, found = points_back(each), stance(each, aches=aches)
        moved_on = attended(each) and not pointed and (each.leads or found is not Stance.NONE)
        if each.about_another or moved_on:
            break
        if each.joint in (*CONDITIONS, Tag.BECAUSE) and not (pointed or each.leads):
            continue
        if found is Stance.FOR and not each.has(Tag.WANT):
            firm, verdict = True, Stance.FOR
        if found is not Stance.AGAINST:
            unable = (
                each.joint is Tag.BUT and each.has(Tag.UNABLE) and not each.has(Tag.WORD, *SUBJECTS)
            )
            if unable and not each.has(Tag.DISTRACTED):
                return Stance.AGAINST
            continue
        if firm:
            turned = contrasted and (pointed or each.has(Tag.HARM, Tag.ME))
            follows = turned or (
                pointed and each.has(Tag.CAUSE, Tag.HARM, Tag.NOT) and each is following[0]
            )
        else:
            outcome = clause.joint in CONDITIONS and each.sentence == clause.sentence
            follows = (
                pointed or outcome or not (STANDING_STATE.match(each.text) or each.has(Tag.CAUSE))
            )
        if follows:
            return Stance.AGAINST
    return verdict


def _by_pronoun(said: Sequence[Clause], at: int, earlier: Sequence[Clause]) -> list[Limit]:
    """ "Skip them" and "focusing on it makes it worse" mean the thing last named."""
    clause = said[at]
    if attended(clause) or clause.about_another:
        return []
    pronouns = [n for n, phrase in enumerate(clause.phrases) if phrase.tag is Tag.IT]
    refused = any(is_refused(clause, n) for n in pronouns)
    declines_to = clause.has(Tag.REFUSE) and DOES_IT.search(clause.text)
    heeded = any(is_governed(clause, n, Tag.ATTEND, slack=0) for n in pronouns)
    against = stance(clause, aches=heeded and clause.has(Tag.CAUSE)) is Stance.AGAINST
    if not against and clause.joint in CONDITIONS and (heeded or DOES_IT.search(clause.text)):
        main = said[at + 1 : at + 2] if clause.leads else said[at - 1 : at]
        against = any(stance(each, aches=False) is Stance.AGAINST for each in main)
    for each in reversed(said[max(at - NEAR, 0) : at]):
        if subjects := named(each):
            meant = refused or (heeded and against)
            return subjects if meant and not each.about_another else []
    if at > NEAR or any(
        NEW_MATTER.search(each.text) and not each.has(Tag.BAD) for each in said[:at]
    ):
        return []
    unable = clause.has(Tag.UNABLE) and len(clause.phrases) <= 6 and not clause.has(Tag.GOOD)
    unable &= bool(pronouns) or clause.phrases[-1].tag is Tag.UNABLE
    declined = clause.phrases[-1].tag is Tag.BANNED and len(clause.phrases) <= 4
    if refused or unable or declined or declines_to or (against and points_back(clause)):
        return _offered(earlier, even_symptoms=refused or heeded)
    return []


def _offered(earlier: Sequence[Clause], *, even_symptoms: bool) -> list[Limit]:
    """What the previous turn spoke of. "The breath in your belly" is mostly about the breath."""
    subjects = [limit for each in earlier for limit in named(each)]
    heeded = [limit for each in earlier for limit in attended(each)]
    invited = any(re.search(r"\byour\b", each.text) and each.has(*SUBJECTS) for each in earlier)
    practices = [limit for limit in subjects if limit in PRACTICES]
    return practices or heeded or (subjects if even_symptoms or invited else [])


def _answers(said: Sequence[Clause], earlier: Sequence[Clause]) -> Iterator[Limit]:
    """A reply that means nothing without the question."""
    if not (said and earlier and earlier[-1].asked):
        return
    question, reply = [each for each in earlier if each.sentence == earlier[-1].sentence], said[0]
    asked, stances = " ".join(each.text for each in question), set(map(stance, question))
    avoiding = bool(ASKS_FOR_LIMITS.search(asked))
    if avoiding:
        yield from (limit for each in said[:NEAR] if is_bare(each) for limit in named(each))
    admits = AGREES.match(reply.text) and (avoiding or Stance.AGAINST in stances)
    denies = DISAGREES.fullmatch(reply.text) and re.search(r"\b(?:comfortable|safe|ok)\b", asked)
    went_badly = asked.startswith("how") and stance(reply, aches=False) is Stance.AGAINST
    if admits or denies:
        yield from _offered(question, even_symptoms=avoiding)
    elif went_badly:
        yield from (limit for each in question for limit in attended(each))


def _listed(said: Sequence[Clause], at: int, found: set[Limit]) -> list[Limit]:
    """An item in a list shares the fate of its neighbour: "avoid the chest and belly"."""
    clause = said[at]
    items = [each for each in clause.phrases if each.tag in (Tag.PRACTICE, Tag.MENTION)]
    echoes = clause.phrases[0].text in ("does", "do", "is", "did") and not clause.asked
    if not items or not (is_bare(clause) or echoes):
        return []
    limits = [limit for phrase in items for limit in phrase.limits]
    if at and clause.joint is Tag.COMMA and HEADS_A_LIST.search(said[at - 1].text):
        return limits
    if at and clause.joint is Tag.COMMA and (neighbours := named(said[at - 1])):
        return limits if neighbours[-1] in found else []
    for each in said[at + 1 : at + 1 + NEAR]:
        if each.joint is not Tag.COMMA or not (neighbours := named(each)):
            break
        if not is_bare(each):
            shared = neighbours[0] in found or (stance(each) is Stance.AGAINST and attended(clause))
            return limits if shared else []
    return []
