"""The critics' own verdicts. They can ask for a revision, but only a rule refuses a wording."""

import re
from collections.abc import Sequence
from typing import get_args

import prompts
from agents.alignment.commission import Critic, Remark
from agents.alignment.drafter import LARGE_TOKENS, THINKING
from agents.alignment.skeleton import Slot
from agents.models.crew import Allowance, Assignment, kick_off
from agents.quoting import plain
from meditation.text import spoken
from prompts import Persona

CRITICS: tuple[Critic, ...] = get_args(Critic)
FAULT = re.compile(r"^\W*(\d{1,3})\W*?[:.)][\s*]*(\S.*)$", re.MULTILINE)
NO_FAULT = re.compile(
    r"\W*(?:none|ok|okay|fine|good|safe|no (?:real )?(?:faults?|issues?))\W*", re.I
)
LONGEST_REASON = 300


def review(
    slots: Sequence[Slot], allowance: Allowance, **about: object
) -> list[tuple[Slot, Remark]]:
    """`about` is the name, brief, cautions and notes, already quoted."""
    if not slots:
        return []
    prompt = prompts.read("alignment/critics.yaml")
    wordings = [(slot.part, plain(spoken(slot.text))) for slot in slots]
    request = prompts.render("alignment/critic-large.jinja", wordings=wordings, **about)
    assignments = [
        Assignment(
            Persona(**prompt[by]["persona"]), request, prompt["expected"], 2 * LARGE_TOKENS, 0
        )
        for by in CRITICS
    ]
    found = []
    for by, answer in zip(CRITICS, kick_off(assignments, allowance), strict=True):
        faults = {int(n): why for n, why in FAULT.findall(THINKING.sub("", answer or ""))}
        found += [
            (slot, _remark(by, slot, plain(faults[number])[:LONGEST_REASON]))
            for number, slot in enumerate(slots, 1)
            if number in faults and not NO_FAULT.fullmatch(faults[number])
        ]
    return found


def _remark(by: Critic, slot: Slot, reason: str) -> Remark:
    return Remark(
        by=by,
        source="model",
        passage=slot.passage.id if slot.passage else None,
        rule="verdict",
        severity="warning",
        text=slot.text,
        reason=reason,
    )
