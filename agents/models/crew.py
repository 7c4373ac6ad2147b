"""Run a CrewAI crew in the background: one call a task, one budget, and nothing on disk."""

import json
import math
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, replace
from typing import Any

from crewai import BaseLLM, Crew, Task
from crewai.utilities.task_output_storage_handler import TaskOutputStorageHandler
from crewai.utilities.types import LLMMessage
from pydantic import InstanceOf, PrivateAttr

from agents.models.endpoint import Deadline, Endpoint, ModelFailed, TooLate
from agents.models.llm import Chat, agent_for, as_chat, complete
from prompts import Persona

Turn = Callable[[], AbstractContextManager[Deadline]]
"""Waits until one call may be made, or raises TooLate if the work is called off.

The deadline that it yields passes when the call must give way. The call then waits for a new turn.
"""

MOST_FAILURES_IN_A_ROW = 3
# A small model has no saved prefix for background work, and may take minutes to read one.
PATIENCE = {"small": 5, "large": 1}


def at_once() -> AbstractContextManager[Deadline]:
    return nullcontext(Deadline(math.inf))


@dataclass(frozen=True)
class Assignment:
    persona: Persona
    request: str
    expected: str
    max_tokens: int
    temperature: float
    examples: Sequence[tuple[str, str]] = ()


def _chat(assignment: Assignment, messages: str | list[LLMMessage], endpoint: Endpoint) -> Chat:
    chat = as_chat(messages, assignment.request, endpoint)
    chat[-1:-1] = [
        {"role": role, "content": text}
        for pair in (assignment.examples if endpoint.worked_examples else ())
        for role, text in zip(("user", "assistant"), pair, strict=True)
    ]
    return chat


class Allowance:
    """The calls that one piece of work may make, across all its crews."""

    def __init__(self, endpoint: Endpoint, turn: Turn, calls: int) -> None:
        self.endpoint = replace(endpoint, timeout=endpoint.timeout * PATIENCE[endpoint.budget])
        self._turn, self._calls, self._failures = turn, calls, 0
        self.answers = 0
        self.failure: ModelFailed | None = None
        self.is_called_off = False

    @property
    def is_spent(self) -> bool:
        return self._calls <= 0 or self._failures >= MOST_FAILURES_IN_A_ROW or self.is_called_off

    def ask(self, assignment: Assignment, messages: str | list[LLMMessage]) -> str | None:
        """Raises nothing, since CrewAI would retry, and log the error with the prompt in it."""
        if self.is_spent:
            return None
        self._calls -= 1
        try:
            answer = self._complete(assignment, messages)
        except TooLate:
            self.is_called_off = True
        except Exception as error:
            ours = isinstance(error, ModelFailed)
            self.failure = ModelFailed(str(error) if ours else type(error).__name__)
            self._failures += 1
        else:
            self.answers, self._failures = self.answers + 1, 0
            return answer
        return None

    def _complete(self, assignment: Assignment, messages: str | list[LLMMessage]) -> str:
        chat = _chat(assignment, messages, self.endpoint)
        while True:
            with self._turn() as deadline, suppress(TooLate):
                return complete(
                    chat, self.endpoint, deadline, assignment.max_tokens, assignment.temperature
                )


class _Calls(BaseLLM):
    allowance: InstanceOf[Allowance]
    assignments: InstanceOf[list[Assignment]]
    _answers: dict[int, str | None] = PrivateAttr(default_factory=dict)

    def call(self, messages: str | list[LLMMessage], *_args: Any, **options: Any) -> str:
        place = int(options["from_task"].name)
        if place not in self._answers:
            self._answers[place] = self.allowance.ask(self.assignments[place], messages)
        return self._answers[place] or "No answer."

    def answers(self) -> list[str | None]:
        return [self._answers.get(place) for place in range(len(self.assignments))]


class _NoStore(TaskOutputStorageHandler):
    def __init__(self) -> None:
        """The stock one opens a database, and keeps every prompt and answer in it."""

    def update(self, task_index: int, log: dict[str, Any]) -> None:
        pass

    def reset(self) -> None:
        pass


class _ForgetfulCrew(Crew):
    _task_output_handler: TaskOutputStorageHandler = PrivateAttr(default_factory=_NoStore)


def kick_off(assignments: Sequence[Assignment], allowance: Allowance) -> list[str | None]:
    """The answers in order, with None where the model failed or the allowance ran out."""
    llm = _Calls(model=allowance.endpoint.model, allowance=allowance, assignments=list(assignments))
    if assignments and not allowance.is_spent:
        personas = dict.fromkeys(each.persona for each in assignments)
        agents = {persona: agent_for(persona, llm) for persona in personas}
        tasks = [
            Task(
                name=str(place),
                description=each.request,
                expected_output=each.expected,
                agent=agents[each.persona],
                # Otherwise each task is sent every earlier answer.
                context=[],
            )
            for place, each in enumerate(assignments)
        ]
        _ForgetfulCrew(agents=list(agents.values()), tasks=tasks, tracing=False).kickoff()
    if allowance.is_called_off:
        raise TooLate
    return llm.answers()


class _Rehearsal(Allowance):
    def _complete(self, assignment: Assignment, messages: str | list[LLMMessage]) -> str:
        return json.dumps(_chat(assignment, messages, self.endpoint))


def messages_of(assignment: Assignment, endpoint: Endpoint) -> Chat:
    """What `kick_off` would send to this endpoint. The crew runs, but no model is called."""
    [sent] = kick_off([assignment], _Rehearsal(endpoint, at_once, calls=1))
    assert sent
    chat: Chat = json.loads(sent)
    return chat
