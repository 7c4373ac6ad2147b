from datetime import datetime

from pydantic import BaseModel, ConfigDict, Field

from agents.simulation.dialogue import FEWEST_TURNS, MOST_TURNS
from backend.safety.support import Support
from backend.safety.unscreened import Unscreened
from backend.sessions.schemas import Id
from backend.simulations.tables import BatchStatus

MOST_DIALOGUES, MOST_PROFILES, LARGEST_SEED = 1000, 20, 1_000_000_000


class SimulationCreate(BaseModel):
    """The profiles take turns. With none of either kind, all the shipped ones do."""

    model_config = ConfigDict(extra="forbid")

    profiles: list[Id] = Field(default=[], max_length=MOST_PROFILES, description="Shipped ones.")
    own_profiles: list[Unscreened] = Field(
        default=[], max_length=MOST_PROFILES, description="Each describes one invented client."
    )
    dialogues: int | None = Field(
        default=None, ge=1, le=MOST_DIALOGUES, description="By default, one for each profile given."
    )
    turns: int = Field(default=12, ge=FEWEST_TURNS, le=MOST_TURNS, description="Of both sides.")
    seed: int = Field(
        default=0, ge=0, le=LARGEST_SEED, description="Of the first. Each later one adds 1."
    )


class SimulationPublic(BaseModel):
    id: str
    status: BatchStatus
    created_at: datetime
    staff: str
    profiles: list[str]
    dialogues: int
    turns: int
    seed: int
    dialogues_written: int = Field(description="Those that are whole, and can be downloaded.")
    progress: float = Field(description="The share of all turns that is written, from 0 to 1.")
    support: Support | None


class SimulationProfile(BaseModel):
    id: str
    about: str
