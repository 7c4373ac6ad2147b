from datetime import datetime

from sqlmodel import Field, SQLModel

from backend.database import new_id, now


class User(SQLModel, table=True):
    __tablename__ = "users"

    id: str = Field(default_factory=new_id, primary_key=True)
    created_at: datetime = Field(default_factory=now)
    wrapped_key: bytes
    sign_up_key: str | None = Field(default=None, unique=True)
    """A digest of the sign-up's Idempotency-Key."""
    timezone: str = "UTC"
    country: str | None = None
    day_starts_at: int = 0
    sharing_since: datetime | None = None
    """Teachers may read the sessions made since then."""
    stated: bytes | None = None
    """Sealed `Stated`."""
    forgot_at: datetime | None = None
    """When a memory was last deleted or changed. No message from before then is used again."""
    heard: bytes | None = None
    """Sealed `Heard`."""

    @property
    def share_with_teachers(self) -> bool:
        return self.sharing_since is not None


class RefreshToken(SQLModel, table=True):
    __tablename__ = "refresh_tokens"

    digest: str = Field(primary_key=True)
    user_id: str = Field(foreign_key="users.id", ondelete="CASCADE", index=True)
    family: str = Field(index=True)
    expires_at: datetime = Field(index=True)
    used_at: datetime | None = None
