"""What a listener may rule out of every session, and the words that each limit rules out."""

from collections.abc import Collection
from functools import lru_cache
from typing import Literal

from meditation.checks.finding import Rule, rule
from meditation.template import Passage, Role, Technique
from meditation.text import lines

BodyPart = Literal[
    "head", "face", "throat", "shoulders", "arms", "hands", "chest", "belly", "back", "pelvis",
    "legs", "feet",
]  # fmt: skip
"""Each stands for its neighbours too: `chest` for the heart, `legs` for the knees."""
Limit = Literal["breath", "closed-eyes", "imagery"] | BodyPart

# "Back" and "face" are seldom parts of the body without one of these before them.
_WHOSE = r"(?:your|my|the|one's)(?: (?:own|whole|entire|lower|upper|mid|middle|sore|aching|tired))*"

LIMITS: dict[Limit, Rule] = {
    "breath": rule(
        "breath",
        r"(?:in-?|out-?)?breath(?!taking)\w*|inhal(?!er)\w+|exhal\w+|respir\w+|hyperventilat\w+",
        r"lungs?|nostrils?|sigh(?:s|ed|ing)?|gasp\w*|panting|diaphragm\w*|pranayama",
        r"(?:air|in|out) through (?:your|the) (?:nose|mouth)|rise and fall of your",
        r"air~2 (?:in and out|enter\w*|fill\w* you\w*|leav\w+ (?:you\w*|the body))",
        r"(?:chest|belly|stomach|abdomen|ribs)~2 (?:ris\w+ and fall\w*|expand\w*)",
    ),
    "closed-eyes": rule(
        "closed-eyes",
        r"(?:close|closing|shut|shutting|cover)(?! (?:to|by|attention|look))~2 (?:eyes|eyelids)",
        r"(?:eyes|eyelids|lids)(?:,? [\w']+){0,6},? (?:clos(?:e|ed|ing)(?! (?:by|to|at))|shut)",
        r"(?:closed|heavy) eyelids|eyelids~2 (?:heav\w+|droop\w*|fall|lower)|closed eyes",
        r"(?:close|closing|shut) them|behind (?:your|the) (?:eye)?lids",
        # These presume that they are closed.
        r"(?:re-?)?open(?:ing)? (?:your|the) eyes(?! wide)|dark\w* behind (?:your|the) eyes",
        r"(?:let|allow)\w* (?:your|the) eyes(?: to)?(?: \w+ly| flutter| drift)? open",
        r"(?:blink|flutter)\w* (?:your|the) eyes open|eyes~1 open again",
        unless_after=r"never|do not|no need|not (?:need|have) to|without|rather than|instead of",
    ),
    "imagery": rule(
        "imagery",
        r"imagin(?:e|ing)|visuali[sz]\w+|envis(?:ion|ag)\w*|see yourself|pretend|conjur\w+",
        r"(?:^|(?<=, )|(?<=might )|(?<=can )|(?<=could )|(?<=to )|(?<=now )|(?<=and )|(?<=then )"
        r"|(?<=just )|(?<=try )|(?<=ly ))pictur(?:e|ing) "
        r"(?:a|an|the|your\w*|some\w*|it|them|him|her|this|that|how|what)",
        r"mind's eye|(?:use|in) your imagination",
        r"(?:form|creat|hold|choos|summon|call up|bring up|bring to mind)\w* "
        r"(?:an?|the|that|this|your)(?: \w+)? (?:image|picture)",
        r"(?:feeling,? or|feeling,|words or|phrase or) (?:an |the )?image|or an image of",
        deniable=True,
        unless_after=r"hard to|i can",
    ),
    "head": rule(
        "head",
        r"heads?(?! (?:for|towards?|into|off|out|home|back|over|start|to (?:bed|work|the))\b)",
        rf"{_WHOSE} head|headaches?|migraines?|scalp|skull|forehead|(?:your|the) temples",
        r"your crown|lightheaded",
    ),
    "face": rule(
        "face",
        rf"(?<!\bin ){_WHOSE} face|in (?:your|my) face|in the face(?! of)|facial",
        r"jaws?|cheeks?|chin|mouth|lips?|tongue|teeth|tooth|nose|nostrils?|forehead|(?:eye)?brows?",
        r"eyelids?|(?:around|behind|between) (?:your|the) eyes|smil(?:e|es|ing)|frown\w*",
    ),
    "throat": rule("throat", r"throat|neck|nape|swallow\w*|windpipe|larynx|voice box"),
    "shoulders": rule(
        "shoulders",
        r"shoulders|(?<!hard )shoulder(?! (?:the|it|all)\b)|(?:your|one|a) shoulder",
        r"collar ?bones?|neck|shrug\w*",
    ),
    "arms": rule("arms", r"(?:fore)?arms?|armpits?|elbows?|wrists?|biceps|limbs?"),
    "hands": rule(
        "hands",
        r"(?<!\bat )(?<!\bon )(?<!out of )(?<!second-)(?<!first-)(?<!on the other )"
        r"(?<!on the one )hands?(?! (?:it|them|over|the|that|this)\b)",
        r"(?:your|a|one|each|both) hands?(?<!on the one hand)|\w+ on the other hand(?!,)",
        r"fingers?|finger(?:tip|nail)s?|thumbs?|palms?(?! trees?)|fists?|knuckles?|wrists?",
    ),
    "chest": rule(
        "chest",
        r"chest(?! of drawers)|(?<!\bby )(?<!\bat )hearts?(?! of (?:the|this|it)\b)|heartbeats?",
        r"ribs?|ribcage|breasts?|breastbone|sternum|lungs?|torso",
    ),
    "belly": rule(
        "belly",
        r"belly|stomach\w*|abdom\w+|tummy|guts?|navel|waist|bowels?|solar plexus|diaphragm|torso",
        r"your (?:middle(?! finger)|core(?! (?:value|belief)))",
    ),
    "back": rule(
        "back",
        rf"{_WHOSE} back(?! (?:of|door|seat|burner|room)\b)|(?:the )?back of (?:your|the) body",
        r"(?:lower|upper|straight|sore|aching|bad) back(?! to)|back ?(?:aches?|pain|muscles)",
        r"spine|spinal|backbone|vertebra\w*|lumbar|tailbone|shoulder ?blades?",
    ),
    "pelvis": rule(
        "pelvis",
        r"pelvi[sc]|hips?|groin|buttocks?|sit(?:ting|z)? ?bones?|tailbone|sacrum|genital\w*",
        r"womb|perineum|your (?:bottom|lap|seat(?! ?belt))",
    ),
    "legs": rule(
        "legs",
        r"legs|leg(?! of (?:the|a)\b)|cross-legged|knees?|kneecaps?|kneel\w*|thighs?|calf|calves",
        r"shins?|ankles?|hamstrings?|limbs?|your lap",
    ),
    "feet": rule(
        "feet",
        r"(?<!\bon )foot(?! of (?:the|a|your)\b)|feet(?! (?:away|ahead|in front)\b)|your feet",
        r"toes?|heels?|ankles?|soles|sole of|barefoot|insteps?",
    ),
}

# With less than this share of its cues, a technique is a shadow of itself.
LEAST_CUES_LEFT = 0.7


@lru_cache(maxsize=1 << 16)
def _breaks(wording: str, limit: Limit) -> bool:
    return any(LIMITS[limit].matches(line.text) for line in lines(wording))


def suits_limits(technique: Technique, limits: Collection[Limit]) -> bool:
    """Whether it can still be taught whole and applied, with most of its cues."""

    def left(passage: Passage) -> list[bool]:
        general = (wording.text for wording in passage.wordings if not wording.situation)
        return [not any(_breaks(text, limit) for limit in limits) for text in general]

    cues = [kept for cue in technique.having(Role.CUE) for kept in left(cue)]
    return (
        any(left(technique.having(Role.TEACH)[0]))
        and any(any(left(passage)) for passage in technique.having(Role.APPLY))
        and sum(cues) >= LEAST_CUES_LEFT * len(cues)
    )
