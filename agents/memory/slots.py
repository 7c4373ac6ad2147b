"""Name what a fact is the answer to, where there is one answer at a time: a job, a home, a name."""

import re
import zlib

from agents.memory.occasions import EVENT
from agents.memory.people import PARTNER, SOMEONE
from meditation.checks.finding import phrases
from meditation.text import stem

JOB = (
    r"(?:nurse|doctor|gp|midwife|paramedic|vet|surgeon|medic|carer|teacher|lecturer|professor|tutor"
    r"|engineer|developer|programmer|designer|architect|lawyer|solicitor|barrister|attorney|chef"
    r"|cook"
    r"|accountant|manager|director|consultant|analyst|assistant|officer|worker|driver|pilot|plumber"
    r"|builder|carpenter|mechanic|cleaner|farmer|writer|editor|author|actor|actress|musician"
    r"|barista"
    r"|waiter|waitress|bartender|cashier|librarian|researcher|firefighter|soldier|freelancer"
    r"|founder"
    r"|coach|trainer|instructor|hairdresser|photographer|translator|recruiter|postman|gardener"
    r"|baker"
    r"|counsell?or|physio|banker|nanny|agent|clerk|administrator|technician|electrician|ceo|intern"
    r"|dentist|artist|florist|\w+(?:ologist|apist|acist|ntist|nalist|tionist)(?<!perfectionist))"
)
LATELY = (
    r"(?: (?:have|has|had|am|is|are|been|just|now|still|also|currently|recently|finally|do|not"
    r"|no longer)){0,4}"
)
PRACTISE = r"(?:meditat\w+|practi[sc]\w+|sit|sessions?)"
TIME_OF_DAY = (
    r"(?:mornings?|evenings?|nights?|afternoons?|lunch\w*|bed(?:time)?|breakfast|dawn|first thing"
    r"|(?:after|before) work|commute|wake|at \d+\w*)"
)
WORKING = (
    r"work(?:s|ing)? (?:(?:part|full) time )?(?:as|at(?! (?:night|home|week))|for(?! me))",
    r"work(?:s|ing)? in (?!an? (?:\w+ )?(?:building|room|mess|way)|the (?:morning|evening)|bed)\w+",
    rf"(?:became |become |qualified as |retrained as )?an? "
    rf"(?!keen|amateur|avid|bad|good|terrible|slow|hard)(?:\w+ ){{0,2}}{JOB}",
    r"looking for (?:a job|work)|job hunting|got the job",
    r"teach(?:es)?(?! my| his| her)|retired|resigned|unemployed|self employed",
    r"(?:got |was )?(?:fired|sacked|laid off|made redundant|promoted)",
    r"(?:lost|quit|left|changed|switched|got|started|starting|start) (?:(?:my|his|her|a|the) )?"
    r"(?:new )?(?:jobs?|careers?|work(?:ing)? (?:as|at)|nursing|teaching)",
)
# Each follows the person that it is about.
ATTRIBUTES = {
    "name": r"(?:'?s)? name(?:'?s| is)| (?:am|is) (?:called|named)| go by",
    "age": r" (?:am|is|just turned|turned) \d{1,2}(?: years old| now|$| ,| and)",
    "job": rf"{LATELY} (?:{'|'.join(WORKING)})",
    "home": rf"{LATELY} (?:(?:lives?|living|based|settled) (?:\w+ )?(?:in|near|by|outside|on a)"
    r"(?! (?:fear|hope|dread|denial|the (?:past|moment|present)|my head|constant))"
    r"|bought (?:a|our|my) (?:\w+ )?(?:house|flat|place|home)"
    r"|(?:moved|relocated|emigrated) (?:back |house |out |over )?(?:to|into|from|abroad))",
    "household": rf"{LATELY} (?:(?:lives?|living) (?:with|alone|on (?:my|his|her) own|by myself)"
    r"|moved (?:back )?in with)",
    "study": rf"{LATELY} (?:(?:switched to )?stud(?:y|ies|ying)"
    rf"|an? (?:\w+ ){{0,2}}student|graduated|dropped out"
    r"|(?:doing|finished|started) (?:a|my|his|her) (?:phd|masters|degree)|at uni\w*)",
}
OWN = {name: re.compile(rf"\b(?:i|we)(?:{words})\b") for name, words in ATTRIBUTES.items()}
THEIRS = {
    name: re.compile(rf"\b(?:my|our) ((?:\w+ )?{SOMEONE}(?: (?!is|has)\w+)??)(?:{words})\b")
    for name, words in ATTRIBUTES.items()
}
PERSONAL = {
    "name": phrases(r"my name(?:'?s| is)|call me(?! (?:a|an|at|back|when|every|names)\b)"),
    "job": phrases(r"my (?:new )?job is (?:as|at|in)"),
    "partner": phrases(
        rf"(?:i|we){LATELY} (?:got |getting )?(?:married|engaged|single(?! minded)|divorced"
        r"|separated|widowed|dating)",
        rf"(?:i|we){LATELY} (?:broke up|broken up|split up)|(?:got|have) an? (?:new )?{PARTNER}",
        rf"{PARTNER} (?:\w+ )?(?:left me|dumped me|is called|is named)|{PARTNER}'?s name"
        r"|me and \w+ (?:broke|split)",
    ),
    "children": phrases(
        r"(?:i|we) have (?:got )?(?:\d|no|one|two|three|four|five) (?:kids|child(?:ren)?)"
    ),
    "practice-time": phrases(
        rf"(?:i|to) (?:\w+ ){{0,2}}{PRACTISE} (?:\w+ ){{0,5}}{TIME_OF_DAY}",
        rf"{TIME_OF_DAY} (?:\w+ ){{0,6}}(?:to|for|i) {PRACTISE}",
    ),
    "session-length": phrases(
        r"(?:prefer|like|love|want) (?:\w+ ){0,2}(?:short\w*|long\w*|\w+ min\w*) (?:sessions"
        r"|meditations|sits|ones)",
        r"(?:short\w*|long\w*|\w+ min\w*) (?:sessions|meditations|sits) (?:work|suit|are)",
    ),
    "voice": phrases(r"(?:prefer|i like) (?:\w+ ){0,3}voices?"),
    "household": phrases(r"moved in with (?:me|us)"),
    "workplace": phrases(r"work(?:ing)? (?:from home|remotely)|back in the office"),
}
OFTEN = (
    r"(?: (?:do|does|did|not|really|always|never|usually|often|just|still|also|actually|no longer"
    r"|(?:tends?|seems?|used|have come|has started) to|now|absolutely|quite)){0,3}"
)
LIKES = (
    r"like|love|enjoy|hate|dislike|prefer|can not stand|(?:have )?gone off",
    r"am (?:not )?(?:a fan of|into)",
    r"find(?=.{1,60}\b(?:help|calm|relax|sooth|annoy|distract|irritat|ground|bor))",
)
EFFECTS = (
    r"helps?|helped|calms?|soothes?|clears? my|gets? on my nerves",
    r"(?:relax|settle|ground|annoy|irritate|distract|bother|stress|make|keep|put|send)e?s? me",
    r"works? (?:\w+ ){0,2}for me|work any more|(?:has |have )?stopped (?:helping|working)",
    r"(?:is|are)(?: \w+)? (?:my favou?rite|my happy place|helpful|calming|soothing|relaxing"
    r"|annoying|distracting|not for me|\w+ for me)",
)
LIKING = re.compile(rf"\bi{OFTEN} (?:{'|'.join(LIKES)})(?P<thing> .{{1,80}})")
EFFECT = re.compile(rf"^(?P<thing>.{{2,60}}?){OFTEN} (?:{'|'.join(EFFECTS)})\b")
THING_ENDS = re.compile(
    r" (?:[,.]|(?:but|because|when|so|any more|now|these days|at the|to|more|really|very|too|quite"
    r"|and it|helps?|helpful|calming|relaxing|soothing|annoying|distracting|irritating|boring)\b)"
)
EMPTY = frozenset(
    """a an the my our of to it that this these those them they he she him her you i me we is are am
    was be been have has had got do does did not no any some more now really just very so too and or
    but in on at for with from as by about also still always usually listening listen going doing
    being having what which nothing something everything anything there how when lot much one can
    will would , . !""".split()  # noqa: SIM905
)
NAMED_EVENT = re.compile(rf"\b(?:(\w+) )?({EVENT})\b(?! {EVENT}\b)")
INTRODUCTION = re.compile(
    r"[Ii](?:['’]?m| am) (?![A-Z]\w*(?:ish|ian|can|ese|ed|ing|ous)\b|Fine|Good|Sad|Ok|Back)"
    r"[A-Z][a-z]+(?:,? (?:by the way|btw))?\.?"
)
ASKING = r"(?:what|where|how|do you (?:remember|know|recall)|remind me)\b[^.?!]{0,40}?"
QUESTIONS = {
    "job": phrases(rf"{ASKING}(?:my (?:job|occupation)|i do for (?:a living|work)|i work)\W*$"),
    "home": phrases(rf"{ASKING}i (?:live|am living)\W*$"),
    "study": phrases(rf"{ASKING}(?:i study|(?:i am|am i) studying|my (?:studies|degree))\W*$"),
}
VAGUE = frozenset({"big", "important", "final", "first", "next", "huge", "new", "job", "another"})


