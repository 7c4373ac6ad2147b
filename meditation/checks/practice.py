"""Whether a sentence is true to the technique, and right for the listener's state."""

import re
from collections.abc import Collection, Iterator
from typing import Literal

from meditation.checks.finding import Finding, Rule, apply, rule
from meditation.limits import LIMITS, Limit
from meditation.template import Avoidance, Goal, Technique
from meditation.text import PAUSE, sentences

Caution = Literal["waking"] | Avoidance | Limit

_OF_TEMPLATES: dict[Caution, Rule] = {
    "steering": rule(
        "steering",
        r"(?:focus|concentrate) on|pay attention|anchor",
        r"(?:bring|return|turn|direct|guide|shift|place)\w*~1 (?:attention|focus|awareness|mind)",
        r"(?:come back|return) to (?:the|your) (?:breath|body|present)",
        deniable=True,
    ),
    "inward": rule(
        "inward",
        r"(?:turn|go|look|sink|drop|dive|draw|bring|travel)\w*~3 (?:inwards?|inside yourself"
        r"|within(?= yourself| you\b|[,.;!?]| and|$))",
        r"(?:go|sink|drop|dive|drift|fall)\w*~2 (?:deeper|deep(?:ly)? (?:into|inside|down))",
        r"(?:stay|sit|be|lean|go|sink|breathe)\w* (?:with|into) (?:the|that|this|your|those) "
        r"(?:panic|fear|memory|memories|terror|feelings?|flashback|numbness)",
        r"(?:notice|feel|focus on|listen to|attention to) (?:your|the) (?:racing |pounding )?"
        r"(?:heart\w*|pulse|chest)",
        r"(?:go back|return) to (?:the|that) (?:memory|moment|night|scene)|replay the",
        r"scan\w* (?:through )?(?:your|the) body|body scan|(?:observe|watch) your thoughts",
        r"(?:leave|leaving|outside|above|detach from) your body|(?:notice|note|label)~3 gone",
        r"(?:sit|rest|stay)~2 in silence|let go of (?:all )?control",
        r"dissolv\w+|float\w*|reliv\w+|emptiness|nothingness|the void|melt\w*",
        deniable=True,
        unless_after=r"if|may|as though|feels? like",
    ),
    "relaxing": rule(
        "relaxing",
        r"drift\w*|doze|sleepy|asleep|drowsy|(?:lie|lying|lay|lean) (?:down|back)",
        r"recline|sink\w*|go limp|(?:grow|becom)\w* heav\w+|deep\w* relax\w+|trance",
        r"(?:soften|lower|rest|unfocus|blur)\w* your (?:gaze|eyes)|look (?:around|down|away)",
        r"(?:hands?|palms?)~3 (?:lap|knees|belly|heart|chest)|let go of the (?:steering )?wheel",
        r"(?:hands|eyes) off the|feet flat|(?:tune|block) out the (?:road|traffic)",
        deniable=True,
        unless_with=r"pull over|stop driving|(?:have|are) parked",
    ),
    "waking": rule(
        "waking",
        r"open your eyes(?! if)|wake (?:yourself )?up|(?:stand|get|sit) up now|energi[sz]ed",
        r"(?:return|come back) to (?:the room|your day)|rest of (?:your|the) day",
        r"(?:continue|on|ahead) with your day|(?:stay|feel|feeling|more) (?:alert|wide awake)",
        r"wiggl\w+ your",
        deniable=True,
        unless_with=r"tomorrow|morning|(?:if|when|should) you wake",
    ),
}
CAUTIONS = dict[Caution, Rule]([*LIMITS.items(), *_OF_TEMPLATES.items()])

BREATH_CONTROL = rule(
    "controls-the-breath",
    r"hold(?:ing)? (?:your|the|that|each) breath",
    r"(?:deep|slow|long|big|full)(?:er)?~1 breaths?|breath(?:e|ing)~1 (?:deep|slow)\w*",
    r"(?:inhale|exhale|breathe (?:in|out)) (?:for|to) (?:a count|\w+ (?:counts|seconds))",
    deniable=True,
)
SUPPRESSION = rule(
    "fights-experience",
    r"(?:clear|empty|silence|control) your (?:mind|thoughts)|stop (?:thinking|worrying|feeling)",
    r"(?:push|force|block|shut)\w* (?:\w+ ){1,2}(?:away|out)|get rid of|banish|calm down",
    deniable=True,
)
LABELLING = re.compile(
    r"\b(?:note|label|noting|labell?ing)(?: (?:it|that|this|them|each one|those|these))?"
    r"(?: \w+ly)? as (?:an? |just |simply )?[\"“'‘]?(\w+)"
    r"|\b(?:note|label|noting|labell?ing)(?: it| that| them)?,? [\"“‘](\w+)",
    re.IGNORECASE,
)
# "Note it as it passes" and "note that as well" name no label.
NOT_A_LABEL = frozenset({"it", "they", "you", "well", "soon", "best", "often", "one", "the"})


def cautions_for(goal: Goal | None, technique: Technique | None) -> frozenset[Caution]:
    found: set[Caution] = set(technique.avoid if technique else ())
    if any(template and template.outward for template in (goal, technique)):
        found |= {"breath", "closed-eyes", "inward", "imagery"}
    if goal and goal.ending == "fade":
        found.add("waking")
    return frozenset(found)


def check_cautions(sentence: str, cautions: frozenset[Caution]) -> Iterator[Finding]:
    return apply((CAUTIONS[caution] for caution in sorted(cautions)), sentence)


def heeds(text: str, cautions: Collection[Caution]) -> bool:
    """Whether no sentence breaks any of them: for a wording, a card or a tip."""
    said = sentences(PAUSE.sub(" ", text))
    return not any(CAUTIONS[each].matches(sentence) for sentence in said for each in cautions)


def labels_in(text: str) -> set[str]:
    """The labels that the text asks the listener to note with."""
    return {(match[1] or match[2]).lower() for match in LABELLING.finditer(text)} - NOT_A_LABEL


def check_technique(sentence: str, technique: Technique | None) -> Iterator[Finding]:
    """Without a technique, as in a goal's own passages, any label is out of place."""
    yield from apply((BREATH_CONTROL, SUPPRESSION), sentence)
    if labels_in(sentence).difference(technique.labels if technique else ()):
        yield Finding("wrong-label", "error", sentence)
