"""The agents that a model can be tuned for. The command line reads this, so it imports little."""

from enum import StrEnum


class Tunable(StrEnum):
    PERSONALIZATION, REFLECTION, ALIGNMENT = "personalization", "reflection", "alignment"
