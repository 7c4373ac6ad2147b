"""What a listener may rule out of every session."""

from typing import Literal

BodyPart = Literal[
    "head", "face", "throat", "shoulders", "arms", "hands", "chest", "belly", "back", "pelvis",
    "legs", "feet",
]  # fmt: skip
"""Each stands for its neighbours too: `chest` for the heart, `legs` for the knees."""
Limit = Literal["breath", "closed-eyes", "imagery"] | BodyPart
