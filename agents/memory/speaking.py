"""Say a user's words back to them, or decline to. Nothing here checks that they are fit to hear."""

import re

from agents.memory.occasions import EVENT, MONTH, WEEKDAY
from agents.memory.people import SOMEONE
from agents.memory.statements import PICTURES, is_markup, is_question, trim
from agents.memory.topics import topic_of
from agents.memory.typed import PROFANITY, QUOTES, plain
from meditation.text import sentences

__all__ = ["in_second_person", "topic_of"]

MOST_CHARACTERS, MOST_WORDS, MOST_SENTENCES = 220, 36, 2
SPEAKABLE = re.compile(r"(?:[^\W_]|[ ,'%£$€-]|(?<=\d)[:.](?=\d)|(?<=\b[DM][rs])\.)+")
WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
CHATTER = re.compile(r",? ?\b(?:lol|lmao|haha\w*|tbh|ngl|omg|idk|ugh|smh)\b", re.IGNORECASE)
ADDRESSED = re.compile(r"\b(?:you|your|yours|yourself|please|thanks|thank|let us|call me)\b")
SWAPS = {
    "i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself", "i'm": "you are",
    "im": "you are", "i've": "you have", "ive": "you have", "i'll": "you will", "i'd": "you'd",
    "id": "you'd", "we": "you", "us": "you", "our": "your", "ours": "yours", "we're": "you are",
    "ourselves": "yourselves", "we've": "you have", "weve": "you have", "we'll": "you will",
    "we'd": "you'd", "cant": "can't", "wont": "won't", "thats": "that's", "theres": "there's",
    "hes": "he's", "shes": "she's", "theyre": "they're", "gonna": "going to", "wanna": "want to",
    "gotta": "have to", "kinda": "kind of", "bc": "because", "cos": "because", "cuz": "because",
    "tho": "though", "rly": "really", "abt": "about", "tmrw": "tomorrow", "rn": "right now",
    "atm": "at the moment", "bf": "boyfriend", "gf": "girlfriend", "w": "with", "n": "and",
    **{
        f"{verb}nt": f"{verb}n't"
        for verb in ("do", "does", "did", "is", "are", "was", "were", "have", "has", "had",
                     "could", "would", "should")
    },
}  # fmt: skip
ADVERB = (
    r"(?:(?:just|really|still|so|very|also|always|never|often|quite|pretty|too|a bit|a little"
    r"|kind of|super|\w+ly) ){0,2}"
)
STATE = (
    r"(?:tired|exhausted|anxious|stressed|nervous|worried|scared|sad|angry|upset|lonely|restless"
    r"|happy"
    r"|overwhelmed|excited|grateful|frustrated|bored|tense|drained|shattered|fed up|worn out|stuck"
    r"|calm"
    r"|burnt out|burned out|wide awake|on edge|afraid|furious|sleepy|low|wired|unable|not sure"
    r"|behind)"
)
DOING = (
    r"(?:feeling|having|trying|struggling|getting|going|thinking|worrying|waiting|missing|looking"
    r"|giving|moving|starting|dreading|working|sitting|lying|flying|studying|staring|panicking"
    r"|dealing|overthinking|preparing|revising|hoping|taking|seeing|visiting|coping|buzzing"
    r"|freaking|stressing|training for|running (?:late|on|a)|sleeping (?:badly|well)"
    r"|(?<=not )\w+ing)"
)
FINITE = (
    r"(?:is|are|was|were|has|have|had|will|would|can|could|does|do|did|\w+n't|\w+'(?:re|ll)"
    r"|(?:it|that|there|he|she)'s|keeps?|feels?|felt|makes?|made|helps?|hurts?|aches?|works|lives?"
    r"|seems?"
    r"|starts?|gets?|got|went|goes|left|said|says|told|came|comes|needs?|wants?|calms?|loves?"
    r"|hates?"
    r"|clears|gives?|gave|took|takes?|broke|woke|lost|won|fell|kept|scares?|worries|died|ended"
    r"|started)"
)
# What a phone message leaves out before each kind of opening.
DROPPED = [
    (re.compile(rf"{ADVERB}(?:{opening})\b", re.IGNORECASE), subject)
    for opening, subject in (
        (r"been|got (?:an?|to|so|\d+|two|three)(?!.*\b(?:yesterday|last|ago)\b)", "I have "),
        (
            rf"(?:not )?(?:{DOING}|{STATE})(?!(?: (?!i\b|my\b|and\b|but\b|that\b|like\b|it\b"
            rf"|because\b)[\w']+){{0,5}} {FINITE}\b)",
            "I am ",
        ),
        (
            r"(?!\w+ (?:is|was|has)\b)(?:(?:can|don|didn|couldn|haven)'?t|cannot|am|keep|need|want"
            r"|feel|felt|had|have (?:an?|to|been|no)|got"
            r"|woke|slept|went|miss|hate|love|lost|finished|started|moved|tried|argued|snapped"
            r"|failed|passed"
            r"|work (?:as|at|in|nights?)|live (?:in|with|alone)|prefer)",
            "I ",
        ),
    )
]
# "Exam tomorrow and I'm scared" says that they have one.
HEADLINE = re.compile(
    rf"(?:(?:big|job|driving|maths|team|work) )?{EVENT}(?<!results)(?<!first day)"
    r"(?= (?:tomorrow|tmrw|today|tonight|next \w+|in (?:an?|\d+|two|ten) \w+|at \d\w*"
    r"|on \w+day)(?:$|,| and))",
    re.IGNORECASE,
)
OWNED = re.compile(
    r"(?:(?:lower |upper )?back|head|chest|hands|legs|heart|mind|brain|stomach|shoulders|neck"
    rf"|boss|baby|kids|husband|wife) (?={FINITE}\b)",
    re.IGNORECASE,
)
BEFORE_THE_VERB = r"(?:(?!and |but )[\w'-]+ )"
SUBJECT_AND_VERB = re.compile(
    rf"you and |(?:{BEFORE_THE_VERB}{{0,2}}[\w-]+, |{BEFORE_THE_VERB}{{0,3}}?)(?:you [\w']+|you'd)"
    rf"|(?:[\w'-]+ and )?{BEFORE_THE_VERB}{{1,6}}?{FINITE}\b|(?:it|that|there|he|she|they)'\w+ "
    rf"|your (?:\w+ )?(?:{SOMEONE}|{EVENT}) (?:\w+ )?\w+(?:ed|s)\b",
    re.IGNORECASE,
)
MENDS = [
    (re.compile(pattern, re.IGNORECASE), mended)
    for pattern, mended in (
        (r"^me and ", "I and "),
        (rf"^(my {SOMEONE}) and i ", r"I and \1 "),
        (r"\bits (?=(?:an?|the|not|so|been|all|just|too|my|hard|like|\w+ing|\w+ly)\b)", "it's "),
        (
            r"(?:^|(?<=and )|(?<=think )|(?<=scared )"
            r"|(?<=worried ))ill (?=(?:be|have|never|get|fail)\b)",
            "I'll ",
        ),
    )
]
AGREEMENT = re.compile(
    rf"\b(I {ADVERB})(am|was|wasn'?t)\b|\b((?:and|but) {ADVERB})(am)\b", re.IGNORECASE
)
AGREED = {"am": "are", "was": "were", "wasnt": "weren't"}
# "I slept badly and was late" has a verb too far from its subject to be sure of.
STRANDED = re.compile(
    r"\byou\b.*\b(?:and|but|then) was(?:n't)?\b|\bu\b|(?<!\d )\bam\b|\byou and you\b"
)
UNFINISHED = re.compile(r"\b(?:and|but|or|the|an?|your|because|if|when|you are|of the)$")
ORDERS = re.compile(
    r"(?:make|give|tell|show|help|play|write|say|stop|start|do not (?:\w+ )me|ignore)\b(?! is)"
)
COMMON_OPENER = re.compile(
    r"(?:the|an?|it|that|this|there|he|she|they|every\w*|nothing|some\w*|work|life|things|today"
    r"|tonight|tomorrow|love|last|next"
    r"|yesterday|when\w*|after|before|since|on|in|at|all|no\w*|most|\w{2,}ing|lately|recently"
    r"|usually|rain|music|sleep|school"
    rf"|money|body|short|long|silence|people|breath\w*|meditation|ocean|yoga|coffee|{EVENT}"
    rf"|{SOMEONE})(?:'s|s)?\b",
    re.IGNORECASE,
)
A_NAME = re.compile(
    rf"(?:[A-Z][a-z]+(?:'s|(?: [A-Z]\w+)? (?:{FINITE}|and you))|[A-Z]{{2,}}|Dr|Mrs?|Ms|\w+day)\b"
)
# Turns of phrase that make no sense said back: "I suppose", "me again".
IDIOM = re.compile(
    r"\b(?:i (?:suppose|guess|mean|dunno|swear)|(?:me|i) (?:again|too|neither)|we will see|my god"
    r"|yes)\b"
)
CALENDAR = re.compile(rf"\b(?=\w+day|\w+ber|\w+uary|april|ju|aug)(?:{WEEKDAY}|{MONTH})\b")


