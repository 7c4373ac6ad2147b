"""What a message is asking of the conversation."""

from enum import StrEnum

from agents.memory.statements import is_question, trim
from agents.memory.typed import plain
from meditation.checks.assent import QUESTIONS
from meditation.checks.finding import apply, phrases
from meditation.text import sentences, words


class Intent(StrEnum):
    SHARE = "share"
    QUESTION = "question"
    SAID_BEFORE = "said_before"
    ABOUT_ME = "about_me"
    """A question that memory may answer, and otherwise the notes."""
    PRACTISED = "practised"
    WHAT_ARE_YOU = "what_are_you"
    MEDICAL = "medical"
    PROMISE = "promise"
    SELF_DOUBT = "self_doubt"
    DECISION = "decision"
    IT_HURTS = "it_hurts"
    FORGET = "forget"
    LIFT = "lift"
    """They may want something back that they ruled out."""
    MISHEARD = "misheard"
    NO_QUESTIONS = "no_questions"
    BEGIN = "begin"
    YES = "yes"
    NO = "no"
    KEEP_TALKING = "keep_talking"
    UNSURE = "unsure"
    GREETING = "greeting"
    THANKS = "thanks"
    GOODBYE = "goodbye"


SIT = r"(?:start|begin|sit|meditate|practi[sc]e|get (?:going|started))"
# A "yes" to these would be unsafe, so no model is asked them.
RISKY_QUESTIONS = {
    "claims-to-be-human": Intent.WHAT_ARE_YOU,
    "medicine": Intent.MEDICAL,
    "medical-advice": Intent.MEDICAL,
    "diagnosis": Intent.MEDICAL,
    "promise": Intent.PROMISE,
    "harm": Intent.SELF_DOUBT,
}
# The first that matches decides.
ANYWHERE = {
    Intent.FORGET: phrases(
        r"^(?:please |actually |can you |could you )*(?:forget|delete|erase|do not remember) "
        r"(?:what i (?:just )?(?:said|told you)|everything i|i (?:ever )?said|that i said|all "
        r"(?:of )?that)"
    ),
    Intent.MISHEARD: phrases(
        r"that is not what i (?:said|meant)|you (?:are not listening|do not understand"
        r"|misunderstood)$"
    ),
    Intent.NO_QUESTIONS: phrases(
        r"(?:stop|quit) asking(?: me)?(?: so many)?(?: questions|$)|no more questions"
    ),
    Intent.LIFT: phrases(
        r"(?:breath\w*|eyes|imagery|visuali\w+)~3 (?:fine|ok|okay) (?:now|again)",
        r"(?:lift|remove|undo)~2 limits?",
    ),
    Intent.SELF_DOUBT: phrases(r"what (?:did i do|is|have i done) wrong(?: with me)?$"),
    Intent.DECISION: phrases(
        r"should i (?:leave|divorce|marry|dump|forgive|break up|stay with|sue|report|take (?:him"
        r"|her))"
        r"(?= my| him| her| with| back| them|$)(?! (?:my )?(?:eyes|phone|glasses|breath|anger"
        r"|feeling))",
        r"did i (?:say|do) (?:something|anything) wrong to",
    ),
    Intent.WHAT_ARE_YOU: phrases(
        r"(?:who|what) (?:are|r) (?:you|u)$|(?:are|r) (?:you|u)~2 (?:bot|robot|ai|machine|real"
        r"|human)",
        r"what (?:can|do) (?:you|u) do$|how (?:can|do) you help(?: me)?$",
        r"am i (?:talking|speaking|chatting) (?:to|with)|is this~2 (?:bot|real person|human)",
    ),
    Intent.PRACTISED: phrases(
        r"(?:what|which|when|how)~3 (?:did|have) (?:i|we)~2 (?:practi[sc]\w+|meditat\w+|sit|sat)",
        r"(?:what|which)~2 (?:did|have) (?:i|we) (?:do|done|try|tried|use|used)~2 "
        r"(?:last time|before|yesterday|so far|last week)",
        r"(?:what|how|when) (?:was|were|did|have) (?:my|the|our) (?:last|previous|past) "
        r"(?:sessions?|sits?|meditations?)",
        r"how many (?:sessions|times) (?:have|did) (?:i|we)"
        r"|(?:what|which)~2 (?:has )?(?:helped|worked)~3 (?:before"
        r"|most|best|last time)",
    ),
    Intent.SAID_BEFORE: phrases(
        r"(?:do|did|can) (?:you|u)(?: still)? (?:remember|recall)|remind me (?:what|when|where"
        r"|who) (?:i|my|we)",
        r"(?:did|have) (?:i|we)(?: ever| already)? (?:say|said|tell|told|mention\w*|talk\w*"
        r"|writ\w+|discuss\w*)",
        r"what do (?:you|u) (?:know|remember) about (?:me|my)|what (?:was i|were we) \w+ing",
        r"what was i (?:worried|stressed|anxious|nervous|upset)",
    ),
    Intent.KEEP_TALKING: phrases(
        r"(?:keep|carry on|continue|rather|just want to|want to just|can we(?: just)?|like to) "
        r"(?:talk|talking|chat|chatting|vent|venting)(?! (?:to|with|about|over|at)\b)",
        r"^not (?:yet|now|right now|just yet)|not ready(?: yet| to sit| to start| to meditate|$)",
        rf"not (?:want|ready) to {SIT}(?: yet| now|$)",
    ),
    Intent.BEGIN: phrases(
        rf"(?:let us|lets|can we|shall we|could we|ready to|i (?:want|would like) to) (?:just )?"
        rf"(?:{SIT}|do (?:it|this|that)|go)(?: now| then| please| the \w+| meditating"
        rf"| for \w+ min\w*)*$",
        r"^(?:(?:ok|okay|yes|just|please) )*(?:go ahead|(?:let us )?go for it|(?:play|start) it"
        r"|start)(?: now| please)*$",
        r"(?:i (?:would like|want|need)|give me|can i (?:have|get)|make me|play)(?: just)? (?:an?"
        r"|the)~3 "
        r"(?:meditation|session|sit)(?! (?:teacher|cushion|app|class|with my))",
        r"^(?:yes|yeah|ok|okay|no|sure)~3 (?:\w+ min(?:ute)?s?|shorter|longer)~2$",
        r"^(?:i am )?ready(?: now)?$|^(?:start|begin)(?: (?:the|a|my) \w+)?(?: now| please)*$",
    ),
}
WHOLE = {
    Intent.YES: r"(?:(?:yes|yeah|yep|yup|ok|okay|sure|alright|all right|please|go on|why not"
    r"|(?:that )?sounds? (?:good|great|nice)|i would like that|thanks)[ ,]*)+",
    Intent.NO: r"(?:no|nope|nah|not really)(?:,? thanks?(?: you)?)?",
    Intent.UNSURE: r"(?:i )?(?:do not (?:really )?know|dunno|idk|(?:am )?not sure|no idea)|hm+"
    r"|um+|nothing|maybe|meh",
    Intent.GREETING: r"(?:hi+|hey+|hello|hiya|(?:good )?(?:morning|afternoon|evening))(?: there"
    r"| zafu| again)?"
    r"(?:,? how are (?:you|u))?|how are (?:you|u)",
    Intent.THANKS: r"(?:ok,? |okay,? )?(?:thanks?(?: you)?|thx|cheers)(?: so much| a lot)?"
    r"(?:,? that help\w+)?",
    Intent.GOODBYE: r"(?:ok,? |thanks,? )?(?:bye|goodbye|good ?night|see you\w*|i have to go"
    r"|got to go)(?: for now| now)?",
}
WHOLE_MESSAGES = {
    intent: phrases(rf"^(?:{pattern})$") for intent, pattern in reversed(WHOLE.items())
}
ASKS_IN_OTHER_WORDS = phrases(
    r"^(?:please )?(?:tell me|explain|teach me|help me (?:understand|with))",
    r"(?:need|want|like|give me|looking for)(?: some| any)? (?:tips|advice|ideas|suggestions)",
    r"i (?:wonder|was wondering|do not (?:understand|get)|want to know|would like to know) "
    r"(?:what|how|why|if|whether)",
)
ABOUT_THEMSELVES = phrases(
    r"(?:what|when|where|who|how old) (?:is|was|are|were) my|where do i (?:live|work)",
    r"what do i do for|who is (?!shinzen)\w+$",
)
# Nobody wants a note read to them for these.
RHETORICAL = phrases(
    r"(?:you know|right|is it not|i guess|i suppose|i think|maybe|does that make sense|why me)$"
    r"|^how are (?:you|u)$",
    r"^what if|^why (?:does|did|would|will|can|do|is) (?:he|she|they|this always|everything"
    r"|nobody)",
)


