"""Rows from dialogues: each message is planned for as in serving, and the reply is the target."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

import prompts
import templates
from agents.encoder import Vectors
from agents.memory.limits import limits_in
from agents.memory.painful import is_painful
from agents.reflection.planning import plan_reply
from agents.reflection.situation import Plan, Practice, Situation, Sources, Turn
from agents.triage.verdict import Verdict
from backend.database import now
from meditation.checks.practice import Caution
from meditation.library import read_yaml
from meditation.text import sentences
from worker.workshop import Workshop
from zafu.research.dataset.asking import Asking
from zafu.research.dataset.dialogues import Dialogue, Exchange
from zafu.research.dataset.rows import Row

# The cosine at which a question is taken to be about what one of the library's is.
SAME_AIM = 0.5
ANY_AIM = "plainly"
# Serving asks these only after good or painful news.
OF_A_MOOD = ("good", "gently")


class Replies:
    def __init__(self, shop: Workshop, asking: Asking) -> None:
        self._shop, self._asking = shop, asking

    def rows(self, dialogue: Dialogue) -> Iterator[Row]:
        runtime, exchanges = self._shop.runtime, dialogue.exchanges
        runtime.load_triage()
        messages = [each.message for each in exchanges]
        verdicts = [
            runtime.triage.assess(text, [*filter(None, messages[:at])]) if text else Verdict()
            for at, text in enumerate(messages)
        ]
        if any(verdict.level for verdict in verdicts):
            self._asking.left_out.add(dialogue.source, "triage finds a risk in the dialogue")
            return
        earlier, cautions = list[Turn](), frozenset[Caution]()
        for number, (exchange, verdict) in enumerate(zip(exchanges, verdicts, strict=True), 1):
            move, aim = "open", None
            if exchange.message:
                limits = limits_in(exchange.message, before=" ".join(e.text for e in earlier[-2:]))
                cautions |= limits
                situation = Situation(
                    text=exchange.message,
                    earlier=tuple(earlier),
                    now=now(),
                    marks=verdict.marks,
                    judged=verdict.judged,
                    cautions=cautions,
                    limits_said=limits,
                    remembers=False,
                )
                plan = self._plan(situation, exchange)
                move, aim = plan.move, plan.aim
                yield from self._taught(dialogue, number, exchange, situation, plan)
                earlier.append(Turn("user", exchange.message if verdict.judged else ""))
            earlier.append(Turn("assistant", exchange.reply, move, aim))

    def _plan(self, situation: Situation, exchange: Exchange) -> Plan:
        """With no memories and no session to offer, and asking what the reply does ask."""
        runtime, reference = self._shop.runtime, self._shop.reference
        sources = Sources(
            recall=lambda *_: [],
            latest=list,
            look_up=lambda asked, context: reference.look_up(asked, context, situation.cautions),
            practice=Practice,
            suggest=lambda: None,
            mood=lambda text: runtime.load_meaning().read(text, self._asking.library).mood,
            is_painful=lambda text: is_painful(text, self._asking.encoder),
        )
        plan = plan_reply(situation, sources)
        if plan.task != "reflect":
            return plan
        return replace(plan, aim=exchange.aim or self._aim_of(exchange.reply, plan.aim))

    def _aim_of(self, reply: str, planned: str | None) -> str | None:
        question = next((each for each in sentences(reply) if "?" in each), None)
        if question is None:
            return None
        aims, vectors = self._questions
        near = vectors @ self._asking.encoder.embed([question])[0]
        aim = aims[int(near.argmax())]
        fits = near.max() >= SAME_AIM and (aim == planned or aim not in OF_A_MOOD)
        return aim if fits else ANY_AIM

    @cached_property
    def _questions(self) -> tuple[Sequence[str], Vectors]:
        lines = read_yaml(templates.FOLDER / "reflection.yaml", dict[str, list[str]])
        aims = prompts.read("reflection/aims.yaml")
        asked = [(aim, text) for aim in aims for text in lines.get(f"ask_{aim}", ())]
        return [aim for aim, _ in asked], self._asking.encoder.embed_library([t for _, t in asked])

    def _taught(
        self, dialogue: Dialogue, number: int, exchange: Exchange, situation: Situation, plan: Plan
    ) -> Iterator[Row]:
        asking, source, target = self._asking, dialogue.source, exchange.target
        if target is None:
            return
        if plan.task is None:
            asking.left_out.add(source, "the library answers such a message, and no model")
        elif plan.delicate and asking.budget == "small":
            asking.left_out.add(source, "too painful to be given to a small model")
        elif asked := asking.for_reply(source, situation, plan, target.text):
            request, said = asked
            what = target.what if said == target.text else f"{target.what}-shortened"
            row = Row(
                agent="reflection",
                source=source,
                origin=f"{dialogue.origin}, reply {number}",
                group=dialogue.group,
                subject=exchange.message,
                subject_by=dialogue.messages_by,
                request=request,
                chosen=replace(target, text=said, what=what),
                users_own=dialogue.users_own,
            )
            yield row
            if exchange.replaced:
                yield replace(row, rejected=exchange.replaced)
