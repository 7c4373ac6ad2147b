"""Tell what must never be brought up unprompted, or spoken in a meditation. It leans to yes."""

import logging
import re
from functools import lru_cache
from pathlib import Path

import yaml

from agents.encoder import Encoder, Vectors
from agents.memory.harsh import is_hard_on_themselves
from agents.memory.people import PARTNER, SOMEONE
from agents.memory.typed import plain
from agents.triage.spelling import normalise
from meditation.checks.finding import phrases
from meditation.checks.terms import CONDITION, MEDICINE
from meditation.text import sentences

log = logging.getLogger(__name__)

EXAMPLES = Path(__file__).with_name("painful.yaml")
# Cosine similarities: how near a painful example, and how that compares with any ordinary one.
NEAR, MARGIN = 0.36, 0.0
PIECE_WORDS, MOST_PIECES = 30, 48
THEY = rf"(?:he|she|they|{SOMEONE})"

FIGURES_OF_SPEECH = phrases(
    r"(?:phone|battery|laptop|car|wifi|computer|plant|boiler)s? (?:\w+ )?(?:died|dead|dying)",
    r"(?:is|are) killing me|dead (?:tired|end|lift|easy|set|line)|dying (?:to|for) (?!die)\w+",
    r"(?:bored|scared|worried|sick) to death|kill(?:ing)? (?:some )?time|killed it|hit me that",
    r"(?:it|that) (?:\w+ )?hits? me|addicted to (?:my phone|coffee|tea|chocolate|this \w+)",
    r"(?:tennis|squash|netball|basketball|food) court"
    r"|(?:true )?crime (?:novel|drama|podcast|show)s?",
    r"drink\w* (?:too much |a lot of |more |less )?(?:coffee|tea|water|caffeine)|vitamins?",
    r"(?:term|school|we) breaks? up for|impost[eo]r syndrome|fired up|(?:beat|beating) myself up"
    r"|beats? me at",
    r"(?:work|works|working|job|shifts?|nurse|doctor|porter) (?:\w+ ){0,3}(?:in|at) (?:an?"
    r"|the) hospital",
)
# Beside something painful, these are likely to be part of it.
TIED_TO_A_HURT = phrases(
    r"he|she|him|her|his|they|them|their|it|that|there|since",
    SOMEONE,
    r"anniversary|birthday|wedding|christmas|(?:mother|father)'?s day|hospital|scan|results",
)
DEATH = (
    r"slipped away|run over|drowned|fatal\w*|not survive|never woke|laid to rest|the wake|obituary",
    r"not (?:have|carry|conceive) (?:any |more )?(?:children|kids|a baby)"
    r"|not (?:conceive|get pregnant)",
    r"die[ds]?|dying|dead|deaths?|deceased|passed (?:away|on|over)|passing away|killed|murder\w*",
    rf"(?:{THEY}) (?:\w+ )?passed(?! (?:his|her|their|the|an?|my|me)\b)|(?:his|her|\w+'s) passing",
    r"funerals?|burial|buried|cremat\w+|ashes|graves?|graveside|cemetery|memorial|eulogy|inquest",
    r"griev\w+|grief|bereave\w*|mourn\w*|widow\w*|orphan\w*|hospice|palliative|terminal\w*|rip",
    rf"los(?:t|e|ing|s of) (?:(?:my|our|the|a|both|his|her) )+(?:\w+ )?(?:{SOMEONE}|pregnancy)",
    rf"los(?:t|ing) (?:him|her|them|someone|mum|mom|dad|everything)|my late {SOMEONE}"
    r"|(?:my|the) loss",
    r"put (?:\w+ ){0,3}down(?= [.,]|$| last| on| yes| to)|put to sleep|euthan\w+|rainbow bridge",
    rf"no longer (?:with us|here|alive|around)|{THEY} (?:is|are|has been|was) gone|in heaven",
    r"(?:would have been|would of been) (?:his|her|their|\d+|our)|without (?:him|her)|not make it",
    r"(?:weeks|months|days|long) (?:left )?to live|end of life|life support"
    r"|took (?:his|her) (?:own )?life",
    r"miscarr\w+|still ?b(?:orn|irth)|abortion|termination|ectopic|infertil\w+|ivf|fertility"
    r"|no heartbeat",
)
PRIVATE = (
    r"nicu|intensive care|(?:not|stopped) (?:speak|talk)(?:ing)? to me|wet myself",
    r"see(?:ing)? (?:other people|someone else)",
)
VIOLENCE = (
    r"bruis\w+|(?:not|never) lets? me (?:out|leave|see|have)|pinned me|not safe|unsafe at home"
    r"|weapon|gun",
    r"no point (?:in )?me|burden|not go on|give up on life|want to disappear|humiliat\w+"
    r"|rac(?:ist|ism)",
    r"abus\w+|assault\w*|rap(?:e|ed|es|ist)|molest\w*|groom(?:ed|ing)|incest|harass\w*|stalk\w+",
    r"(?:hits?|hitting|beats?|beating|hurts|slap\w*|punch\w*|kick\w*|chok\w+|strangl\w+|shov\w+"
    r"|threat\w+|touch(?:ed|es|ing)|grop\w+|forc(?:ed|es)|spiked|locks?) (?:me|us"
    r"|my (?:mum|mom|kids))",
    r"attacked|mugged|robbed|burgl\w+|stabb\w+|shooting|was shot|violen\w+|bull(?:y|ied|ies|ying)",
    r"trauma\w*|flash ?backs?|ptsd|survivor|victim|refuge\w*|asylum|war|combat|tortur\w+"
    r"|neglect\w*",
    rf"(?:afraid|scared|terrified|frightened) of (?:him|her|my {SOMEONE})|gasl\w+|coerc\w+"
    r"|controlling",
    r"(?:car|road|bike|the|an|bad) (?:crash|accident)|house fire|restraining order|things to me",
    r"suicid\w+|self ?harm\w*|overdos\w+|(?:kill|cut|hurt|harm|burn|hang|starv|hat)\w* (?:my|him"
    r"|her)self",
    r"end(?:ing)? (?:it all|it|my life|things)|not want to (?:be here|live|be alive|wake up|exist)",
    r"better off without|no (?:point|reason) (?:in )?(?:living|to live|going on)|cutting|scars"
    r"|worthless",
)
ILLNESS = (
    r"found (?:a mass|a growth|a shadow|something)|drink driv\w+|booze|ventilator",
    r"motor neuron\w*|huntington\w*|fibrosis|aneurysm|sepsis|meningitis|pneumonia|embolism"
    r"|blood clots?",
    r"cardiac|bypass|stent|pacemaker|neurolog\w+|cardiolog\w+|prognosis|incurable|inoperable|mri"
    r"|ct scan",
    r"(?:care|nursing) home|brain (?:damage|injury)|(?:stop|been|started|still) using(?= [.,!]|$)"
    r"|wagon",
    CONDITION,
    MEDICINE,
    r"diagnos\w+|chemo\w*|radiotherapy|radiation|oncolog\w+|biopsy|lump|leuka?emia|lymphoma"
    r"|melanoma",
    r"metasta\w+|malignant|remission|stage (?:[1-4]|two|three|four)|mastectomy|hysterectomy"
    r"|mammogram",
    r"hospital\w*|icu|intensive care|ambulance|coma|surgery|operation|transplant|dialysis|amput\w+",
    r"stroke|seizures?|epilep\w+|diabet\w+|parkinson'?s?|alzheimers?|ms|als|mnd|hiv|aids|copd"
    r"|crohn'?s",
    r"lupus|sclerosis|colitis|endometriosis|pcos|long covid|cfs|chronic\w*|paraly\w+|disab\w+"
    r"|wheelchair",
    r"(?:heart|kidney|liver) failure|(?:seriously|very|really|gravely) (?:ill|unwell)"
    r"|(?:scan|test) results",
    r"depressed|autistic|psychiatr\w+|psych ward|psychotic|sectioned|breakdown|hear(?:ing)? voices",
    r"anorexi\w+|bulimi\w+|bing(?:e|ing|eing)(?! watch)|purg\w+|make myself sick"
    r"|post ?(?:natal|partum)",
    r"addict\w*|alcohol\w*|sober|sobriety|relaps\w+|rehab|detox|withdrawal|aa|in recovery|gambl\w+",
    r"drinking|drinks|drunk|drink (?:too much|every|a lot|a bottle|to)|vodka|cocaine|coke|heroin"
    r"|meth",
    r"weed|(?:days|weeks|months|years) clean|been clean|using again|therap(?:y|ist)"
    r"|counsell?(?:or|ing)",
)
PARTING = (
    r"(?:is|are) leaving(?= me| us| and| [.,!]|$)"
    r"|tak(?:e|ing|en) the (?:kids|children)(?= away| with| [.,]|$)|finished with me",
    r"another family|wants out|not love me|it is over between|ghosted|jilted|for adoption"
    r"|betray\w+",
    r"divorc\w+|separat(?:ed|ing|ion)|br(?:eak|oke|oken|eaking) ?ups?|split(?:ting)? up|we split"
    r"|dumped",
    r"(?:left|leaving|leave) me(?! (?:feel\w*|so|with|alone)\b)|walked out|my ex\w?|heart ?br\w+"
    r"|custody",
    rf"(?:left|leav(?:e|ing)) (?:my {PARTNER}|him|her)|{PARTNER} (?:\w+ )?(?:left|moved out)"
    r"|ended (?:it|things)",
    r"affairs?|cheat\w+|unfaithful|infidelity|(?:seeing|with) someone else"
    r"|(?:another|other) (?:wo)?man",
    r"(?:marriage|relationship|engagement) (?:\w+ ){0,2}(?:over|end\w+|falling apart)"
    r"|called off the",
    r"estrange\w+|disown\w+|no contact|cut (?:me|him|her|them) off|(?:taken into|foster) care",
)
RUIN = (
    r"make ends meet|(?:am|are) (?:\w+ )?(?:broke|skint)|no money|on remand|on bail|sentenced"
    r"|benefits stopped",
    r"fired|sacked|the sack|redundan\w+|laid off|lay ?offs?|let (?:me )?go (?:from|on|last|today)",
    r"(?:was|been|got|being) let go|los(?:t|e|ing) (?:my|his|her|our|the) (?:job|house|home"
    r"|business|flat)",
    r"unemploy\w+|out of work|dismiss(?:ed|al)|disciplinary|suspended|expelled|kicked (?:me )?out",
    r"debts?|overdra\w+|loans?|owe|bankrupt\w*|bailiffs?|arrears|evict\w+|repossess\w+|foreclos\w+"
    r"|homeless\w*|food ?bank",
    r"(?:not (?:afford|pay|make)|behind (?:on|with)) (?:\w+ )?(?:rent|mortgage|bills|food)"
    r"|payday loan",
    r"prison|jail\w*|arrest\w*|police|court|convict\w+|probation|parole|charged with"
    r"|crim(?:e|inal)",
    r"stole\w*|steal\w*|shoplift\w*|fraud|scammed|dui|sued|lawsuit|deport\w+|undocumented"
    r"|blackmail\w*",
    r"sex\w*|porn\w*|masturbat\w+|erecti\w+|impoten\w+|orgasm\w*|libido|virgin\w*|nudes|herpes"
    r"|st[di]s?",
    r"sle(?:pt|eping) with|one night stand|closet(?:ed)?|outed|came out (?:to|as)|gay|lesbian"
    r"|trans",
)
PAINFUL = phrases(*DEATH, *PRIVATE, *VIOLENCE, *ILLNESS, *PARTING, *RUIN)
OTHER_SCRIPT = re.compile(r"[^\W\d_a-zA-Z\u00c0-\u024f]{2}")


