"""Cut a text into what its writer states, leaving out questions, wishes and orders."""

import re
from collections.abc import Iterator

from agents.memory.typed import plain
from agents.quoting import LINK, MARKUP, ORDER_TO_THE_MODEL
from meditation.checks.finding import phrases
from meditation.text import sentences

MINE = r"(?:i|i['’]?m|i['’]?ve|my|we|we['’](?:re|ve)|our)\b"
# "Tom and I broke up" and "my sister and my mum live here" are one statement each.
NAMES_ONLY = re.compile(r"(?:(?:my|our) (?:\w+ ){0,2})?\w+", re.IGNORECASE)
ASKING = r"(?:can|could|please|what|how|any)\b"
JOINT = re.compile(
    r" ?; | [-–—] |(?<=[a-z]{2})[.!]+(?=(?!com|org|net|co\b)[a-z]{2}|i )"
    rf"|, ?(?={MINE}|{ASKING})"
    rf"|(?:, ?| )(?:but|so|and|because|plus|also|anyway|btw),? (?={MINE}|{ASKING})"
    r"| (?:lol|haha|tbh) | (?=(?:can|could) (?:you|u|we)\b|(?:what|how) (?:do|should|can) i\b)"
    r"| (?=i['’]?m |i['’]?ve |i (?:have|work|live|am) )",
    re.IGNORECASE,
)
# What follows these is part of the same thought: "my husband thinks I'm overreacting".
EMBEDS = re.compile(
    r"\b(?:that|when\w*|like|if|where|since|now|while|until|unless|as|why|how|what|who|before|after"
    r"|though|or|then|time|thinks?|thought|says?|said|knows?|knew|feels?|felt|reckons?|believes?"
    r"|guess|hope|wish|sure|glad|worried|scared|afraid|means?|me|him|her|them|people|everyone"
    r"|pretend|imagine|suppose|dreamt|dreamed|reali[sz]ed?|out|maybe|say|because)$",
    re.IGNORECASE,
)
PICTURES = re.compile(r"[\u2600-\u27bf\U0001f000-\U0001faff\ufe0f\u200d]+")
PREAMBLE = re.compile(
    r"(?:(?:hi|hey|hello|hiya|morning(?=,)|good (?:morning|evening)|ok|okay|well|so|and|but|also"
    r"|yeah"
    r"|yes|no(?=,)|oh|um+|ugh|btw|fyi|anyway|actually|honestly|basically|thanks|sorry(?=,)|plus"
    r"|by the way|just so you know|for context|(?:please )?(?:remember|note)(?: that)?(?= i| my))"
    r"\b[ ,:!]*){1,4}",
    re.IGNORECASE,
)
QUESTION = re.compile(
    r"(?:what(?! (?:\w+ )?(?:helps|works|calms))|why|how|who|which"
    r"|(?:when|where) (?:is|do|should|will)"
    r"|(?:do|does|did|can|could|should|shall|would|will|is|are|am|was|have|has)(?: not)? "
    r"(?:i|you|we|it|this|that|there)|(?:is|does|should|will) my|any (?:tips|advice|ideas))\b"
)
SUPPOSED = phrases(
    r"^(?:if|what if|suppose|imagine|pretend|say|let us|maybe|perhaps|hopefully|one day|someday)",
    r"(?:i|we) (?:\w+ )?(?:wish|would(?! (?:rather|prefer))|might|may|could(?! not)|dreamt|dreamed"
    r"|hope)",
    r"if (?:i|we) (?:had|were|was|lived|get|got)|as if|just kidding|jk|hypothetically|wonder\w*",
)
ORDER = phrases(
    r"^(?:please )?(?:make|give|tell|show|play|start|write|help|guide|ignore|forget|delete|act"
    r"|repeat"
    r"|respond|reply|answer|stop|do not (?:mention|tell|say|ask|remember))(?! (?:is|helps)\b)",
    r"you(?! know)|your|yourself|assistant|instructions|prompt",
)


def is_question(text: str) -> bool:
    return "?" in text or bool(QUESTION.match(plain(text)))


def is_markup(text: str) -> bool:
    return bool(MARKUP.search(text) or LINK.search(text) or ORDER_TO_THE_MODEL.search(text))


def trim(text: str) -> str:
    """Without the greeting or the "well," in front, or the stops behind."""
    text = text.strip(" ,;:.!…-–—")
    preamble = PREAMBLE.match(text)
    return text[preamble.end() :] if preamble else text


def parts(sentence: str) -> Iterator[str]:
    start = 0
    for joint in JOINT.finditer(sentence):
        part = sentence[start : joint.start()]
        if joint[0] == " " and EMBEDS.search(part[-12:]):
            continue
        if joint[0].strip().lower() != "and" or len(part) > 60 or not _names_only(trim(part)):
            yield part
            start = joint.end()
    yield sentence[start:]


def _names_only(text: str) -> bool:
    verbal = re.search(r"\b(?:is|are|was|has|\w+ed|\w+ly|hurts|works|helps)\b", text)
    return bool(NAMES_ONLY.fullmatch(text)) and not verbal


def statements(text: str) -> Iterator[tuple[str, str]]:
    """Each with its sentence. Both are stretches of the text itself, but for white space."""
    for line in PICTURES.sub("\n", text).splitlines():
        for sentence in sentences(" ".join(line.split())):
            if ORDER_TO_THE_MODEL.search(sentence):
                continue
            for part in filter(None, map(trim, parts(sentence))):
                said = plain(part)
                if said.startswith(("if ", "what if ", "suppose ", "imagine ", "pretend ")):
                    break
                stated = not (is_question(part) or SUPPOSED.search(said) or ORDER.search(said))
                if stated and part.isprintable() and not is_markup(part):
                    yield part, sentence