def in_second_person(text: str) -> str | None:
    """A clause with no full stop, to follow "You said that"."""
    if len(text) > MOST_CHARACTERS or is_markup(text):
        return None
    text = CHATTER.sub("", PICTURES.sub(" ", text.translate(QUOTES))).replace("&", " and ")
    said = plain(text)
    if ADDRESSED.search(said) or IDIOM.search(said) or PROFANITY.search(f"{said} {text.lower()}"):
        return None
    parts = [part for each in sentences(text) if (part := trim(" ".join(each.split())))]
    if not 0 < len(parts) <= MOST_SENTENCES or len(text.split()) > MOST_WORDS:
        return None
    turned = [each for part in parts if (each := _turn(part))]
    return ", and ".join(turned) if len(turned) == len(parts) else None


def _turn(sentence: str) -> str | None:
    if is_question(sentence) or ORDERS.match(plain(sentence)) or not SPEAKABLE.fullmatch(sentence):
        return None
    if sentence.isupper():
        sentence = sentence.lower()
    for pattern, mended in MENDS:
        sentence = pattern.sub(mended, sentence)
    clauses = enumerate(sentence.split(", "))
    sentence = ", ".join(_with_subject(each, first=not at) for at, each in clauses)
    sentence = AGREEMENT.sub(_agree, sentence)
    turned = WORD.sub(_swap, sentence)
    if not SUBJECT_AND_VERB.match(turned) or STRANDED.search(turned) or UNFINISHED.search(turned):
        return None
    if COMMON_OPENER.match(turned) or not A_NAME.match(turned):
        turned = turned[0].lower() + turned[1:]
    return CALENDAR.sub(lambda found: found[0].title(), turned)


def _with_subject(clause: str, *, first: bool) -> str:
    lowered = clause[:1].lower() + clause[1:]
    if OWNED.match(clause):
        return f"my {lowered}"
    if first and (event := HEADLINE.match(lowered)):
        article = "" if event[0].endswith("s") else "an " if lowered[0] in "aeiou" else "a "
        return f"I have {article}{lowered}"
    for opening, subject in DROPPED:
        # After a comma, "feeling low" may hang on the clause before; "can't sleep" cannot.
        if opening.match(clause) and (first or subject != "I am "):
            return subject + lowered
    return clause


def _agree(found: re.Match[str]) -> str:
    verb = (found[2] or found[4]).lower().replace("'", "")
    return f"{found[1] or found[3]}{AGREED[verb]}"


def _swap(found: re.Match[str]) -> str:
    word = found[0]
    return word if word in ("US", "ID", "ATM") else SWAPS.get(word.lower(), word)
