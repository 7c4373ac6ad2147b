"""Add the next turn to several dialogues.

They advance together because the embedded model holds one agent's prompt at a time, and reading
the other's again takes longer than writing a turn.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import prompts
from agents.encoder import Encoder
from agents.models.endpoint import Endpoint
from agents.simulation import roles, wording
from agents.simulation.acts import Acts
from agents.simulation.dialogue import Dialogue, DialogueTurn, WhyLibrary
from agents.simulation.profiles import ClientProfile
from agents.simulation.roles import Attempt
from agents.simulation.wording import Moment
from agents.triage import Triage
from agents.vetting import Vetting
from meditation.checks.passage import alike
from meditation.text import sentences

if TYPE_CHECKING:
    from agents.models.crew import Turn

TRIES = 2
COPIED = 0.9


@dataclass(frozen=True)
class Model:
    name: str
    endpoint: Endpoint
    turn: "Turn"


@dataclass
class _Draft:
    moment: Moment
    fallback: WhyLibrary | None
    """None while a model may yet write it."""
    text: str = ""
    model: str | None = None
    faults: list[str] = field(default_factory=list)


def begin(profile: ClientProfile, seed: int) -> Dialogue:
    return Dialogue(
        profile=profile.id,
        about=profile.about,
        seed=seed,
        prompt=prompts.version("simulation"),
        library=wording.fingerprint(profile),
    )


def _to_the_outline(attempt: Attempt, moment: Moment) -> Attempt:
    """The client's next turn answers the outline's question, or else goes on unasked."""
    kept, planned = attempt.kept, wording.question(moment)
    if not kept or kept[-1].endswith("?") == bool(planned):
        return attempt
    if planned:
        return Attempt([*kept, *planned], [*attempt.faults, "question-added"])
    return Attempt(kept[:-1], [*attempt.faults, "question-cut"])


class Writer:
    def __init__(self, encoder: Encoder, triage: Triage) -> None:
        self._encoder, self._triage = encoder, triage
        self._vetting, self._acts = Vetting(encoder), Acts(encoder)

    def next_turns(
        self, moments: Sequence[tuple[Moment, WhyLibrary | None]], models: Sequence[Model]
    ) -> list[Dialogue]:
        """Each moment comes with the reason, if there is one, why no model may write it."""
        drafts = [self._draft(*each) for each in moments]
        for model in models:
            self._ask([each for each in drafts if not (each.text or each.fallback)], model)
        return [self._finish(each) for each in drafts]

    def _draft(self, moment: Moment, barred: WhyLibrary | None) -> _Draft:
        # A model's client turn was triaged when it was written, and so was a cleared profile.
        may_show_risk = barred == "triage" and moment.side == "therapist"
        if may_show_risk and self._triage.assess(moment.heard).level:
            concern = moment.pick(wording.therapist_lines().concern)
            return _Draft(moment, "triage", " ".join([concern, *wording.question(moment)]))
        return _Draft(moment, barred or (None if moment.exchange else "planned"))

    def _ask(self, drafts: list[_Draft], model: Model) -> None:
        from agents.simulation import crew

        for draft in drafts if model.endpoint.budget == "small" else ():
            moment = draft.moment
            # A small model cannot be trusted to advise, and has no room for what it would sum up.
            move = moment.exchange and moment.exchange.move
            if moment.side == "therapist" and move in ("inform", "close"):
                draft.fallback = "planned"
        waiting = [each for each in drafts if not each.fallback]
        for _ in range(TRIES):
            requests = [(each.moment, each.faults) for each in waiting]
            answers = crew.ask(requests, model.endpoint, model.turn, self._encoder)
            answered = [pair for pair in zip(waiting, answers, strict=True) if pair[1]]
            for draft, answer in answered:
                attempt = self._read(draft.moment, answer or "", model.endpoint)
                draft.faults += attempt.faults
                draft.text = " ".join(attempt.kept)
                draft.model = model.name if draft.text else None
            waiting = [draft for draft, _ in answered if not draft.text]
        for draft in waiting:
            draft.fallback = "refused"

    def _read(self, moment: Moment, answer: str, endpoint: Endpoint) -> Attempt:
        prompt = prompts.read(f"simulation/{moment.side}-{endpoint.budget}.yaml")
        most, foreign = roles.MOST_SENTENCES[endpoint.budget], prompt.get("details", ())
        if moment.side == "therapist":
            judge = roles.judge_for(moment, self._vetting, foreign)
            return _to_the_outline(roles.as_therapist(answer, judge, most), moment)
        attempt = roles.as_client(answer, moment, most, foreign)
        if not (said := " ".join(attempt.kept)):
            return attempt
        if moment.exchange and alike(said, moment.exchange.cue) >= COPIED:
            # The words would be the profile's, under the model's name.
            return Attempt([], [*attempt.faults, "copied"])
        verdict = self._triage.assess(said)
        if verdict.level or not verdict.judged or "medicines" in verdict.marks:
            return Attempt([], [*attempt.faults, "triage"])
        return attempt

    def _finish(self, draft: _Draft) -> Dialogue:
        moment, text = draft.moment, draft.text
        if not text and moment.side == "client":
            text = wording.client_turn(moment)
        elif not text:
            judge = roles.judge_for(moment, self._vetting)
            text = wording.therapist_turn(moment, lambda sentence: not judge.faults(sentence))
        turn = DialogueTurn(
            role=moment.side,
            text=text,
            source="model" if draft.model else "library",
            fallback=None if draft.model else draft.fallback or "model_unavailable",
            faults=tuple(dict.fromkeys(draft.faults)),
            acts=self._acts.of(sentences(text)) if moment.side == "therapist" else (),
        )
        so_far = moment.dialogue
        update = {"turns": (*so_far.turns, turn), "model": so_far.model or draft.model}
        return so_far.model_copy(update=update)
