"""Tell a statement that will still hold next month from a passing remark, in plain text."""

from agents.memory.occasions import EVENT, MONTH, WEEKDAY
from agents.memory.people import SOMEONE
from agents.memory.slots import LATELY, content
from meditation.checks.finding import phrases
from meditation.checks.terms import CONDITION, MEDICINE

ME = rf"(?:^|(?:i|we){LATELY} )"
SOME = r"(?:an?|\d+|one|two|three|four|five|no)"
KIN = rf"(?:(?:my|our) (?:\w+ ){{0,2}})?{SOMEONE}"
IDENTITY = (
    r"vegan|vegetarian|teetotal|muslim|christian|catholic|jewish|hindu|buddhist|sikh|atheist"
    r"|religious|deaf|blind|hard of hearing|dyslexic|autistic|neurodivergent|diabetic|asthmatic"
    r"|disabled|sober|gay|lesbian|bi|trans|queer|non binary|introverted|left handed|allergic"
    r"|colou?r ?blind|menopausal|perimenopausal|self taught|from(?! the)|originally"
    r"|(?:part|full) time"
    r"|in (?:therapy|recovery|debt|charge of|a (?:band|choir|relationship)|my \w+ year|my \w+ties)"
    r"|on (?:a|the) (?:waiting list|\w+ team|committee)"
)
# After "I am a", these are a mood or a harsh word, and not who someone is.
NO_IDENTITY = (
    r"bit|little|lot|tad|touch|mess|wreck|state|zombie|failure|idiot|loser|fraud|burden|disaster"
    r"|waste|joke|fool|bundle|ball|nervous|disappointment|nightmare|coward|bad|terrible(?! sleeper)"
    r"|horrible|awful|total|complete|absolute|useless|worthless|few|couple"
)
# The simple present tells of a habit, except with verbs of the mind and of the moment.
NO_HABIT = (
    r"am|are|was|were|have|has|had|do|did|will|would|can|could|should|must|might|not|just|really"
    r"|feel|think|know|want|need|guess|mean|hope|wish|suppose|reckon|believe|understand|see|hear"
    r"|like|love|hate|miss|mind|care|keep|seem|get(?! up)|got|agree|promise|swear|bet|doubt|forget"
    r"|remember|wonder|give|look|notice|find|say|ache|hurt|appreciate|deserve|dunno|still|also|so"
    r"|\w+(?:ed|ly|ing)(?<!sing)|went|took|made|said|told|saw|felt|woke|slept|ate|ran|came|left"
    r"|lost|found|gave|sat|kept|thought|forgot|spent|met|put|bought|drank|broke|fell|won|heard"
    r"|sent|knew"
    r"|spoke|wrote|drove|paid|caught|hit|cut|let|blew|threw|froze|kind|sort|and|never|always|even"
    r"|apologi[sz]e|take that"
    r"|only|almost|better|too|already|suck|try|fear|worry|regret|dread|cry|ever|now|a|an|the|to|in"
)

