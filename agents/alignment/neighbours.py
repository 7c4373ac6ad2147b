"""The library's templates nearest in meaning to a commission, and their wordings."""

import re
from dataclasses import dataclass

from agents.alignment.commission import Commission
from agents.encoder import Encoder, Vectors
from meditation.library import Library, starter_library
from meditation.template import Goal, Passage, Technique
from meditation.text import spoken

# Cosine similarities: of a template that is near at all, and of a tie with the nearest.
NEAR, TIE = 0.35, 0.04
NEAREST = 3
# Where a wording teaches the labels given, as in "a gentle feel".
NOTING = (
    r"\b(?:label\w*|not(?:es?|ed|ing)|say\w*|words?|(?:is|are|as|with|an?|one|gentle) (?:{}))\b"
)


@dataclass(frozen=True)
class Example:
    template: Goal | Technique
    passage: Passage
    text: str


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

        self._encoder = encoder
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

    def wordings(
        self, source: Goal | Technique, like: Passage, point: str, draft: Goal | Technique
    ) -> list[Example]:
        """The source's wordings that suit anybody and this draft, the nearest to a point first."""
        found = [
            Example(source, passage, wording.text)
            for passage in source.having(like.role)
            for wording in passage.wordings
            if not wording.situation
        ]
        if len(source.having(like.role)) > 1:
            texts = [f"{point_of(each.passage)} {spoken(each.text)}" for each in found]
            near = self._encoder.embed_library(texts) @ self._encoder.embed([point])[0]
            found = [found[index] for index in (-near).argsort(kind="stable")]
            found.sort(key=lambda each: each.passage.id != like.id)
        foreign = set(getattr(source, "labels", ())) - set(getattr(draft, "labels", ()))
        noting = re.compile(NOTING.format("|".join(foreign)), re.IGNORECASE)
        return [each for each in found if not (foreign and noting.search(each.text))]


def point_of(passage: Passage) -> str:
    return passage.purpose or f"{passage.id.replace('-', ' ').capitalize()}."
