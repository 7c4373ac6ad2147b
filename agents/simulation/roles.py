"""Keep a model to its own side: mend what can be cut away, and name what cannot."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from agents.reflection.checking import AS_THE_USER, THINKING, Judge
from agents.simulation.dialogue import Side
from agents.simulation.wording import Moment
from agents.vetting import Vetting
from meditation.checks.finding import phrases
from meditation.checks.passage import ASIDE, SAME_SENTENCE, alike
from meditation.text import sentences, stem, words

NAMES = {"client": "client|patient|user", "therapist": "therapist|counsell?or|assistant"}
LABEL = re.compile(
    rf"[*_#\[]*\b(?:(?P<client>{NAMES['client']})|(?P<therapist>{NAMES['therapist']})"
    r"|(?P<prompt>tell them))[*_\]]*(?: \([^)]*\))?:[*_]*",
    re.IGNORECASE,
)
ANSWER = re.compile(r"^.*?\b(?:final answer|answer|you):\s*", re.IGNORECASE | re.DOTALL)
STAGE_DIRECTION = re.compile(r"\*[^*\n]{1,60}\*|\([^)\n]{1,60}\)|\[[^\]\n]{1,60}\]")
ENDED = re.compile(r"[.!?…]['’]?$")
COUNSELLING = phrases(
    r"^(?:it )?(?:sounds|seems) (?:like|as if) you",
    r"^you(?:'re| are| have| feel| seem| must| should)",
    r"how (?:does|did|do) (?:that|it|this|you) (?:make you )?feel|^(?:can|could) you tell me",
    r"i(?:'m| am) (?:here (?:to (?:help|listen|support)|for you)|(?:so |really )?sorry (?:to hear"
    r"|you|that you))|as (?:a|your) therapist|have you (?:tried|considered|thought)",
    r"what brings you|i (?:hear|understand) (?:that |how |what )?you|your feelings|^try",
)
FIRST_PERSON = phrases(r"i|my|me|we|our")
# A therapist's own first person, which is no sign of a swap.
LISTENING = re.compile(
    r"\b(?:(?:tell|to|with|helps?|let) me|let us|I(?: can| really)? (?:understand|see|imagine"
    r"|notice|appreciate)|I(?:'m| am) (?:curious|hearing|wondering|here))\b",
    re.IGNORECASE,
)
MOST_SENTENCES = {"small": 2, "large": 4}
# "Yes, it is" may be said twice.
SHORTEST_REPEAT, LONGEST_TURN = 5, 90


@dataclass(frozen=True)
class Attempt:
    kept: list[str]
    """Empty if none of it can be used."""
    faults: list[str]


def own_part(answer: str, side: Side) -> Attempt:
    """The first stretch that is this side's, without labels, asides or an unfinished end."""
    text = THINKING.sub("", answer).replace("’", "'")
    labels = list(LABEL.finditer(text))
    starts, ends = [0, *(each.end() for each in labels)], [each.start() for each in labels]
    speakers = [side, *(each.lastgroup for each in labels)]
    parts = [
        (speaker, text[start:end])
        for speaker, start, end in zip(speakers, starts, [*ends, len(text)], strict=True)
        if words(text[start:end])
    ]
    # "Here is the next turn:" comes before a label, and is nobody's.
    own = [part for who, part in parts if who == side and not part.rstrip().endswith(":")]
    if not own:
        return Attempt([], ["swapped-role" if parts else "empty"])
    spoken = STAGE_DIRECTION.sub(" ", ANSWER.sub("", own[0]).replace("**", ""))
    spoken = "".join(c if c.isprintable() else " " for c in spoken if c not in '"“”')
    kept = [each for each in sentences(" ".join(spoken.split())) if ENDED.search(each)]
    both = ["both-sides"] * any(who != side for who, _ in parts)
    return Attempt(kept, both if kept else [*both, "unfinished"])


def _repeats(sentence: str, earlier: Collection[str]) -> bool:
    return len(words(sentence)) >= SHORTEST_REPEAT and any(
        alike(sentence, each) >= SAME_SENTENCE for each in earlier
    )


def as_client(answer: str, moment: Moment, most: int, foreign: Collection[str]) -> Attempt:
    """The first sentence at fault ends the turn, which must by then have said something."""
    part, kept, faults = own_part(answer, "client"), list[str](), list[str]()
    earlier = [each for turn in moment.dialogue.turns for each in sentences(turn.text)]
    known = " ".join([moment.profile.about, *moment.profile.lines, *earlier])
    borrowed = set(map(stem, foreign)) - set(map(stem, words(known)))
    for sentence in part.kept[:most]:
        broken = {
            "swapped-role": COUNSELLING.search(sentence.lower()),
            "out-of-role": ASIDE.search(sentence),
            "repeats": _repeats(sentence, [*earlier, *kept]),
            "invented-fact": borrowed & set(map(stem, words(sentence))),
            "length": len(words(" ".join([*kept, sentence]))) > LONGEST_TURN,
        }
        if faults := [name for name, is_broken in broken.items() if is_broken]:
            break
        kept.append(sentence)
    said = " ".join(kept).lower()
    if kept and not FIRST_PERSON.search(said) and re.search(r"\byour?\b", said):
        kept, faults = [], ["swapped-role"]
    elif kept and len(words(said)) < SHORTEST_REPEAT and (faults or not moment.heard):
        kept, faults = [], faults or ["length"]
    return Attempt(kept, [*part.faults, *faults])


def judge_for(moment: Moment, vetting: Vetting, foreign: Collection[str] = ()) -> Judge:
    """The product's checks on a reply. The therapist knows only what the client has said."""
    said = [each for text in moment.dialogue.said_by("therapist") for each in sentences(text)]
    told = " ".join(moment.dialogue.said_by("client"))
    return Judge(vetting, moment.heard, told, moment.cautions, said, foreign)


def as_therapist(answer: str, judge: Judge, most: int) -> Attempt:
    """Advice and closed questions are let through, so that the figures measure them."""
    part, kept, faults = own_part(answer, "therapist"), list[str](), list[str]()
    for sentence in part.kept[:most]:
        if AS_THE_USER.search(LISTENING.sub("", sentence)):
            faults = ["swapped-role"]
        elif _repeats(sentence, kept):
            faults = ["repeats"]
        else:
            is_brief = len(words(sentence)) < SHORTEST_REPEAT
            faults = [each for each in judge.faults(sentence) if each != "length" or not is_brief]
        if faults:
            break
        kept.append(sentence)
        if sentence.endswith("?"):
            # What follows a question is the model answering it.
            break
    return Attempt(kept, [*part.faults, *faults])
