from datetime import datetime
from typing import Literal

from sqlmodel import AutoString, Field, SQLModel

from backend.database import new_id, now

Progress = Literal["waiting", "done", "failed"]


class Import(SQLModel, table=True):
    __tablename__ = "imports"

    id: str = Field(default_factory=new_id, primary_key=True)
    user_id: str = Field(foreign_key="users.id", ondelete="CASCADE", index=True)
    created_at: datetime = Field(default_factory=now)
    status: Progress = Field(default="waiting", sa_type=AutoString)
    digest: str
    """Of the zip, so that sending it twice starts one import."""
    file: str
    """The zip's name in the store, where it lies sealed until it has been read."""
    with_memories: bool
    """Memory was on here when it began. The export's profile may then turn it off."""
    added: str = "{}"
    """JSON: how many of each thing were new, in the order in which they were reached."""