CERTAIN = phrases(
    rf"{ME}(?:have|got|adopted|rescued|own) (?:got )?{SOME} (?:\w+ ){{0,5}}{SOMEONE}",
    rf"{SOMEONE}(?: ,| is| are)? (?:called|named)|{SOMEONE}'?s name|is my (?:\w+ )?{SOMEONE}",
    rf"(?:look(?:s|ing)? after|car(?:e|ing) for|carer for|raising) (?:\w+ ){{1,2}}{SOMEONE}",
    r"pregnant|expecting (?:a|our|twins)|had (?:the|a|our) baby|was born",
    r"(?:maternity|paternity|parental|sick) leave|signed off",
    r"died|passed away|miscarri\w+|put (?:\w+ )?(?:down|to sleep)$|rehomed",
    r"divorc\w+|broke up|split up|left me|an affair|cheated on|got (?:married|engaged|the job)",
    rf"lost (?:my|our|the) (?:\w+ )?(?:{SOMEONE}|job|home|house)|redundant|passed my",
    r"in (?:hospital|prison|a care home)|diagnosed",
    r"(?:was|were) (?:\w+ )?(?:abused|assaulted|raped|attacked|bullied|adopted)",
)
LIKELY = phrases(
    rf"^(?:\w+ )?(?:i|we) (?:(?:do not|never|only|also|mostly|still) )?(?!(?:{NO_HABIT})\b)\w+",
    r"(?:i|we) do (?!not|feel|think|want|need|know|it|that|this|too|so)\w+",
    r"(?:i|we) (?:keep (?:bees|chickens|a)|have an? (?:\w+ )?(?:allotment|garden|business|farm))",
    rf"(?:i am|^as|(?:^|i have )been)(?: not)? an? (?!(?:{NO_IDENTITY})\b)\w+",
    rf"(?:i am|i have been|we are) (?:not |\w+ly )?(?:{IDENTITY})|^(?:originally|based|grew up)",
    r"^(?:work|live|teach|study) (?:as|at|in|with|from|nights?|alone)|i grew up|i was raised",
    rf"{ME}(?:training (?:for|to|as)|learning|writing (?:a|my)|saving (?:up|for))",
    rf"{ME}(?:applying|revising|retraining|became|become|off (?:work|sick)|never been|always been)",
    rf"{ME}(?:working (?:on|from|nights|\w+ (?:shifts|hours|jobs))|on (?:nights|night shifts))",
    rf"{ME}(?:renovating|doing up|building|buying a|selling|planning (?:a|our|my)|fostering)",
    rf"{ME}(?:job hunting|looking for (?:a job|work|a flat|a house)|in the (?:middle|process) of)",
    rf"{ME}(?:going through|recovering|grieving|new to|volunteering|doing (?:a|an|my) \w+ course)",
    rf"{ME}trying (?:to (?:quit|give up|cut|lose|conceive|get pregnant|drink less)|for a baby)",
    rf"{ME}(?:moved|bought a|joined|took up|taken up|gave up|given up|quit|signed up)",
    rf"{ME}(?:started|stopped) (?!feel|think|cry|panic|to|worry|shak|get)\w+",
    rf"(?:have|has|get|got|with|from|my) (?:\w+ ){{0,2}}(?:{CONDITION}|migraines|panic attacks)",
    rf"(?:take|taking|on|off|prescribed) (?:\w+ )?{MEDICINE}",
    r"i have (?:anxiety|aphantasia|eczema|a bad (?:back|knee|hip))|i suffer|chronic",
    rf"new (?:job|house|flat|city|school|{SOMEONE})|(?:have )?never meditated",
    r"my (?:goal|hobby|favou?rite|commute|routine|therapist|pronouns|faith|first language)",
    r"^(?:my|our) (?:job|work|role|office|house|flat|street|course|shifts?) (?!was|is \w+ing)\w+s",
    r"is how i|does me good|is my (?:escape|way of|passion|thing)"
    r"|(?:i|we) (?:have|own) (?:two|three|\d) \w+s$",
    rf"^(?:me and {KIN}|{KIN} and (?:i|me)) (?!(?:{NO_HABIT})\b)\w+",
    r"(?:what|thing that) (?:\w+ )?(?:helps|works|calms)|best for me|(?:all|most) i can manage",
    rf"^{KIN}(?: \w+| , \w+ ,)? (?:has|have|never|does not|and i|live|work|(?!was|is)[a-z]+s)",
    rf"^{KIN}(?: \w+)? (?:just )?(?:started|moved|got|turned|retired)",
    rf"^{KIN}(?: \w+| , \w+ ,)? (?:is|are) (?!(?:\w+ )?(?:\w+ing|upset|angry|cross|mad|late)\b)\w+",
)
HABITS = phrases(
    rf"(?:every|each|most) (?:other |single )?(?:day|morning|night|evening|week|month|{WEEKDAY})s?",
    rf"(?:{WEEKDAY})s|weekends|in the (?:mornings|evenings)|(?:once|twice|times) a (?:day|week)",
    r"usually|normally|tend to|always|often|daily|these days|any more",
    r"for (?:\w+ ){0,3}(?:months|years|weeks|ages)|since (?:i was|childhood|last|\d{4})",
    rf"all my life|since (?:{MONTH})|(?:once|twice|times) a night|(?:morning|evening|night)s are",
)
OF_ME = phrases(r"i|my|me|we|our|^\w+ing|^been", SOMEONE)
FLEETING = phrases(
    r"today|tonight|right now|this (?:morning|afternoon|evening)|last night|earlier|yesterday"
)
MANNER_OF_SPEAKING = phrases(
    r"(?:phone|battery|laptop|car|wifi) (?:\w+ )?died|(?:nearly|almost) died|feel\w* like an?",
    r"^(?:i )?(?:hate|love) (?:my ?self|my life|feeling|being like|today|how|when|everything)",
    r"(?:hate|love) mondays|(?:do|does) (?:this|that|it)$",
)
EPISODE = phrases(
    rf"(?:my|our) (?:\w+ ){{0,2}}{SOMEONE}(?:'?s)?|^(?:mum|mom|dad|gran|nan|grandma|grandad)",
    rf"(?:my|our|have an?|got an?) (?:\w+ )?{EVENT}",
)


def says_nothing(said: str) -> bool:
    return bool(MANNER_OF_SPEAKING.search(said)) or not content(said)


def lasts(said: str, slot: str | None) -> bool:
    if CERTAIN.search(said) or (slot and not slot.startswith("stance:")):
        return True
    habit = HABITS.search(said) and OF_ME.search(said)
    return bool(slot or habit or LIKELY.search(said)) and not FLEETING.search(said)


def is_episode(said: str) -> bool:
    """Something that happened with someone, or an event with no date."""
    stands_alone = len(content(said)) > 1 and not said.startswith(("it ", "that "))
    return stands_alone and bool(EPISODE.search(said))
