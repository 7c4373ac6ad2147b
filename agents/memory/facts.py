"""Cut lasting facts from what a user wrote. Each is in their own words, so none can be invented."""

from dataclasses import dataclass
from functools import cache

from agents.encoder import Encoder
from agents.memory.occasions import EVENT, WEEKDAY, days_ahead
from agents.memory.painful import is_painful
from agents.memory.people import SOMEONE
from agents.memory.slots import LATELY, content, fit_to_store, slot_of
from agents.memory.statements import statements
from agents.memory.typed import plain
from meditation.checks.finding import phrases
from meditation.checks.terms import CONDITION, MEDICINE

__all__ = ["Fact", "facts_in", "is_painful"]

MOST_CHARACTERS, MOST_FACTS = 200, 12
EPISODE_DAYS = 14
"""For something that happened with someone, or an event with no date."""

I = rf"(?:^|(?:i|we){LATELY} )"  # noqa: E741
PEOPLE = phrases(
    rf"{I}(?:have|got|adopted|rescued|own) (?:got )?(?:an?|\d+|one|two|three|four|five"
    rf"|no) (?:\w+ ){{0,3}}{SOMEONE}",
    rf"{SOMEONE}(?: ,| is| are)? (?:called|named)|{SOMEONE}'?s name|is my (?:\w+ )?{SOMEONE}",
    r"(?:i am|as) an? (?:\w+ ){0,3}(?:mum|mom|dad|mother|father|parent|widow\w*|carer|caregiver"
    r"|grand\w+|twin|only child)",
    r"(?:look(?:s|ing)? after|car(?:e|ing) for|carer for|raising) (?:my|our"
    rf"|\w+) (?:\w+ )?{SOMEONE}",
    r"pregnant|expecting (?:a|our|twins)|(?:maternity|paternity|parental|sick) leave"
    r"|had (?:the|a|our) baby",
)
CIRCUMSTANCES = phrases(
    rf"{I}(?:work|live|teach|study|volunteer|commute|coach|manage a|run an?|own|rent|speak"
    r"|grew up)(?! (?:is|was|has|today|tomorrow|it|stress)\b)",
    rf"(?:i|we){LATELY} (?:play|sing|paint|write|run|swim|cycle|climb|knit|garden|bake|dance|hike"
    r"|row|surf|smoke"
    r"|vape|drive a|go to|do (?:yoga|pilates|crossfit)|meditate|practi[sc]e|pray|use a|wear"
    r"|share a|travel)",
    rf"{I}(?:training (?:for|to|as)|learning|writing (?:a|my)"
    r"|working (?:on|from|nights|\w+ (?:shifts|hours|jobs))"
    r"|saving (?:up|for)|renovating|job hunting|looking for (?:a job|work|a flat|a house)|applying"
    r"|revising"
    r"|trying (?:to (?:quit|give up|cut|lose|conceive|get pregnant)|for a baby)|going through"
    r"|recovering|grieving"
    r"|planning (?:a|our|my)|in the (?:middle|process) of|on (?:nights|night shifts)|new to"
    r"|buying a|selling)",
    rf"{I}(?:moved|bought a|joined|took up|taken up|gave up|given up|quit"
    r"|(?:started|stopped) (?!feel|think|cry|panic|to|worry|shak)\w+)",
    r"(?:i am|i have been|we are) (?:an? |\w+ly )?(?:vegan|vegetarian|muslim|christian|catholic"
    r"|jewish|hindu|buddhist"
    r"|sikh|atheist|religious|deaf|blind|dyslexic|autistic|diabetic|disabled|sober|gay|lesbian|bi"
    r"|trans|non binary"
    r"|introvert\w*|extrovert\w*|perfectionist|beginner|night owl|morning person|light sleeper"
    r"|runner|veteran"
    r"|left handed|allergic|from(?! the)|originally|in (?:therapy|recovery|debt|my \w+ year)"
    r"|hard of hearing)",
    rf"(?:have|has|get|got|with|from|my) (?:\w+ ){{0,2}}(?:{CONDITION}|migraines|panic attacks"
    r"|chronic|aphantasia)",
    rf"(?:take|taking|on|off|prescribed) (?:\w+ )?{MEDICINE}|i have anxiety|i suffer|diagnosed"
    r"|my (?:therapist|pronouns)",
    rf"new (?:job|house|flat|city|school|{SOMEONE})|my (?:goal|hobby|favou?rite|commute|routine)",
    r"(?:what|thing that) (?:\w+ )?(?:helps|works|calms)|(?:have )?never meditated|best for me",
)
TURNING_POINTS = phrases(
    r"died|passed away|miscarri\w+|divorc\w+|broke up|split up|left me|was born"
    r"|got (?:married|engaged|the job)",
    rf"lost (?:my|our|the) (?:\w+ )?(?:{SOMEONE}|job|home|house)|redundant"
    r"|in (?:hospital|prison|a care home)",
    r"(?:was|were) (?:\w+ )?(?:abused|assaulted|raped|attacked|bullied|adopted)|an affair"
    r"|cheated on",
    r"passed my|put (?:down|to sleep)|rehomed",
)
HABITS = phrases(
    r"(?:every|each|most) (?:other |single )?(?:day|morning|night|evening|week|weekend|month"
    rf"|{WEEKDAY})s?",
    r"usually|normally|tend to|always|often|daily|(?:once|twice|times) a (?:day|week)"
    rf"|(?:{WEEKDAY})s|(?:at|on) weekends",
    r"for (?:\w+ ){0,3}(?:months|years|weeks|ages)|since (?:i was|childhood|last|\d{4})"
    r"|all my life|any more",
    r"in the (?:mornings|evenings)|these days",
)
OF_SOMEONE = phrases(
    rf"(?:my|our) (?:\w+ ){{0,2}}{SOMEONE}(?:'?s)?|^(?:mum|mom|dad|gran|nan|grandma|grandad)"
)
STANDING = phrases(
    rf"^(?:(?:my|our) (?:\w+ ){{0,2}})?{SOMEONE}(?: ,? ?\w+ ,?)? ?(?:is an?|is \d+|has|have|keeps?"
    r"|lives?|works?|never|does not"
    r"|(?:just )?(?:started|moved|got|turned)|(?!was|is)[a-z]+s|and i"
    r"|(?:is|are) (?:\w+ )?(?:ill|unwell|deaf|blind|at|in))"
)
OF_ME = phrases(r"i|my|me|we|our|^\w+ing|^been")
AN_EVENT = phrases(rf"(?:my|our|have an?|got an?) (?:\w+ )?{EVENT}")
FLEETING = phrases(
    r"today|tonight|right now|this (?:morning|afternoon|evening)|last night|earlier|yesterday"
)
MANNER_OF_SPEAKING = phrases(
    r"(?:phone|battery|laptop|car|wifi) (?:\w+ )?died|feel(?:s|ing)? like an?"
    r"|(?:nearly|almost) died",
    r"^(?:i )?(?:hate|love) (?:my ?self|my life|feeling|being like|today|how|when|everything)",
)
LEANS_ON_THE_REST = phrases(r"he|she|him|her|his|they|them|their|it|that|there|since")


