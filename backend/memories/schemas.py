from datetime import datetime

from pydantic import BaseModel, ConfigDict, Field

from backend.memories.tables import Kind, Origin
from backend.safety.support import Support
from backend.safety.unscreened import Unscreened


class MemoryWrite(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: Unscreened


class MemoryPublic(BaseModel):
    id: str
    text: str = Field(description="The user's own words.")
    kind: Kind = Field(description="A remark says how things were that day.")
    source: Origin
    source_id: str | None = Field(description="The session or reflection that it was said in.")
    created_at: datetime
    current: bool = Field(
        description="False once it has passed. It is then recalled only if asked for."
    )
    sensitive: bool = Field(description="Never brought up unprompted, or spoken in a meditation.")


class MemoryWritten(BaseModel):
    memory: MemoryPublic | None = Field(
        description="Null if triage saw a risk, or could not read it."
    )
    support: Support | None


class Summary(BaseModel):
    text: str
