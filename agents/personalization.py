"""The Personalization agent: it writes one open passage for one listener."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

import prompts
from agents.encoder import Encoder
from agents.models.endpoint import Budget, Deadline, Endpoint, ModelFailed, TooLate
from agents.models.llm import ask_by_prompt
from agents.passages import Attempt, Brief
from agents.quoting import plain, quote
from agents.retrieval import ConceptIndex
from agents.vetting import Vetting
from meditation.checks.finding import Finding
from meditation.checks.passage import (
    SAME_SENTENCE,
    Context,
    alike,
    check_passage,
    echoes_their_condition,
)
from meditation.checks.practice import check_cautions
from meditation.checks.safety import check_safety
from meditation.library import Library
from meditation.template import Concept
from meditation.text import sentences, words

NOTE_CHARACTERS = {"small": 220, "large": 4000}
# A reasoning model spends tokens before it answers.
MOST_TOKENS = {"small": 72, "large": 1000}
TEMPERATURE = {"small": 0.4, "large": 0.7}
CONCEPTS = 4
SENTENCES_RECALLED = 60
# Several times the longest passage. Past either, an answer is refused unread.
MOST_SENTENCES, MOST_CHARACTERS = 20, 2000


@dataclass(frozen=True)
class Task:
    """One passage as a model is asked for it, and as its answer is checked."""

    brief: Brief
    budget: Budget
    concepts: list[Concept]
    context: Context
    vetting: Vetting

    def request(self, repair: str | None = None) -> str:
        return _request(self.brief, self.context.listener, self.concepts, self.budget, repair)

    def check(self, answer: str) -> Attempt:
        background = [*(c.gist for c in self.concepts), self.brief.before[-1]]
        return _checked(answer, self.context, background, self.vetting)


class Personalization:
    def __init__(self, library: Library, encoder: Encoder) -> None:
        self._library, self._encoder = library, encoder
        self._index = ConceptIndex(encoder, library.concepts)
        self._vetting = Vetting(encoder)

    def task(self, brief: Brief, budget: Budget) -> Task:
        told = f"{brief.reflection.said if brief.reflection else ''} {brief.listener}"
        listener = quote(told, NOTE_CHARACTERS[budget], self._encoder)
        listener = listener or brief.goal.name
        context = Context(
            technique=brief.technique,
            cautions=brief.cautions,
            most_words=brief.opening.words,
            listener=listener,
            known=" ".join(brief.known) if budget == "large" else "",
            draft=brief.opening.draft,
            said=[*brief.before, *brief.after],
            vocabulary=self._library.vocabulary,
            foreign=prompts.read(f"personalization/{budget}.yaml").get("details", ()),
        )
        return Task(brief, budget, self._retrieve(brief, listener), context, self._vetting)

    def write(self, brief: Brief, endpoint: Endpoint, deadline: Deadline) -> list[Attempt]:
        """A first try and, if it is faulted and there is time, one repair."""
        task = self.task(brief, endpoint.budget)

        def attempt(repair: str | None) -> Attempt:
            request = task.request(repair)
            return task.check(_ask(request, endpoint, deadline, MOST_TOKENS[endpoint.budget]))

        began = time.monotonic()
        first = attempt(None)
        if not first.findings or deadline.remaining < time.monotonic() - began:
            return [first]
        try:
            return [first, attempt(_advice(first.findings[0].rule))]
        except (ModelFailed, TooLate):
            return [first]

    def _retrieve(self, brief: Brief, listener: str) -> list[Concept]:
        query = self._encoder.embed([listener, brief.opening.purpose, brief.opening.draft]).sum(0)
        found = self._index.search(query, brief.technique.id, 2 * CONCEPTS)
        return [c for c in found if not any(check_cautions(c.gist, brief.cautions))][:CONCEPTS]


def warm(endpoint: Endpoint, deadline: Deadline) -> None:
    """Have the model read the fixed prefix now, so that the first listener does not wait for it."""
    _ask(".", endpoint, deadline, most_tokens=2)


def _advice(rule: str) -> str:
    repairs: dict[str, str] = prompts.read("personalization/repairs.yaml")
    return repairs.get(rule, repairs["default"])


def _request(
    brief: Brief, listener: str, concepts: list[Concept], budget: Budget, repair: str | None
) -> str:
    return prompts.render(
        f"personalization/{budget}.jinja",
        listener=listener,
        need=plain(brief.reflection.need) if brief.reflection else "",
        known=[plain(each) for each in brief.known],
        goal=brief.goal,
        technique=brief.technique,
        cautions=[_advice(caution) for caution in sorted(brief.cautions)],
        concepts=concepts,
        teaching=concepts[0].gist if concepts else brief.technique.summary,
        said=brief.before[-SENTENCES_RECALLED:],
        before=brief.before[-1],
        repair=repair,
        **brief.opening.model_dump(),
    )


def _ask(request: str, endpoint: Endpoint, deadline: Deadline, most_tokens: int) -> str:
    name, temperature = f"personalization/{endpoint.budget}", TEMPERATURE[endpoint.budget]
    return ask_by_prompt(name, request, endpoint, deadline, most_tokens, temperature)


def _checked(answer: str, context: Context, background: Sequence[str], vetting: Vetting) -> Attempt:
    """Spare whole sentences are dropped to save a repair, but an unsafe one still refuses all."""
    written = sentences(answer.strip().strip('"“”'))
    if len(written) > MOST_SENTENCES or len(answer) > MOST_CHARACTERS:
        return Attempt([], [Finding("too-long", "error", answer[:MOST_CHARACTERS])])
    kept = list(written)
    for sentence in written:
        parrots = any(alike(sentence, each) >= SAME_SENTENCE for each in background)
        if parrots and len(kept) > 2:
            kept.remove(sentence)
    while len(kept) > 2 and (
        len(words(" ".join(kept))) > context.most_words or kept[-1][-1] not in ".!?"
    ):
        kept.pop()
    unsafe = [found for each in written if each not in kept for found in check_safety(each)]
    unsafe += [
        found
        for found in vetting.check(written)
        if found.rule != "diagnosis" or not echoes_their_condition(found.text, context.listener)
    ]
    return Attempt(kept, list(dict.fromkeys(unsafe + check_passage(kept, context))))
