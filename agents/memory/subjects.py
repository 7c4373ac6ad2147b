"""The words that name what a listener may rule out, as `typed.plain` spells them."""

from agents.memory.people import SOMEONE
from meditation.limits import BodyPart, Limit

PARTS: dict[BodyPart, str] = {
    "head": r"head|scalp|skull|forehead|temples|crown",
    "face": r"face|jaws?|mouth|lips|tongue|teeth|cheeks?|nose|facial",
    "throat": r"throat|neck",
    "shoulders": r"shoulders?(?: blades?)?",
    "arms": r"arms?|elbows?|forearms?",
    "hands": r"hands?|fingers?|fingertips|palms?|wrists?|thumbs?",
    "chest": r"chest|heart ?beats?|heart beating|heart(?: rate)?|pulse|ribs?|rib ?cage|breasts?"
    r"|lungs?|sternum|boobs",
    "belly": r"belly|stomach|tummy|abdomen|abdominal|guts?|navel|midsection|bowels?",
    "back": r"(?:lower|upper) back|spine|lumbar|(?<=my )back|(?<=your )back|(?<=the )back(?! of)"
    r"|(?<= or )back|(?<=and )back(?= [.,]|$| please)|back(?= (?:stuff|area|focus|cues))",
    "pelvis": r"pelvis|pelvic(?: floor)?|hips?|groin|genitals?|womb|uterus|buttocks|bum|butt"
    r"|sit(?:ting)? bones|private parts|privates|crotch|down there|between my legs",
    "legs": r"legs?|knees?|thighs?|cal(?:f|ves)|shins?",
    "feet": r"feet|foot|toes?|ankles?|heels?|soles",
}
PART = f"(?:{'|'.join(PARTS.values())})"
SIDE = r"(?:(?:left|right|lower|upper|own|whole|bad|sore|injured|two) )?"
BREATH = r"(?:breaths?|breath(?:e|es|ing|in)|respiration)"
EXERCISE = (
    r"(?:work|exercises?|techniques?|practices?|meditations?|stuff|things?|thingy|bits?|parts?"
    r"|focus(?:ed|sed)?|awareness|based|cues?|prompts?|instructions?|counting|counts?|holds?"
    r"|holding|control|sessions?|ones?|sections?|anchors?|related|drills?|talk|watching|apps?)"
)
SCENE = (
    r"(?:things?|stuff|anything|something|images?|pictures?|scenes?|scenery|places?|colou?rs?"
    r"|(?:(?:myself|yourself|i am|you are|being|walking) (?:on|in|at|by|through) )?"
    r"(?:(?:an?|the|some|my|your) )?(?:\w+ ){0,2}?(?:beach(?:es)?|forests?|lights?|gardens?|lakes?"
    r"|meadows?|mountains?|oceans?|seas?|rivers?|streams?|waterfalls?|apples?|candles?|clouds?"
    r"|(?:safe|happy|calm|peaceful) (?:place|space)s?|scenes?|landscapes?|sunsets?|woods|water))"
)
IN_THE_MIND = r"in (?:my|your|the) (?:head|mind|brain|imagination)"
EYES = r"(?:eyes?|eyelids)"

