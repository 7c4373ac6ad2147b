"""Tell which earlier facts a new one repeats, updates or contradicts.

A wrong yes loses a true memory, so sharing a topic is never enough.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from agents.encoder import Encoder
from agents.memory.facts import Fact
from agents.memory.occasions import EVENT, MONTH, WEEKDAY
from agents.memory.people import PARTNER, SOMEONE
from agents.memory.slots import TIME_OF_DAY, content, introduces, slot_of
from agents.memory.typed import plain
from meditation.checks.finding import phrases

SAME_MEANING = 0.86
MOST_EMBEDDED = 4

SYNONYMS = {
    "mother": "mum", "mom": "mum", "mam": "mum", "father": "dad", "children": "kids",
    "puppy": "dog", "kitten": "cat", "manager": "boss", "gran": "grandma", "nan": "grandma",
    "grandmother": "grandma", "grandfather": "grandad", "grandpa": "grandad", "hubby": "husband",
}  # fmt: skip
WHO = phrases(SOMEONE)
SUBJECT = re.compile(rf"(?:(?:my|our|the) (?:\w+ ){{0,2}}?)?({SOMEONE})(?:'?s)?\b")
NAMED = re.compile(r"\b(?:called|named|name is) (\w+)|^(\w+) is my\b")
CAPITAL = re.compile(rf"\b(?i:{SOMEONE}),? ([A-Z][a-z]+)")
DEATH = phrases(
    r"(?<!nearly )(?<!almost )died|passed(?: away|$)|dead|put (?:\w+ ){0,2}(?:down|to sleep)"
    r"|rehomed|lost (?:my|our)(?! job)|we lost"
)
PARTING = phrases(
    r"broke up|broken up|split up|divorced|separated|left me|dumped me",
    r"single(?! minded| mum| dad| parent)",
)
BIRTH = phrases(r"had (?:the|a|my|our|her) baby|was born|gave birth|miscarr\w+|lost the baby")
ENDED = phrases(
    r"not|never|no longer|any more|stopped|quit|gave up|given up|sold|finished|done|over|cancell?ed"
    r"|left|(?:came|come|gone|am) off|passed|failed|went \w+|dropped|called off|used to"
    r"|ran|did(?= my| the)|cut out"
)
# What may change while the fact stays the same one: when, how often and how many.
DETAIL = phrases(
    rf"(?:{WEEKDAY})s?|{MONTH}|{TIME_OF_DAY}|\d+\w*|one|two|three|four|five|six|seven|eight|nine"
    r"|ten",
    r"today|tomorrow|next|last|every|each|most|once|twice|times|daily"
    r"|(?:day|week|weekend|month|year)s?",
    r"these|instead|moved|changed|ago|recently|finally|actually|called|named|old|go|goes",
)
CHANGE = phrases(
    r"now|new|moved|relocated|bought|started|starting|became|quit|left|lost|switched|changed",
    r"become|retired|resigned|fired|sacked|redundant|laid off|unemployed|graduated|dropped out"
    r"|got the job",
)
OUT_OF_WORK = phrases(r"unemployed|lost|fired|sacked|redundant|laid off|looking for|job hunting")
THE_KIND = phrases(r"(?:am|as|been) an?|live in an?|teach")
ONE_DAY = phrases(r"did not|could not")
EXPECTING = phrases(r"pregnant|expecting|baby is due")
ANOTHERS = phrases(rf"{SOMEONE}'?s {SOMEONE}|(?:his|her|their) {SOMEONE}")
ONE_OF_MANY = phrases(r"friend|mate|colleague|cousin|neighbou?r|patient|client|student")
AN_EVENT = phrases(EVENT)
PARTNERED = phrases(PARTNER, r"married|engaged|dating")


@dataclass(frozen=True)
class _Reading:
    said: str
    slot: str | None
    subject: str
    """Who it is about: "sister", or "" for the user."""
    names: frozenset[str]
    gist: frozenset[str]

    @classmethod
    def of(cls, fact: Fact) -> "_Reading":
        said = " ".join(SYNONYMS.get(word, word) for word in plain(fact.text).split()).rstrip(" .!")
        subject = SUBJECT.match(said)
        names = {found[1] or found[2] for found in NAMED.finditer(said)}
        return cls(
            said,
            "name" if introduces(fact.text) else slot_of(said, passes=fact.lasts_days is not None),
            subject[1] if subject else "",
            frozenset(names | {name.lower() for name in CAPITAL.findall(fact.text)}),
            frozenset(content(DETAIL.sub(" ", ENDED.sub(" ", said)))),
        )


def replaced(new: Fact, old: Sequence[Fact], encoder: Encoder | None) -> list[int]:
    """Words decide nearly every pair. Only the few that may be rewordings are embedded."""
    later, readings = _Reading.of(new), [_Reading.of(each) for each in old]
    found = [at for at, earlier in enumerate(readings) if _replaces(later, earlier)]
    unsure = [
        at for at, each in enumerate(readings) if at not in found and _may_reword(later, each)
    ]
    unsure = sorted(unsure, key=lambda at: -len(later.gist & readings[at].gist))[:MOST_EMBEDDED]
    if encoder and unsure:
        vectors = encoder.embed([later.said, *(readings[at].said for at in unsure)])
        nearness = vectors[1:] @ vectors[0]
        found += [at for at, near in zip(unsure, nearness, strict=True) if near >= SAME_MEANING]
    return sorted(found)


def _replaces(new: _Reading, old: _Reading) -> bool:
    if new.said == old.said or _ends_a_bond(new, old):
        return True
    if new.slot and new.slot == old.slot:
        return _fills_the_slot(new, old)
    if new.names and old.names:
        if new.names.isdisjoint(old.names):
            return bool(new.subject) and new.subject == old.subject and "new" in new.said.split()
        if new.gist - {"nam"} >= old.gist - {"nam"}:
            return True
    if new.subject != old.subject or not (new.gist and old.gist) or ONE_DAY.search(new.said):
        return False
    if (new.slot, old.slot) == ("job", "study"):
        return bool(CHANGE.search(new.said)) and "student" in old.said
    if ENDED.search(new.said) and not ENDED.search(old.said):
        events = set(AN_EVENT.findall(new.said)) & set(AN_EVENT.findall(old.said))
        finished = bool(events) and "not" not in new.said.split() and len(new.gist - old.gist) <= 1
        return finished or new.gist <= old.gist or old.gist <= new.gist
    # A later fact that says less would lose what the earlier one knew.
    return old.gist == new.gist or (old.gist < new.gist and (len(old.gist) > 1 or bool(new.names)))


def _fills_the_slot(new: _Reading, old: _Reading) -> bool:
    if new.names and old.names and new.names.isdisjoint(old.names):
        return new.slot in ("name", "partner") or "new" in new.said.split()
    if new.slot not in ("home", "job", "study"):
        return True
    if re.search(r"\b(?:not|no longer)\b", new.said) and "now" not in new.said.split():
        # Not living in York says nothing against living in Leeds.
        return len(new.gist & old.gist) > 1 or new.gist <= old.gist
    # A trade and an employer are both true at once, as are a town and a kind of house.
    same_side = bool(THE_KIND.search(new.said)) == bool(THE_KIND.search(old.said))
    return same_side or bool(CHANGE.search(new.said) or OUT_OF_WORK.search(old.said))


def _ends_a_bond(new: _Reading, old: _Reading) -> bool:
    """A death or a parting ends what was known of someone, but never an earlier loss."""
    if DEATH.search(old.said) or PARTING.search(old.said):
        return False
    if BIRTH.search(new.said) and EXPECTING.search(old.said):
        return old.subject == new.subject or new.subject in ("baby", "son", "daughter")
    died, parted = DEATH.search(new.said), PARTING.search(new.said)
    if not (died or parted) or (new.names and old.names and new.names.isdisjoint(old.names)):
        return False
    if old.names & set(new.said.split()):
        return True
    if parted:
        ours = not new.subject or PARTNERED.fullmatch(new.subject)
        theirs = old.subject and not PARTNERED.fullmatch(old.subject)
        return bool(ours and not theirs and PARTNERED.search(old.said))
    gone = WHO.findall(new.said)
    if not gone or ANOTHERS.search(new.said) or (not old.names and ONE_OF_MANY.fullmatch(gone[0])):
        return False
    return gone[0] in WHO.findall(old.said)


def _may_reword(new: _Reading, old: _Reading) -> bool:
    return (
        new.subject == old.subject
        and bool(new.gist & old.gist)
        and set(WHO.findall(new.said)) == set(WHO.findall(old.said))
        and not (new.names and old.names and new.names.isdisjoint(old.names))
        and not (new.slot and old.slot and new.slot.startswith("event:"))
        and not new.gist < old.gist
    )