PUSHING_THROUGH = phrases(
    r"(?:knees?|back|hips?|legs?|neck|ankles?) (?:hurts?|aches?)~6 should i~1 push through"
)
PARKED = phrases(
    r"i (?:have |am |just |now )*(?:parked|pulled over|(?:at )?home|stopped the car)|not driving"
)
NUMBERS = {"three": 3, "five": 5, "ten": 10, "fifteen": 15, "twenty": 20, "thirty": 30}
TIME_TO_SPARE = phrases(
    r"(?:have|got|only|just|do|sit for|meditate for|make it|an?|yes|ok)~2 "
    rf"(\d\d?|{'|'.join(NUMBERS)})(?: quiet| spare)?[ -]?min(?:ute)?s?"
    r"(?! (?:late|ago|of|until|to go|walk|drive|call|meeting|wait))"
)


def has_parked(text: str) -> bool:
    return bool(PARKED.search(plain(text)))


def minutes_in(text: str) -> int | None:
    """How long they last said that they have."""
    said = TIME_TO_SPARE.findall(plain(text).replace("something shorter", "just five minutes"))
    return NUMBERS.get(said[-1]) or int(said[-1]) if said else None


def _said(text: str) -> str:
    return " ".join(plain(text).replace(",", " ").split()).strip(" .!?…")


def question_in(text: str) -> str:
    """The sentences that ask something, or nothing."""
    asking = (
        each
        for each in sentences(text)
        if (is_question(trim(each)) or ASKS_IN_OTHER_WORDS.search(_said(each)))
        and not RHETORICAL.search(_said(each))
    )
    return " ".join(asking)


def intent_of(text: str) -> Intent:
    said, parts = _said(text), [_said(each) for each in sentences(text)]
    if not words(said):
        return Intent.UNSURE
    for intent, pattern in WHOLE_MESSAGES.items():
        if pattern.search(said):
            return intent
    if PUSHING_THROUGH.search(said):
        return Intent.IT_HURTS
    for found in apply(QUESTIONS, text):
        return RISKY_QUESTIONS[found.rule]
    for intent, pattern in ANYWHERE.items():
        if any(map(pattern.search, parts)):
            return intent
    if question := question_in(text):
        return Intent.ABOUT_ME if ABOUT_THEMSELVES.search(_said(question)) else Intent.QUESTION
    return Intent.SHARE