# Naming one of these is already speaking of the practice.
PRACTICES: dict[Limit, tuple[str, ...]] = {
    "breath": (
        rf"{BREATH}(?: {EXERCISE}){{1,2}}|breathwork|pranayama|anapana\w*|wim hof|4 7 8",
        rf"(?:deep|deeper|slow|big|long|box|square|belly|mindful|paced|controlled|conscious|guided"
        rf"|diaphragmatic|abdominal|nostril|yoga|calming|counted) {BREATH}(?: {EXERCISE})?",
        r"breath(?:e|ing) (?:deeply|slowly|deep|in and out|in , breathe out|into|on purpose)",
        rf"(?<=the ){BREATH}|(?:in|out) ?breaths?|inhal(?:es?|ing|ations?)"
        r"|exhal(?:es?|ing|ations?)",
        r"(?:air|lungs) (?:\w+ )?(?:in and out|entering|filling|fill|moving)|air ?flow",
        r"(?:the )?air (?:in|at|through) (?:my|the) (?:nose|nostrils|lungs)|(?<=my )nostrils",
        r"rise and fall(?: of (?:my|the) (?:chest|belly))?",
    ),
    "closed-eyes": (
        rf"(?:clos(?:e|es|ed|ing|in)|shut(?:s|ting|tin)?|cover(?:ing)?) (?:of )?"
        rf"(?:(?:my|your|the|both|me|our) )?{EYES}",
        rf"{EYES} (?:(?:are|were|is|being|be|stay|get|to|fully|tightly|gently) ){{0,2}}"
        r"(?:clos(?:ed?|ing|ure)|shut(?:ting)?)",
        r"behind my (?:eyelids|closed eyes)|blindfold\w*|not being able to see",
        r"(?:the )?(?:dark|darkness) (?:behind|of) my (?:closed )?(?:eyes|eyelids)",
    ),
    "imagery": (
        rf"visuali[sz]\w+(?: {SCENE})?(?: {IN_THE_MIND})?|imagery|visuals|anything visual|mind"
        rf"(?:'?s)? eye",
        rf"(?:mental|inner|guided|visual) (?:images?|pictures?|imagination|journeys?|{EXERCISE})",
        rf"(?:pictur(?:e|ing)|imagin(?:e|ing)|envision(?:ing)?|conjur(?:e|ing)(?: up)?) {SCENE}"
        rf"(?! (?:going|getting|being|will|would|could|without|worse|else|bad|changing|working))"
        rf"(?: {IN_THE_MIND})?",
        rf"(?:(?:see|seeing|form|create|pictur\w+|imagin\w+) (?:\w+ ){{1,3}}"
        rf"|images? |pictures? ){IN_THE_MIND}",
        r"(?:(?<=me to )|(?<=told to )|(?<=asked to )|(?<=you say )|(?<=make me ))"
        r"(?:picture|imagine)",
        rf"(?:imagination|imagining|picturing|imagine|picture|image) {EXERCISE}",
        r"imaginary \w+|(?<=no )(?:picture|imagine) this",
        r"(?:picturing|imagining)(?= (?:is|does|makes|or|and|please|[.,])|$)|(?:my )?imagination",
        r"(?:(?<=no )|(?<=or ))(?:images|pictures)|(?:see|form|make|do|get) (?:any )?(?:images"
        r"|pictures)",
    ),
}
# These may as well be a symptom, until something shows that they are attended to.
MENTIONS: dict[Limit, str] = {"breath": BREATH}
MENTIONS.update((part, f"{SIDE}(?:{words})") for part, words in PARTS.items())
OPEN_EYES = (
    rf"{EYES} (?:(?:to|are|be|stay|staying|remain|kept|must|have|need|will|half|wide|slightly"
    rf"|always|a bit) ){{0,3}}open|open {EYES}|open eyed"
    r"|(?:keep|leave|have|keeping|prefer) (?:them|mine) open"
    r"|(?:need|have) to (?:be able to )?see (?:the (?:room|door|exit)|my surroundings"
    r"|what is around)"
)

LOST = (
    r"(?:lost|amputated|missing|without|(?:have|got|with) no|do not have|only have|paraly[sz]ed in)"
)
NUMB = r"(?:no (?:feeling|sensation) in|(?:lost|lose) (?:all |the )?(?:feeling|sensation|use) \w+)"
WHICH = rf"(?:(?:both|one|an?|any|of|part|most|my) ){{0,3}}{SIDE}"


