"""The one seam between CrewAI and every model.

CrewAI's own LiteLLM class can drop the URL and key, which would send text meant for a local model
to OpenAI. Its retries multiply, and its errors quote the prompt. So this adapter makes exactly one
call, and keeps a failure to itself until CrewAI has returned.
"""

import asyncio
import json
import logging
import math
import queue
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import wait
from functools import cache
from typing import Any

import litellm
from crewai import Agent, BaseLLM
from crewai.events.event_listener import event_listener
from crewai.utilities.types import LLMMessage
from pydantic import InstanceOf, PrivateAttr

import prompts
from agents.models.endpoint import Deadline, Endpoint, ModelFailed, TooLate, Usage
from prompts import Persona

# CrewAI prints panels, some with the task in them, whatever `verbose` says.
event_listener.formatter.verbose = False
event_listener.formatter.console.quiet = True
litellm.suppress_debug_info = True
litellm.turn_off_message_logging = True
for _name in ("LiteLLM", "crewai", "openai"):
    logging.getLogger(_name).setLevel(logging.CRITICAL + 1)

Chat = list[dict[str, Any]]
OnText = Callable[[str, bool], bool]
"""Given each new piece of an answer and whether it is the last. It answers whether to go on."""

LONGEST_ANSWER = 20_000
CHECK_EVERY = 0.25
CHARACTERS_A_TOKEN = 4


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
    on_text: OnText | None = None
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
        call = chat, self.endpoint, self.deadline, self.max_tokens, self.temperature
        if self.on_text is None:
            return complete(*call)
        if text := _stream(*call, self.on_text):
            return text
        # A server that cannot stream answers with what reads as an empty stream.
        self.on_text(text := complete(*call), True)
        return text


def as_chat(messages: str | list[LLMMessage], request: str, endpoint: Endpoint) -> Chat:
    turns = [{"role": "user", "content": messages}] if isinstance(messages, str) else messages
    # Only role and content, since providers refuse CrewAI's `cache_breakpoint`.
    chat = [{"role": turn["role"], "content": turn["content"]} for turn in turns]
    if endpoint.budget == "small":
        # CrewAI frames the request unlike the worked examples, and a small model then drifts.
        chat[-1]["content"] = request
    return chat


def _arguments(
    chat: Chat, endpoint: Endpoint, max_tokens: float | None, temperature: float | None
) -> dict[str, Any]:
    return {
        "model": endpoint.model,
        "api_base": endpoint.url,
        "api_key": endpoint.key,
        "messages": chat,
        "max_tokens": max_tokens,
        "temperature": temperature,
        "timeout": endpoint.timeout,
        "max_retries": 0,
        "drop_params": True,
    }


def _check_time(deadline: Deadline, gives_up: float) -> None:
    if deadline.has_passed():
        raise TooLate
    if time.monotonic() > gives_up:
        raise ModelFailed("Timeout")


def _bill(endpoint: Endpoint, chat: Chat, answer: str, counted: Any = None) -> None:
    """By the provider's count, or else by length."""
    if endpoint.meter is None:
        return
    sent = getattr(counted, "prompt_tokens", 0) or len(str(chat)) // CHARACTERS_A_TOKEN
    got = getattr(counted, "completion_tokens", 0) or len(answer) // CHARACTERS_A_TOKEN
    # Read from the table, since `cost_per_token` asks some providers over the network.
    names = (endpoint.model, endpoint.model.partition("/")[2])
    price: dict[str, float] = next(
        (litellm.model_cost[n] for n in names if n in litellm.model_cost), {}
    )
    each_in, each_out = (price.get(f"{way}_cost_per_token") or 0 for way in ("input", "output"))
    endpoint.meter(Usage(sent + got, sent * each_in + got * each_out))


def complete(
    chat: Chat,
    endpoint: Endpoint,
    deadline: Deadline,
    max_tokens: float | None,
    temperature: float | None,
) -> str:
    """One call, dropped when the deadline passes. LiteLLM's own errors may quote the prompt."""
    request = litellm.acompletion(**_arguments(chat, endpoint, max_tokens, temperature))
    reply = asyncio.run_coroutine_threadsafe(request, _loop())
    gives_up = time.monotonic() + endpoint.timeout
    try:
        while not wait([reply], CHECK_EVERY).done:
            _check_time(deadline, gives_up)
    finally:
        if reply.cancel():
            _bill(endpoint, chat, "")
    text = str(reply.result().choices[0].message.content or "").strip()
    _bill(endpoint, chat, text, getattr(reply.result(), "usage", None))
    if not text:
        raise ModelFailed("EmptyAnswer")
    return text[:LONGEST_ANSWER]


