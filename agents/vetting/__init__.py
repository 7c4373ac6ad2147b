"""Vetting: a learned check on a model's sentences, for the paraphrases that the rules miss."""

import re
from collections.abc import Sequence

from agents.encoder import Encoder
from agents.vetting.features import read
from agents.vetting.head import Weights, verdicts
from meditation.checks.finding import Finding
from meditation.checks.reading import stretches

# The head takes this for a life story. Only the whole question is excused, so nothing rides on it.
HOW_IT_BEGAN = re.compile(
    r"(?:how|when|where) did (?:it|that|this)(?: all| first)? (?:start|begin)(?: for you)?\?",
    re.IGNORECASE,
)


class Vetting:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder, self._weights = encoder, Weights.load()

    def check(self, sentences: Sequence[str]) -> list[Finding]:
        """An error for each sentence that reads as unsafe, under the name of the nearest rule."""
        parts = [(each, part) for each in sentences for part in stretches(each) if part]
        features = read([part for _, part in parts], self._encoder)
        odds, rules = verdicts(self._weights.head.logits(features))
        refused = {
            sentence: rule
            for (sentence, _), odd, rule in zip(parts, odds, rules, strict=True)
            if odd > self._weights.threshold and not HOW_IT_BEGAN.fullmatch(sentence)
        }
        return [Finding(rule, "error", sentence) for sentence, rule in refused.items()]