@dataclass(frozen=True)
class Fact:
    text: str
    slot: str | None = None
    """Shared with the facts that it may replace; `replaced` decides. It holds no user's word."""
    painful: bool = False
    lasts_days: int | None = None
    """From the day it was said. None for what stands until it is replaced."""


def facts_in(text: str, encoder: Encoder | None) -> list[Fact]:
    facts: dict[str, Fact] = {}
    names_a_hurt = cache(lambda words: is_painful(words, None))
    for statement, sentence in statements(text):
        statement = _cut(statement)
        said = plain(statement)
        ahead = days_ahead(said)
        slot = slot_of(said, passes=ahead is not None)
        if said in facts or MANNER_OF_SPEAKING.search(said) or not content(said):
            continue
        lasting = ahead is None and _lasts(said, slot)
        if lasting or ahead or _is_episode(said):
            # "I visit her every Sunday" is as painful as what was said of her.
            context = text if LEANS_ON_THE_REST.search(said) else sentence
            facts[said] = Fact(
                f"{statement[0].upper()}{statement[1:]}.",
                fit_to_store(slot),
                names_a_hurt(context) or is_painful(statement, encoder),
                None if lasting else ahead or EPISODE_DAYS,
            )
        if len(facts) == MOST_FACTS:
            break
    return list(facts.values())


def _lasts(said: str, slot: str | None) -> bool:
    if (
        (slot and not slot.startswith("stance:"))
        or PEOPLE.search(said)
        or TURNING_POINTS.search(said)
    ):
        return True
    if FLEETING.search(said):
        return False
    habit = HABITS.search(said) and OF_ME.search(said)
    return bool(slot or habit or CIRCUMSTANCES.search(said) or STANDING.search(said))


def _is_episode(said: str) -> bool:
    stands_alone = len(content(said)) > 1 and not said.startswith(("it ", "that "))
    return stands_alone and bool(OF_SOMEONE.search(said) or AN_EVENT.search(said))


def _cut(statement: str) -> str:
    """At a joint if there is one, since half a clause can mean something else."""
    if len(statement) < MOST_CHARACTERS:
        return statement
    head = statement[:MOST_CHARACTERS]
    joint = max(head.rfind(each) for each in (", ", " and ", " but ", " so ", " because "))
    return head[:joint] if joint > MOST_CHARACTERS // 4 else head[:-1].rsplit(" ", 1)[0]