def _stream(
    chat: Chat,
    endpoint: Endpoint,
    deadline: Deadline,
    max_tokens: float | None,
    temperature: float | None,
    on_text: OnText,
) -> str:
    """As `complete`, but `on_text` runs in this thread on each piece, and may end the call."""
    pieces = queue.SimpleQueue[str | None]()

    async def read() -> None:
        arguments = _arguments(chat, endpoint, max_tokens, temperature)
        chunks = await litellm.acompletion(**arguments, stream=True)
        try:
            async for chunk in chunks:
                pieces.put((chunk.choices and chunk.choices[0].delta.content) or "")
        finally:
            # Until the connection closes, the model goes on writing.
            await chunks.aclose()

    reply = asyncio.run_coroutine_threadsafe(read(), _loop())
    reply.add_done_callback(lambda _: pieces.put(None))
    text, gives_up, checked = "", time.monotonic() + endpoint.timeout, time.monotonic()
    try:
        while len(text) < LONGEST_ANSWER:
            if time.monotonic() - checked > CHECK_EVERY:
                _check_time(deadline, gives_up)
                checked = time.monotonic()
            try:
                piece = pieces.get(timeout=CHECK_EVERY)
            except queue.Empty:
                continue
            if piece is None:
                reply.result()
                if text.strip():
                    on_text("", True)
                break
            text += piece
            if piece and not on_text(piece, False):
                break
    finally:
        if reply.cancel() or text:
            _bill(endpoint, chat, text)
    return text.strip()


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
    on_text: OnText | None = None,
) -> str:
    """Run one agent on one rendered request. `Agent.kickoff`, unlike a crew, stores nothing."""
    if deadline.has_passed():
        raise TooLate
    llm = OneCall(
        model=endpoint.model,
        endpoint=endpoint,
        deadline=deadline,
        request=request,
        on_text=on_text,
        max_tokens=max_tokens,
        temperature=temperature,
    )
    return _run(persona, examples, llm)


def _run(persona: Persona, examples: Sequence[tuple[str, str]], llm: OneCall) -> str:
    messages: list[LLMMessage] = []
    for question, answer in examples if llm.endpoint.worked_examples else ():
        messages += [
            {"role": "user", "content": question},
            {"role": "assistant", "content": answer},
        ]
    agent_for(persona, llm).kickoff([*messages, {"role": "user", "content": llm.request}])
    return llm.answer()


def _prompt(name: str) -> tuple[Persona, list[tuple[str, str]]]:
    prompt = prompts.read(f"{name}.yaml")
    return Persona(**prompt["persona"]), [
        (prompts.render(f"{name}.jinja", repair=None, **example), example["answer"])
        for example in prompt.get("examples", ())
    ]


def ask_by_prompt(
    name: str,
    request: str,
    endpoint: Endpoint,
    deadline: Deadline,
    max_tokens: int,
    temperature: float,
    on_text: OnText | None = None,
) -> str:
    """The persona and worked examples come from `name`.yaml, set out by `name`.jinja."""
    persona, examples = _prompt(name)
    return ask(
        persona,
        request,
        examples=examples,
        on_text=on_text,
        endpoint=endpoint,
        deadline=deadline,
        max_tokens=max_tokens,
        temperature=temperature,
    )


class _Rehearsal(OneCall):
    def _complete(self, messages: str | list[LLMMessage]) -> str:
        return json.dumps(as_chat(messages, self.request, self.endpoint))


def messages_for(name: str, request: str, endpoint: Endpoint) -> Chat:
    """What `ask_by_prompt` would send to this endpoint. The agent runs, but no model is called."""
    llm = _Rehearsal(
        model=endpoint.model, endpoint=endpoint, deadline=Deadline(math.inf), request=request
    )
    chat: Chat = json.loads(_run(*_prompt(name), llm))
    return chat
