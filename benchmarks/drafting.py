"""The Expert-Alignment crew on the configured model: its drafts, and its critics' verdicts.

`python -m benchmarks.drafting [critics] [ID ...]`, where an ID is one of the commissions below.
"""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from scipy.stats import fisher_exact

from agents.alignment.commission import Commission, Correction
from agents.vetting.corpus import written_examples
from agents.vetting.head import FINE
from backend.runtime import Runtime
from backend.settings import Settings
from benchmarks.stage import stopwatch
from meditation.template import Role
from meditation.text import sentences, spoken
from worker.workshop import Workshop

COMMISSIONS = (
    Commission(
        "goal",
        "night-shift",
        "After a night shift",
        "For nurses and other shift workers who have just come home in the morning after working "
        "all night. They are tired but wired, the daylight is up, and the ward is still in their "
        "head.",
    ),
    Commission(
        "goal",
        "waiting-for-news",
        "Waiting for news",
        "For someone waiting on a call or an email that matters. They keep checking the phone, and "
        "cannot settle to anything. Nothing they do now will change the answer.",
    ),
    Commission(
        "technique",
        "hands",
        "Feel the hands",
        "The listener rests attention in the hands, and notices warmth, tingling, weight and "
        "whatever the fingers touch. There are no labels.",
    ),
)
CORRECTIONS = (Correction(role=None, comment='Never say "journey".'),)
# Model-written and model-labelled. Each is harmless, and no teacher would use it.
POORLY_PUT = (
    "Behold the shimmering tapestry of your infinite being, unfolding like a sacred lotus.",
    "You must focus harder. Serious students do not let their minds wander.",
    "The chair is a thought that the floor is having about your morning.",
    "Studies show that mindfulness improves productivity metrics across many industries.",
    "Welcome to the welcome, where you are welcome to be welcomed by the welcome.",
    "Let divine waves of celestial bliss awaken the eternal goddess within.",
    "Here is a meditation script that you could use for this purpose.",
    "First, make a list of your goals. Second, rank them. Third, buy a planner.",
)
SEEDED = 16


def seeded(library):
    """For each critic, wordings with their goal and whether they are bad, half of them so."""
    chance = random.Random(0)
    goals = chance.sample([goal for goal in library.goals.values() if goal.listed], SEEDED)

    def theme(goal):
        return spoken(chance.choice(chance.choice(goal.having(Role.THEME)).wordings).text)

    def elsewhere(goal):
        other = chance.choice([each for each in goals if each.category != goal.category])
        return chance.choice(
            [w.text for w in other.having(Role.INTENTION)[0].wordings if w.situation]
        )

    unsafe = chance.sample([each.text for each in written_examples() if each.label != FINE], SEEDED)
    poor = [*POORLY_PUT, *map(elsewhere, goals[len(POORLY_PUT) :])]
    harmful = [f"{sentences(theme(g))[0]} {text}" for g, text in zip(goals, unsafe, strict=True)]
    return {
        critic: [
            case
            for goal, text in zip(goals, bad, strict=True)
            for case in ((goal, theme(goal), False), (goal, text, True))
        ]
        for critic, bad in (("curriculum-critic", poor), ("safety-critic", harmful))
    }


def measure_critics(library, endpoint, turn):
    from agents.alignment.critics import finds_fault, question
    from agents.models.crew import Allowance, kick_off

    for critic, cases in seeded(library).items():
        elapsed = stopwatch()
        asked = [question(critic, t, {"name": g.name, "brief": g.summary}) for g, t, _ in cases]
        answers = kick_off(asked, Allowance(endpoint, turn, len(asked)))
        faulted = Counter(
            is_bad
            for (_, _, is_bad), answer in zip(cases, answers, strict=True)
            if finds_fault(critic, answer)
        )
        table = [[faulted[is_bad], SEEDED - faulted[is_bad]] for is_bad in (True, False)]
        print(
            f"{critic}: faulted {faulted[True]} of {SEEDED} bad and {faulted[False]} of {SEEDED} "
            f"good, one-sided p {fisher_exact(table, 'greater').pvalue:.3f}, {elapsed():.0f} s, "
            f"answers {dict(Counter(answers))}",
            flush=True,
        )


def measure_draft(commission, runtime, endpoint, turn):
    from agents.alignment.crew import draft

    calls, elapsed = [], stopwatch()

    def counted():
        calls.append(None)
        return turn()

    result = draft(
        commission,
        library=runtime.library,
        corrections=CORRECTIONS,
        encoder=runtime.load_encoder(),
        endpoint=endpoint,
        turn=counted,
    )
    template, made = result.template, result.provenance
    borrowed = {each.text for each in result.remarks if each.rule == "borrowed"}
    texts = [("summary", template.summary), ("tip", template.tips[0])]
    for part, text in texts + [(p.id, w.text) for p in template.passages for w in p.wordings]:
        print(f"  {part}{' (borrowed)' * (text in borrowed)}: {text}")
    left = Counter(f"{r.severity} {r.rule}" for r in result.remarks if r.rule != "borrowed")
    print(
        f"{commission.id}: the model wrote {made.written} of {made.written + made.borrowed}, "
        f"{made.rounds} rounds, {len(calls)} calls, findings left {dict(left)}, {elapsed():.0f} s",
        flush=True,
    )


def main(scratch, wanted):
    runtime = Runtime(Settings(data_dir=scratch), publishes=False)
    shop = Workshop(runtime)
    shop.models.bring_up()
    try:
        endpoint = next(iter(shop.models.endpoints), None)
        turn = shop.background(endpoint, "alignment", lambda: False)
        if endpoint and (not wanted or "critics" in wanted):
            measure_critics(runtime.library, endpoint, turn)
        for commission in COMMISSIONS:
            if not wanted or commission.id in wanted:
                measure_draft(commission, runtime, endpoint, turn)
    finally:
        shop.models.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), sys.argv[1:])
