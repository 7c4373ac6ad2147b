"""The library's templates nearest in meaning to a commission, and their wordings."""

import re

from agents.alignment.commission import Commission
from agents.alignment.slot import Slot
from agents.encoder import Encoder, Vectors
from meditation.library import Library, starter_library
from meditation.template import Goal, Passage, Technique
from meditation.text import count_words, sentences, spoken

# Cosine similarities: of a template that is near at all, and of a tie with the nearest.
NEAR, TIE = 0.28, 0.04
NEAREST = 3
FEWEST_WORDS = 8
# How much the brief counts beside a passage's point, in choosing a wording.
TOPIC = 0.5
# Where a wording teaches the labels given, as in "a gentle feel".
NOTING = (
    r"\b(?:label\w*|not(?:es?|ed|ing)|say\w*|words?|(?:is|are|as|with|an?|one|gentle) (?:{}))\b"
)


class Neighbours:
    def __init__(
        self, commission: Commission, topic: Vectors, library: Library, encoder: Encoder
    ) -> None:
        def of_its_kind(source: Library) -> list[Goal | Technique]:
            return [
                each
                for each in source.templates()
                if commission.kind == each.KIND and each.review != "draft"
            ]

        def closeness(each: Goal | Technique) -> float:
            near = encoder.embed_library([each.name, each.summary, *each.examples]) @ topic
            return float(near.max() + near.mean()) / 2

        self._encoder, self._topic = encoder, topic
        # A library of approved templates alone may have none of this kind yet.
        templates = of_its_kind(library) or of_its_kind(starter_library())
        self._closeness = {each.id: closeness(each) for each in templates}
        self._all = sorted(templates, key=lambda each: -self._closeness[each.id])
        # Those that triage chooses speak of driving or of a crisis.
        self._listed = [each for each in self._all if each.listed] or self._all
        self.nearest = self._listed[0]

    def ties(self) -> list[Goal | Technique]:
        """The nearest, and any that might as well be. Each one's cautions are heeded."""
        floor = max(self._closeness[self._all[0].id] - TIE, NEAR)
        tied = [each for each in self._all[:NEAREST] if self._closeness[each.id] >= floor]
        return [self.nearest, *(each for each in tied if each is not self.nearest)]

    def models(self) -> list[Goal | Technique]:
        """What the drafter learns from: approved templates, unless none is near."""
        approved = [
            each
            for each in self._listed
            if each.review == "approved" and self._closeness[each.id] >= NEAR
        ]
        return (approved or self._listed)[:NEAREST]

    def ranked(self) -> list[Goal | Technique]:
        models = self.models()
        return [*models, *(each for each in self._listed if all(each is not m for m in models))]

    def wordings(self, source: Goal | Technique, slot: Slot, draft: Goal | Technique) -> list[str]:
        """What the source has for such a slot that suits anybody, the most to the point first."""
        if not (like := slot.passage):
            texts = list(source.tips) if slot.part == "tip" else [source.summary]
        else:
            passages = source.having(like.role)
            found = [(p, each.text) for p in passages for each in p.wordings if not each.situation]
            if len(passages) > 1:
                said = [f"{point_of(passage)} {spoken(text)}" for passage, text in found]
                query = self._encoder.embed([slot.point])[0] + TOPIC * self._topic
                near = self._encoder.embed_library(said) @ query
                found = [found[index] for index in (-near).argsort(kind="stable")]
            found.sort(key=lambda pair: (pair[0].rousing != like.rousing, pair[0].id != like.id))
            texts = [text for _, text in found]
        foreign = set(getattr(source, "labels", ())) - set(getattr(draft, "labels", ()))
        return _without_labels(texts, foreign) if foreign else texts


def _without_labels(texts: list[str], labels: set[str]) -> list[str]:
    """What is left of the nearest technique's wording is truer than another technique's."""
    noting = re.compile(NOTING.format("|".join(labels)), re.IGNORECASE)
    whole, cut = [], []
    for text in texts:
        said = sentences(spoken(text))
        kept = [each for each in said if not noting.search(each)]
        if kept == said:
            whole.append(text)
        elif kept[:1] == said[:1] and count_words(" ".join(kept)) >= FEWEST_WORDS:
            cut.append(" ".join(kept))
    return whole + cut


def point_of(passage: Passage) -> str:
    return passage.purpose or f"{passage.id.replace('-', ' ').capitalize()}."
