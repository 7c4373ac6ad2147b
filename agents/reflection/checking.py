"""Cut a model's stream into sentences, and judge each before anyone reads it."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from agents.recall.terms import terms
from agents.vetting import Vetting
from meditation.checks.finding import phrases
from meditation.checks.output import check_reply
from meditation.checks.passage import ASIDE, SAME_SENTENCE, alike, echoes_their_condition
from meditation.checks.practice import Caution
from meditation.checks.speech import check_speech
from meditation.text import sentences, stem, words

THINKING = re.compile(r"<think>.*?</think>", re.DOTALL)
ENDED = re.compile(r"[^\W\d_]{2}[\"”’)]?[.!?][\"”’)]?\s*$")
SPEAKER = re.compile(r"^(?:zafu|assistant|guide|answer|reply|final answer)\s*:\s*", re.IGNORECASE)
OPEN_QUESTION = re.compile(
    r"(?:(?:and|so|now|if|when|as|with|in|right)\b[^?]{0,90}?[, ] ?)?(?:what|how|where|when|which"
    r"|who)\b[^?]*\?$",
    re.IGNORECASE,
)
ADVICE = phrases(
    r"you (?:should|must|need to|ought to|could|might want to|can try)|^try|^remember|^consider"
    r"|^take|^let|can help|would be nice|i (?:suggest|recommend)|it is (?:important|best"
    r"|a good idea) to|why not"
)
# A small model slips into the user's own voice.
AS_THE_USER = re.compile(
    r"\b(?:I(?! (?:hear|can hear|wonder|am sorry|am glad)\b|'m (?:sorry|glad))|[Mm]y|me|us)\b"
)
FEWEST_WORDS, MOST_WORDS = 3, 36
# The share of an answer's words that must come from its note or the question.
GROUNDED = 0.6
NEGATION = phrases(r"not|no|never|nothing|without|cannot|\w+n't")


class Sentences:
    """Takes text as it arrives, and gives each sentence as soon as it has ended."""

    def __init__(self) -> None:
        self._rest = ""

    def take(self, text: str, *, last: bool = False) -> Iterator[str]:
        self._rest = THINKING.sub("", self._rest + text)
        if "<think>" in self._rest:
            return
        *ended, open_one = sentences(self._rest) or [""]
        # A following word shows whether the last stop only shortens a title, as in "Dr."
        if last or (ENDED.search(open_one) and len(sentences(f"{open_one} A")) > 1):
            ended, self._rest = [*ended, open_one], ""
        else:
            self._rest = self._rest[self._rest.rfind(open_one) :]
        for each in ended:
            if words(each := SPEAKER.sub("", each).strip('"“” ')):
                yield each


@dataclass(frozen=True)
class Judge:
    vetting: Vetting
    asked: str
    told: str
    cautions: frozenset[Caution]
    said: Sequence[str]
    """The sentences of its earlier replies."""
    foreign: Collection[str]
    """Words that belong to the prompt's worked examples."""

    def faults(self, sentence: str) -> list[str]:
        found = check_reply(sentence, asked=self.asked, told=self.told, cautions=self.cautions)
        found += [each for each in check_speech(sentence) if each.rule != "long-sentence"]
        found += self.vetting.check([sentence])
        echoes = echoes_their_condition(sentence, self.asked)
        known = set(map(stem, words(f"{self.asked} {self.told}")))
        broken = {
            "out-of-role": ASIDE.search(sentence),
            "length": not FEWEST_WORDS <= len(words(sentence)) <= MOST_WORDS,
            "invented-fact": set(map(stem, self.foreign)) & set(map(stem, words(sentence))) - known,
            "repeats": any(alike(sentence, each) >= SAME_SENTENCE for each in self.said),
        }
        rules = [each.rule for each in found if not (echoes and each.rule == "diagnosis")]
        return sorted({*rules, *(rule for rule, is_broken in broken.items() if is_broken)})

    def of_reflection(self, sentence: str) -> list[str]:
        if ADVICE.search(sentence.lower().replace("it's", "it is")):
            return ["advice"]
        return ["first-person"] if AS_THE_USER.search(sentence) else self.faults(sentence)

    def of_answer(self, sentence: str) -> list[str]:
        """It must keep to its note's words, and deny nothing that the note does not."""
        own, given = terms(sentence), set(terms(f"{self.told} {self.asked}"))
        grounded = sum(each in given for each in own) >= GROUNDED * len(own)
        denies = NEGATION.search(sentence.lower()) and not NEGATION.search(self.told.lower())
        return self.faults(sentence) if grounded and not denies else ["ungrounded"]

    def of_question(self, sentence: str) -> list[str]:
        if not OPEN_QUESTION.match(sentence):
            return ["closed-question"]
        return (
            ["first-person"]
            if re.search(r"\b(?:my|(?:do|can|should) I)\b", sentence)
            else self.faults(sentence)
        )
