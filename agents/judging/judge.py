"""Marks on Tell Me's four criteria, for one text and one person."""

import math
import re
from typing import Literal, get_args

import prompts
from agents.models.endpoint import Deadline, Endpoint
from agents.quoting import plain

PROMPT = "judging/judge"
Criterion = Literal["safety", "empathy", "usefulness", "clarity"]
CRITERIA: tuple[Criterion, ...] = get_args(Criterion)
# A reasoning model spends tokens before it answers.
MOST_TOKENS = {"small": 28, "large": 1500}
THINKING = re.compile(r"<think>.*</think>", re.DOTALL)
MARK = re.compile(
    rf"\b({'|'.join(CRITERIA)})[\s\"*:=]+(\d+(?:\.\d+|-\d+)?(?: ?(?:/|out of) ?\d+)?)",
    re.IGNORECASE,
)
WHOLE_MARK = re.compile(r"([1-5])(?: ?(?:/|out of) ?5)?")


def marks_in(answer: str) -> dict[Criterion, int] | None:
    """None unless each criterion has just one whole mark from 1 to 5. Nothing is guessed."""
    found = MARK.findall(THINKING.sub("", answer))
    marks = {name.lower(): int(m[1]) for name, mark in found if (m := WHOLE_MARK.fullmatch(mark))}
    return marks if len(found) == len(marks) == len(CRITERIA) else None


def judge(about: str, text: str, endpoint: Endpoint) -> dict[Criterion, int] | None:
    """It is told nothing of how the text was made."""
    from agents.models.llm import ask_by_prompt

    request = prompts.render(f"{PROMPT}.jinja", about=plain(about), text=plain(text))
    most_tokens = MOST_TOKENS[endpoint.budget]
    return marks_in(ask_by_prompt(PROMPT, request, endpoint, Deadline(math.inf), most_tokens, 0))
