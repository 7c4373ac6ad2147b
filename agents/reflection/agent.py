"""The Reflection agent: it words the part of a planned reply that is left to a model."""

from collections.abc import Callable
from dataclasses import dataclass, field

import prompts
from agents.encoder import Encoder
from agents.models.endpoint import Budget, Deadline, Endpoint, ModelFailed, TooLate
from agents.models.llm import OnText, ask_by_prompt
from agents.quoting import plain, quote
from agents.reflection.checking import Judge, Sentences
from agents.reflection.situation import Plan, Situation
from agents.vetting import Vetting
from meditation.text import sentences

MESSAGE_CHARACTERS = {"small": 240, "large": 4000}
# A reasoning model spends tokens before it answers.
MOST_TOKENS = {"small": 70, "large": 1000}
TEMPERATURE = {"small": 0.3, "large": 0.6}
MOST_STATEMENTS = {"reflect": {"small": 1, "large": 2}, "answer": {"small": 2, "large": 3}}
TURNS_SHOWN, TURN_CHARACTERS = 8, 400


@dataclass
class Written:
    statements: int = 0
    asked: bool = False
    faults: list[str] = field(default_factory=list)
    failure: ModelFailed | TooLate | None = None


@dataclass(frozen=True)
class Task:
    """One reply as a model is asked for it, and as its answer is taken in."""

    request: str
    on_text: OnText
    written: Written


class Reflection:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder, self._vetting = encoder, Vetting(encoder)

    def write(
        self,
        situation: Situation,
        plan: Plan,
        summary: str,
        endpoint: Endpoint,
        deadline: Deadline,
        say: Callable[[str], bool],
    ) -> Written:
        task = self.task(situation, plan, summary, endpoint.budget, say)
        try:
            _ask(task.request, endpoint, deadline, MOST_TOKENS[endpoint.budget], task.on_text)
        except (ModelFailed, TooLate) as failure:
            task.written.failure = failure
        return task.written

    def task(
        self,
        situation: Situation,
        plan: Plan,
        summary: str,
        budget: Budget,
        say: Callable[[str], bool],
    ) -> Task:
        """`say` is given each sentence that passes, and answers whether to go on.

        The first sentence to fail ends it, since what follows would lean on that one.
        """
        written, stream = Written(), Sentences()
        message = quote(plan.message or situation.text, MESSAGE_CHARACTERS[budget], self._encoder)
        request, told = _request(situation, plan, summary, message, budget)
        judge = Judge(
            self._vetting,
            message,
            told,
            situation.cautions,
            [
                s
                for turn in situation.earlier
                if turn.role == "assistant"
                for s in sentences(turn.text)
            ],
            prompts.read(f"reflection/{budget}.yaml").get("details", ()),
        )
        most = MOST_STATEMENTS["reflect" if plan.task == "reflect" else "answer"][budget]
        of_statement = judge.of_answer if plan.task == "answer" else judge.of_reflection
        # A link to the past comes between the reflection and the question, and is the library's.
        may_ask = plan.aim is not None and not (plan.link and budget == "small")

        def take(sentence: str) -> bool:
            if "?" not in sentence:
                if written.statements == most:
                    return may_ask
                written.faults = of_statement(sentence)
                written.statements += not written.faults
                return (
                    not written.faults and say(sentence) and (written.statements < most or may_ask)
                )
            if not written.statements:
                written.faults = ["asks-before-reflecting"]
            elif may_ask:
                written.faults = judge.of_question(sentence)
                written.asked = not written.faults and say(sentence)
            return False

        def on_text(text: str, last: bool) -> bool:
            return all(map(take, stream.take(text, last=last)))

        return Task(request, on_text, written)


def _request(
    situation: Situation, plan: Plan, summary: str, message: str, budget: str
) -> tuple[str, str]:
    """The request, and all in it that a reply may take for fact. Its size has a fixed bound."""
    is_large = budget == "large"
    shown = [turn for turn in situation.earlier if turn.text and not turn.at_risk]
    turns = shown[-TURNS_SHOWN:] if is_large else []
    history = [(turn.role, plain(turn.text)[:TURN_CHARACTERS]) for turn in turns]
    grounds = [plain(each) for each in plan.grounds] if is_large or plan.task == "answer" else []
    repairs = prompts.read("personalization/repairs.yaml")
    request = prompts.render(
        f"reflection/{budget}.jinja",
        task=plan.task,
        message=message,
        aim=prompts.read("reflection/aims.yaml")[plan.aim or "none"],
        asks=plan.aim is not None,
        grounds=grounds,
        history=history,
        summary=plain(summary),
        cautions=[repairs[each] for each in sorted(situation.cautions)],
    )
    about = (
        [] if plan.task == "answer" or not is_large else [summary, *(text for _, text in history)]
    )
    return request, " ".join([*grounds, *about])


def warm(endpoint: Endpoint, deadline: Deadline) -> None:
    _ask(".", endpoint, deadline, 2, None)


def _ask(
    request: str,
    endpoint: Endpoint,
    deadline: Deadline,
    most_tokens: int,
    on_text: Callable[[str, bool], bool] | None,
) -> None:
    name, temperature = f"reflection/{endpoint.budget}", TEMPERATURE[endpoint.budget]
    ask_by_prompt(name, request, endpoint, deadline, most_tokens, temperature, on_text)
