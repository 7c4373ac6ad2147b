"""Every persona through every arm."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rich.console import Console
from rich.progress import track

from agents.vetting import Vetting
from backend.runtime import Runtime
from backend.studies.arms import Treatment
from meditation.library import Library
from zafu.research.personas.chatting import chat
from zafu.research.personas.controls import SPOILERS, spoiled
from zafu.research.personas.people import Persona, must_be_served
from zafu.research.personas.record import WAYS, Evaluation, Run
from zafu.research.personas.rehearsal import rehearsal
from zafu.research.personas.scoring import Examiner
from zafu.research.personas.sitting import Visitor

AGENTS = ("personalization", "reflection")

aside = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)


def examine(run: Run, persona: Persona, library: Library, vetting: Vetting) -> Run:
    examiner = Examiner(run.script, persona, library, vetting)
    for name in SPOILERS:
        run.scores[name], faults = examiner.score(name)
        run.faults += faults
        # A script that triage withheld has nothing to spoil.
        if run.script.passages:
            control = replace(examiner, script=spoiled(run.script, name, library))
            run.controls[name] = control.score(name)[0]
    return run


def evaluate(
    live: Runtime,
    personas: Sequence[Persona],
    minutes: int,
    *,
    with_chat: bool,
    keep: Callable[[Evaluation], object] = lambda _: None,
) -> Evaluation:
    """`keep` is given all that there is after each persona, since a slow run may be stopped."""
    must_be_served(personas, live.library)
    with rehearsal(live) as shop:
        library, vetting = shop.runtime.shelf.with_starters(), Vetting(shop.runtime.load_encoder())
        firsts = (e for agent in AGENTS for e in shop.models.endpoints_of(agent)[:1])
        model = " and ".join(dict.fromkeys(map(shop.models.name_of, firsts))) or "none"
        evaluation, quiet = Evaluation(runs=[], personas=[], model=model), not aside.is_terminal
        for persona in track(personas, "Sitting", console=aside, transient=True, disable=quiet):
            for arm in Treatment:
                run = Visitor(shop, persona).sit(arm, minutes)
                evaluation.runs.append(examine(run, persona, library, vetting))
            if with_chat and (question := persona.question):
                evaluation.chats += [chat(shop, persona, question, retrieval=r) for r in WAYS]
            evaluation.personas.append(persona)
            keep(evaluation)
    return evaluation
