"""The one seam between CrewAI and every model.

CrewAI's own LiteLLM class can drop the URL and key, which would send text meant for a local model
to OpenAI. Its retries multiply, and its errors quote the prompt. So this adapter makes exactly one
call, and keeps a failure to itself until CrewAI has returned.
"""

import asyncio
import logging
import threading
import time
from collections.abc import Sequence
from concurrent.futures import wait
from functools import cache
from typing import Any

import litellm
from crewai import Agent, BaseLLM
from crewai.events.event_listener import event_listener
from crewai.utilities.types import LLMMessage
from pydantic import InstanceOf, PrivateAttr

import prompts
from agents.models.endpoint import Deadline, Endpoint, ModelFailed, TooLate
from prompts import Persona

# CrewAI prints panels, some with the task in them, whatever `verbose` says.
event_listener.formatter.verbose = False
event_listener.formatter.console.quiet = True
litellm.suppress_debug_info = True
litellm.turn_off_message_logging = True
for _name in ("LiteLLM", "crewai", "openai"):
    logging.getLogger(_name).setLevel(logging.CRITICAL + 1)

Chat = list[dict[str, Any]]

LONGEST_ANSWER = 20_000
CHECK_EVERY = 0.25


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """Calls run on one event loop because only there can one be dropped mid-reply."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="model-calls", daemon=True).start()
    return loop


class OneCall(BaseLLM):
    endpoint: InstanceOf[Endpoint]
    deadline: InstanceOf[Deadline]
    request: str
    _outcome: str | Exception | None = PrivateAttr(default=None)

    def call(self, messages: str | list[LLMMessage], *_args: Any, **_options: Any) -> str:
        if self._outcome is None:
            try:
                self._outcome = self._complete(messages)
            except (TooLate, ModelFailed) as error:
                self._outcome = error
            except Exception as error:
                self._outcome = ModelFailed(type(error).__name__)
        return self._outcome if isinstance(self._outcome, str) else "No answer."

    def answer(self) -> str:
        if isinstance(self._outcome, str):
            return self._outcome
        raise self._outcome or ModelFailed("the agent never asked the model")

    def _complete(self, messages: str | list[LLMMessage]) -> str:
        chat = as_chat(messages, self.request, self.endpoint)
        return complete(chat, self.endpoint, self.deadline, self.max_tokens, self.temperature)


def as_chat(messages: str | list[LLMMessage], request: str, endpoint: Endpoint) -> Chat:
    turns = [{"role": "user", "content": messages}] if isinstance(messages, str) else messages
    # Only role and content, since providers refuse CrewAI's `cache_breakpoint`.
    chat = [{"role": turn["role"], "content": turn["content"]} for turn in turns]
    if endpoint.budget == "small":
        # CrewAI frames the request unlike the worked examples, and a small model then drifts.
        chat[-1]["content"] = request
    return chat


def complete(
    chat: Chat,
    endpoint: Endpoint,
    deadline: Deadline,
    max_tokens: float | None,
    temperature: float | None,
) -> str:
    """One call, dropped when the deadline passes. LiteLLM's own errors may quote the prompt."""
    request = litellm.acompletion(
        model=endpoint.model,
        api_base=endpoint.url,
        api_key=endpoint.key,
        messages=chat,
        max_tokens=max_tokens,
        temperature=temperature,
        timeout=endpoint.timeout,
        max_retries=0,
        drop_params=True,
    )
    reply = asyncio.run_coroutine_threadsafe(request, _loop())
    gives_up = time.monotonic() + endpoint.timeout
    try:
        while not wait([reply], CHECK_EVERY).done:
            if deadline.has_passed():
                raise TooLate
            if time.monotonic() > gives_up:
                raise ModelFailed("Timeout")
    finally:
        reply.cancel()
    text = str(reply.result().choices[0].message.content or "").strip()
    if not text:
        raise ModelFailed("EmptyAnswer")
    return text[:LONGEST_ANSWER]


def agent_for(persona: Persona, llm: BaseLLM) -> Agent:
    return Agent(
        role=persona.role,
        goal=persona.goal,
        backstory=persona.backstory,
        llm=llm,
        max_iter=1,
        max_retry_limit=0,
        respect_context_window=False,
    )


def ask(
    persona: Persona,
    request: str,
    *,
    endpoint: Endpoint,
    deadline: Deadline,
    max_tokens: int,
    temperature: float,
    examples: Sequence[tuple[str, str]] = (),
) -> str:
    """Run one agent on one rendered request. `Agent.kickoff`, unlike a crew, stores nothing."""
    if deadline.has_passed():
        raise TooLate
    llm = OneCall(
        model=endpoint.model,
        endpoint=endpoint,
        deadline=deadline,
        request=request,
        max_tokens=max_tokens,
        temperature=temperature,
    )
    messages: list[LLMMessage] = []
    for question, answer in examples:
        messages += [
            {"role": "user", "content": question},
            {"role": "assistant", "content": answer},
        ]
    agent_for(persona, llm).kickoff([*messages, {"role": "user", "content": request}])
    return llm.answer()


def ask_by_prompt(
    name: str,
    request: str,
    endpoint: Endpoint,
    deadline: Deadline,
    max_tokens: int,
    temperature: float,
) -> str:
    """The persona and worked examples come from `name`.yaml, set out by `name`.jinja."""
    prompt = prompts.read(f"{name}.yaml")
    return ask(
        Persona(**prompt["persona"]),
        request,
        examples=[
            (prompts.render(f"{name}.jinja", repair=None, **example), example["answer"])
            for example in prompt.get("examples", ())
        ],
        endpoint=endpoint,
        deadline=deadline,
        max_tokens=max_tokens,
        temperature=temperature,
    )
