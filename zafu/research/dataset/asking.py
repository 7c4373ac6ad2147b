"""What an agent would be asked for a case, if the answer is one that Zafu would let it give."""

from collections.abc import Collection, Iterable
from functools import cached_property, partial

from agents.encoder import Encoder
from agents.models.endpoint import Budget
from agents.models.llm import messages_for
from agents.passages import Brief
from agents.personalization import Personalization
from agents.reflection.agent import Reflection
from agents.reflection.situation import Plan, Situation
from meditation.library import Library
from meditation.text import sentences
from zafu.research.dataset.rows import Agent, LeftOut, Request


class Asking:
    """Each method gives None for a target that is refused, and counts the reason."""

    def __init__(self, library: Library, encoder: Encoder, budget: Budget) -> None:
        self.library, self.encoder, self.budget = library, encoder, budget
        self.left_out = LeftOut()

    @cached_property
    def _personalization(self) -> Personalization:
        return Personalization(self.library, self.encoder)

    @cached_property
    def _reflection(self) -> Reflection:
        return Reflection(self.encoder)

    def for_passage(
        self, source: str, brief: Brief, target: str, excused: Collection[str] = ()
    ) -> Request | None:
        task = self._personalization.task(brief, self.budget)
        attempt = task.check(target)
        faults = [f.rule for f in attempt.findings if f.severity == "error"]
        faults += ["would-be-cut"] * (attempt.sentences != sentences(target))
        if self.refuses(source, (rule for rule in faults if rule not in excused)):
            return None
        return self._request("personalization", task.request())

    def for_reply(
        self, source: str, situation: Situation, plan: Plan, reply: str
    ) -> tuple[Request, str] | None:
        """With as much of the reply as would be said. No memories are shown to a large model."""
        said: list[str] = []

        def say(sentence: str) -> bool:
            said.append(sentence)
            return True

        task = self._reflection.task(situation, plan, "", self.budget, say)
        task.on_text(reply, True)
        if self.refuses(source, task.written.faults or ["empty"] * (not said)):
            return None
        return self._request("reflection", task.request), " ".join(said)

    def refuses(self, source: str, rules: Iterable[str]) -> bool:
        if first := next(iter(rules), None):
            self.left_out.add(source, f"a model that wrote it would be refused: {first}")
        return bool(first)

    def _request(self, agent: Agent, text: str) -> Request:
        return Request(text, partial(messages_for, f"{agent}/{self.budget}", text))
