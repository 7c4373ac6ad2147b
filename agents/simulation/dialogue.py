"""A dialogue, as it is stored and as a line of JSON gives it."""

from typing import Literal

from pydantic import Field

from meditation.template import Frozen

FEWEST_TURNS, MOST_TURNS = 2, 40
Side = Literal["client", "therapist"]
Act = Literal["reflection", "open_question", "closed_question", "advice", "other"]
WhyLibrary = Literal[
    "no_model", "approved_words_only", "triage", "model_unavailable", "refused", "planned"
]


class DialogueTurn(Frozen):
    role: Side
    text: str
    source: Literal["library", "model"] = Field(description="`model` if it wrote any of the turn.")
    fallback: WhyLibrary | None = Field(default=None, description="Why the library wrote it.")
    faults: tuple[str, ...] = Field(default=(), description="What a model's tries had wrong.")
    acts: tuple[Act, ...] = Field(default=(), description="Of each of a therapist's sentences.")


class Dialogue(Frozen):
    synthetic: Literal[True] = True
    profile: str
    about: str
    seed: int
    model: str | None = Field(default=None, description="The model that wrote any of it.")
    prompt: str = Field(description="A fingerprint of the prompts.")
    library: str = Field(description="A fingerprint of the profile and the library's lines.")
    turns: tuple[DialogueTurn, ...] = ()

    def said_by(self, side: Side) -> list[str]:
        return [turn.text for turn in self.turns if turn.role == side]
