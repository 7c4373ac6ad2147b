from datetime import datetime

from sqlmodel import Field, SQLModel

from backend.database import now


class Document(SQLModel, table=True):
    __tablename__ = "documents"

    id: str = Field(primary_key=True)
    title: str
    added_at: datetime = Field(default_factory=now)
    paragraphs: str
    """One a line."""