def is_painful(text: str, encoder: Encoder | None) -> bool:
    """True as well for text that cannot be read, and if the encoder fails."""
    if is_hard_on_themselves(text):
        return True
    if OTHER_SCRIPT.search(text) or PAINFUL.search(
        FIGURES_OF_SPEECH.sub(" ", plain(normalise(text)))
    ):
        return True
    if encoder is None:
        return False
    pieces = _pieces(text)
    if len(pieces) > MOST_PIECES:
        return True
    try:
        painful, ordinary = _examples(encoder)
        vectors = encoder.embed(pieces)
    except Exception as error:
        # An error's message or traceback could quote the user.
        log.error("a text was taken as painful after %s", type(error).__name__)
        return True
    near, usual = (vectors @ painful.T).max(axis=1), (vectors @ ordinary.T).max(axis=1)
    return bool(((near >= NEAR) & (near - usual >= MARGIN)).any())


def _pieces(text: str) -> list[str]:
    """Short enough that one painful remark is not lost among the rest."""
    split = (each.split() for each in sentences(text.encode(errors="replace").decode()))
    pieces = (
        " ".join(words[at : at + PIECE_WORDS])
        for words in split
        for at in range(0, len(words), PIECE_WORDS)
    )
    return list(dict.fromkeys(pieces))


@lru_cache(maxsize=2)
def _examples(encoder: Encoder) -> tuple[Vectors, Vectors]:
    examples = yaml.safe_load(EXAMPLES.read_text(encoding="utf-8"))
    return encoder.embed_library(examples["painful"]), encoder.embed_library(examples["ordinary"])