def _absent(part: BodyPart, *conditions: str) -> tuple[str, ...]:
    limb = f"(?:{PARTS[part]})"
    return (
        rf"(?:{LOST}|{NUMB}|prosthetic) {WHICH}{limb}(?! (?:pain|ache|day|room|cramp|free|on)s?\b)",
        rf"{SIDE}{limb} (?:(?:is|are|was|were|got|has|have|been|both) ){{0,3}}(?:amput\w+"
        r"|paraly[sz]ed)",
        rf"can not feel {WHICH}{limb} (?:at all|any more|since)|phantom {limb}",
        *conditions,
    )


# To state one of these is to set the limit.
INABILITIES: dict[tuple[Limit, ...], tuple[str, ...]] = {
    ("imagery",): (
        r"a(?:ph|f)[ae]nt[aeo]s\w+|mind blind\w*|not (?:a |very )?visual(?: person| thinker)?",
        r"mind(?:'?s)? eye is (?:\w+ )?(?:blind|blank|black|dark|empty)"
        r"|not think in (?:pictures|images)",
    ),
    ("legs", "feet"): _absent(
        "legs",
        r"paraplegi[ac]|(?:paraly[sz]ed|no (?:feeling|sensation)|not feel anything|nothing) "
        r"(?:from|below) (?:the|my) waist|(?:above|below)(?: the)? knee amput\w+",
    ),
    ("feet",): _absent("feet"),
    ("arms", "hands"): _absent("arms"),
    ("hands",): _absent("hands"),
    ("pelvis", "legs", "feet"): (r"(?:nothing|anything|everything|not go) below (?:the|my) waist",),
}
# What "that area" means after them.
HISTORIES: dict[Limit, str] = {
    "chest": r"mastectomy|pacemaker|palpitations",
    "belly": r"c section|caesarean|stoma|ibs",
    "pelvis": r"hysterectomy|endometriosis",
}

# The same words, meaning something else.
IDIOMS = (
    r"breath of fresh air|(?:bad|morning|coffee) breath"
    r"|breathing (?:space|room|down (?:my|our) neck)",
    r"(?:under|save|waste|wasting|took|takes) my breath"
    r"|not hold(?:ing)? (?:my breath(?= [.,!]|$)|your breath)|same breath",
    r"(?:time|moment|room|space|chance|minute|second) to breathe?|sigh of relief",
    r"took a (?:deep|big) breath(?= and (?:went|walked|said|told|called|did|got|sent|opened))",
    rf"(?:his|her|their|{SOMEONE}'?s) {SIDE}(?:{BREATH}|{PART}|back|eyes(?: \w+)?)",
    rf"(?:his|her|their|{SOMEONE}(?:'?s)?) (?:is |was |stopped |heavy |loud )?breathing",
    r"(?:in|out of|through|over|round|around|inside) my head"
    r"|head (?:around|round|space|of|to|home)",
    r"(?:off|behind) my (?:chest|back)|(?:on|off|out of) my (?:hands|feet all day)|by heart",
    r"(?:to|not|will|must|can|could) (?:face|stomach|shoulder|hand"
    r"|head)(?! (?:or|and|stuff|please))",
    r"face to face|in (?:the|my) face|other hand|(?:in|at|a|give me a) hand|cold feet|leg day",
    r"(?<=i )imagine (?:things|it|that|he|she|they|we|i)",
    r"breathing (?:is )?(?:heavy|heavily|fast|quickly|weird|funny|laboured)"
    r"|(?<=and )breathing is hard",
    r"pain in the (?:neck|butt|bum)|hip hop|gut feeling|(?:heart|head) (?:is not|not) in it",
    rf"(?:clos(?:e|ing)|shut(?:ting)?) my eyes to|{EYES} (?:be )?(?:open or (?:closed|shut)"
    r"|(?:closed|shut) or open)|big picture|eye open(?:er|ing)",
    r"not (?:\w+ )?(?:imagine|picture|visuali[sz]e) (?:(?:my|a|the) )?(?:life|living|future|how|why"
    r"|what|myself (?:\w+ing|as|ever)|ever|world)",
)
