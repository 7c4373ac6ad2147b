"""Text typed on a phone, brought to one spelling so that a word list can read it."""

import re
import unicodedata
from functools import lru_cache

QUOTES = str.maketrans("‘’‛′`´ʼ“”„", "'''''''\"\"\"")
EMOJI = {
    **dict.fromkeys("😰😱😨😖😣😫😩🤢🤮😵😭😬😡", " , awful , "),
    **dict.fromkeys("👎❌🚫⛔🙅", " no thanks "),
    **dict.fromkeys("👍✅😌😊", " , good , "),
    **dict.fromkeys("—–", " , "),
    "&": " and ", "+": " and ", "/": " or ", "=": " is ", "…": " , ", "\n": " . ",
}  # fmt: skip
SHORTHAND = {
    "im": "i am", "ive": "i have", "id": "i would", "i'll": "i will", "iam": "i am",
    "cant": "can not", "cannot": "can not", "cnt": "can not", "wont": "will not",
    "aint": "is not", "dnt": "do not", "its": "it is", "thats": "that is", "theres": "there is",
    "whats": "what is", "hes": "he is", "shes": "she is", "theyre": "they are", "we're": "we are",
    "weve": "we have", "we'll": "we will", "youre": "you are", "itll": "it will", "lets": "let us",
    "u": "you", "ur": "your", "r": "are", "n": "and", "pls": "please", "plz": "please",
    "bc": "because", "cos": "because", "coz": "because", "cuz": "because", "bcos": "because",
    "tho": "though", "rly": "really", "abt": "about", "wanna": "want to", "gonna": "going to",
    "gotta": "have to", "okay": "ok", "thx": "thanks", "everytime": "every time", "w": "with",
    "anymore": "any more", "tmrw": "tomorrow", "tmr": "tomorrow", "bf": "boyfriend",
    "gf": "girlfriend", "teh": "the", "wen": "when", "eys": "eyes", "eyez": "eyes",
    "mkes": "makes", "maks": "makes", "panik": "panic", "pannic": "panic", "dizy": "dizzy",
    "panick": "panic", "painc": "panic", "clsoe": "close", "fav": "favourite",
    "h8": "hate", "luv": "love",
    **{
        f"{verb}nt": f"{verb} not"
        for verb in ("do", "does", "did", "is", "are", "was", "were", "have", "has", "had",
                     "could", "would", "should", "must")
    },
}  # fmt: skip
# A typo is mended only towards words that have no everyday neighbour one slip away.
MENDED = (  # noqa: SIM905
    "breathing breathwork focusing concentrating concentrate attention exercises anxious anxiety "
    "panicking panicky uncomfortable flashbacks stomach shoulders heartbeat visualise visualize "
    "visualising visualizing visualisation visualization visualisations visualizations imagery "
    "imagine imagining aphantasia closing triggers triggering nauseous claustrophobic mention "
    "hyperventilate dissociate meditation tomorrow interview daughter husband girlfriend "
    "boyfriend miscarriage diagnosed divorce funeral depression"
).split()
NEIGHBOURS = frozenset({
    "breaching", "wreathing", "cloning", "cloying", "imaging", "imagined", "imagines", "exercise",
    "exercised", "shoulder", "flashback", "mentions", "mediation", "medication", "triggered",
    "concentrated", "divorced", "diagnose", "diagnoses", "clothing", "choosing", "crossing",
    "interviews", "daughters", "girlfriends", "boyfriends", "meditations", "coding", "costing",
})  # fmt: skip
BREATH = re.compile(r"b(?:reth|raeth|erath|reaht|reat|reeth|reathh|eath|rath)(e|s|ing|in)?")
TOKEN = re.compile(r"[a-z0-9]+(?:'[a-z]+)?|[.,;:!?()]|(?<= )-+(?= )")
STRETCHED = re.compile(r"([a-z])\1\1+")
REPEATED = re.compile(r"(\W)\1+")
LONGEST_WORD = 20
PROFANITY = re.compile(
    r"\b(?:\w{0,6}(?:fuck|shit)\w{0,6}|f+[ck]k?(?:ing?|ed)?|fuk\w{0,4}|effing|wtf|ffs|af|stfu"
    r"|cunts?"
    r"|bitch\w{0,3}|bastards?|(?:ass|arse)(?:holes?)?|dick(?:head)?s?|pricks?|twats?|wank\w{0,3}"
    r"|cock"
    r"|piss\w{0,3}|bollocks|(?:god)?damn\w{0,2}|crap\w{0,2}|bloody|sluts?|whores?|pussy"
    r"|retard\w{0,2}"
    r"|fag\w{0,4}|nigg\w{1,3})\b"
)


def _one_short(word: str) -> list[str]:
    return [word[:at] + word[at + 1 :] for at in range(1, len(word))]


SLIPS = {slip: word for word in MENDED for slip in (*_one_short(word), word)}


@lru_cache(maxsize=4096)
def _fold(character: str) -> str:
    # A character at a time: normalising a long run of accents whole takes quadratic time.
    if character in EMOJI:
        return EMOJI[character]
    parts = unicodedata.normalize("NFKD", character.translate(QUOTES))[:3].lower()
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))


def _spell(token: str) -> str:
    bare = STRETCHED.sub(r"\1", token.replace("'", ""))
    if long := SHORTHAND.get(token) or SHORTHAND.get(bare):
        return long
    if token.endswith("'s"):
        return f"{_spell(token[:-2])}'s"
    if slip := BREATH.fullmatch(bare):
        return f"breath{slip[1] or ''}"
    if 6 <= len(bare) <= LONGEST_WORD and bare not in NEIGHBOURS and bare not in MENDED:
        return next((SLIPS[each] for each in (bare, *_one_short(bare)) if each in SLIPS), bare)
    return "," if bare[0] in "-()" else bare


def plain(text: str) -> str:
    """Lower case words and stops with a space between each, and no contractions or hyphens."""
    folded = "".join(map(_fold, REPEATED.sub(r"\1", text).replace("w/o", "without")))
    return " ".join(map(_spell, TOKEN.findall(folded)))