def content(said: str) -> list[str]:
    """The stems that carry the meaning of plain text."""
    stems = (stem(word) for word in said.split() if word not in EMPTY)
    return [re.sub(r"(.)\1$", r"\1", each) for each in stems]


def introduces(typed: str) -> bool:
    """Only the capital tells "I'm Priya" from "I'm tired"."""
    return bool(INTRODUCTION.fullmatch(typed))


def stance_towards(said: str) -> str | None:
    """The thing that is liked, disliked, or said to help."""
    found = LIKING.search(said) or EFFECT.search(said)
    if not found or (found.re is EFFECT and re.match(r"(?:i|it|that|this|which)\b", said)):
        return None
    thing = THING_ENDS.split(found["thing"].removeprefix(" to"))[0]
    return " ".join(sorted(content(thing)[:4])) or None


def slot_of(said: str, *, passes: bool = False) -> str | None:
    """For plain text. What follows a colon is the user's own words."""
    if passes and (event := NAMED_EVENT.search(said)):
        kind = [] if event[1] in VAGUE else content(event[1] or "")
        return f"event:{' '.join([*kind, stem(event[2])])}"
    for name, pattern in (*PERSONAL.items(), *OWN.items()):
        if pattern.search(said):
            return name
    for name, pattern in THEIRS.items():
        if found := pattern.search(said):
            return f"{name}:{' '.join(content(found[1]))}"
    thing = stance_towards(said)
    return f"stance:{thing}" if thing else None


def slot_asked_for(said: str) -> str | None:
    """For plain text. "My job" is too far in meaning from "I am a lifeguard" for a search."""
    return next((name for name, pattern in QUESTIONS.items() if pattern.search(said)), None)


def fit_to_store(slot: str | None) -> str | None:
    """The user's words become one of 256 groups: enough to find candidates by, and no secret."""
    name, colon, words = (slot or "").partition(":")
    return f"{name}:{zlib.crc32(words.encode()) % 256:02x}" if colon else slot
