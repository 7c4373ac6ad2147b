"""Turn a description of someone into what they would say. It is patterns, for plain English."""

import re
from collections import Counter

from agents.memory.speaking import COMMON_OPENER, DOING, FINITE, STATE

OWN_VOICE = re.compile(r"\bI\b|\b[Mm]y\b|\bi(?:'m|'ve| am| have| feel| can)\b")
# Subject, then the forms that follow it: possessive, object and reflexive.
PRONOUNS = {
    "she": ("her", "her", "herself"),
    "he": ("his", "him", "himself"),
    "they": ("their", "them", "themselves"),
}
THE_CLIENT = r"(?:(?:the|this|our) )?(?:client|patient)"
ADVERBS = r"(?:(?:also|still|often|never|always|now|just|sometimes|no longer|\w+ly) )*"
IRREGULAR = {
    "is": "am", "has": "have", "does": "do", "goes": "go", "was": "was", "are": "am",
    "were": "was", "isn't": "am not", "hasn't": "haven't", "doesn't": "don't", "lies": "lie",
}  # fmt: skip
# After "and", only these are surely verbs and not plurals.
VERBS = (
    r"(?:is|has|does|goes|isn't|hasn't|doesn't|feels|wants|lives|works|keeps|finds|gets|sleeps"
    r"|struggles|avoids|thinks|tries|misses|needs|spends|wakes|lies|enjoys|likes|loves|hates|says"
    r"|worries(?= about| that)|hopes(?= to)|drinks|eats|takes|looks|dreads|believes|cries|stays"
    r"|skips|snaps|blames|wishes|knows|cares|reports|describes)"
)
NOT_OWNED = r"(?:to|and|but|or|that|an?|the|in|on|at|for|with|up|out|when|about|feel|so|awake)\b"
NAMED = re.compile(r"([A-Z][a-z]+(?: [A-Z][a-z]+)?)(?:,| \(| (?:is|has|was|\w+s|\w+ed)\b|'s )")
A_PERSON = re.compile(
    r"(?:an? )?(?:[\w-]+ ){0,2}?\d\d[ -]years?[ -]old|an? (?!lot|few)\w+", re.IGNORECASE
)
# A verb that comes last is more likely a noun: "money worries".
A_CLAUSE = re.compile(rf"\b(?:(?:i|we)\b|(?:{FINITE}|{VERBS}|my \w+ \w+s) )", re.IGNORECASE)


def _agreed(verb: str) -> str:
    if verb in IRREGULAR:
        return IRREGULAR[verb]
    return re.sub(r"(?<=ss|sh|ch)es$|(?<![su])s$", "", re.sub(r"ies$", "y", verb))


class Voice:
    """Of the one person that `text` is about."""

    def __init__(self, text: str, name: str = "") -> None:
        self._is_theirs = bool(OWN_VOICE.search(re.sub(r'"[^"]*"', "", text)))
        opener = NAMED.match(text)
        if not name and opener and not self._is_ordinary(opener[1]):
            name = opener[1]
        names = [re.escape(each) for each in dict.fromkeys([name, *name.split()[:1]]) if each]
        self._who = "|".join([*names, THE_CLIENT])
        used = Counter(
            subject
            for word in re.findall(r"\w+", text.lower())
            for subject, forms in PRONOUNS.items()
            if word in (subject, *forms)
        )
        # "They" is more often other people.
        used["they"] = min(used["they"], 1) * (not used["she"] and not used["he"])
        self._subject = max(used, key=used.__getitem__)

    @staticmethod
    def _is_ordinary(word: str) -> bool:
        ordinary = rf"(?:{STATE}|{VERBS}|her|his|their|my|client|patient|\w+ed)\b"
        return bool(COMMON_OPENER.match(word) or re.match(ordinary, word, re.IGNORECASE))

    def says(self, sentence: str) -> str | None:
        """None for a phrase that has no subject and implies none."""
        said = sentence.strip().rstrip(".")
        said = said if self._is_theirs and OWN_VOICE.search(said) else self._turned(said)
        if not A_CLAUSE.search(said):
            return None
        return said[0].upper() + said[1:] + "." * (said[-1] not in "?!…")

    def _turned(self, said: str) -> str:
        lowered = said[:1].lower() + said[1:]
        if re.match(rf"{ADVERBS}(?:{VERBS}|can't|cannot|would|used to) ", lowered):
            said = f"the client {lowered}"
        elif re.match(rf"{ADVERBS}(?:{STATE}|{DOING})\b(?!.*\b{FINITE}\b)", lowered):
            said = f"the client is {lowered}"
        elif A_PERSON.match(said) and not re.match(rf"(?:(?!who )\S+ ){{1,5}}{FINITE}\b", said):
            said = f"the client is {'' if re.match('an? ', lowered) else 'a '}{lowered}"
        who = self._who if self._is_theirs else f"{self._who}|{self._subject}"
        owned, seen, self_ = PRONOUNS[self._subject]
        # "Maya, 34, is a nurse" and "Maya, 34, a nurse".
        said = re.sub(rf"^({self._who})(?:, \d+,| \(\d+\))", r"\1", said)
        said = re.sub(rf"^({self._who}),? (?=an? )", r"\1 is ", said)
        swaps = {
            rf"(?:{self._who})'s": "my",
            rf"(?:{who})'(?:s|re)": "I'm",
            rf"(to|with|for|at|on|about) (?:{self._who})": r"\1 me",
        }
        if not self._is_theirs:
            swaps |= {self_: "myself", rf"{owned}(?= (?!{NOT_OWNED})\w)": "my", seen: "me"}
        for pattern, swap in swaps.items():
            said = re.sub(rf"\b{pattern}\b", swap, said, flags=re.IGNORECASE)
        said = re.sub(
            rf"\b(?i:{who}) ({ADVERBS})([\w']+)", lambda m: f"I {m[1]}{_agreed(m[2])}", said
        )
        if not said.startswith("I ") or " who " in said:
            return said
        return re.sub(
            rf"((?:,| and| but| so) {ADVERBS})({VERBS})\b", lambda m: m[1] + _agreed(m[2]), said
        )
