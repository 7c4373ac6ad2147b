"""Encryption at rest.

Each user has a key of their own, stored wrapped by the master key. Rotating the master key rewraps
those keys and touches nothing else, and erasing one makes every copy of that user's data noise.
"""

import hmac
import os
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from filelock import FileLock
from pydantic import BaseModel

from agents.files import replacing
from backend.settings import Misconfigured, Settings

Model = TypeVar("Model", bound=BaseModel)

FORMAT = b"\x01"
NONCE_BYTES = 12


class UserKey:
    def __init__(self, key: bytes) -> None:
        self._cipher = AESGCM(key)
        self._mac_key = hmac.digest(key, b"digest", "sha256")

    def digest(self, text: str) -> str:
        return hmac.digest(self._mac_key, text.encode(), "sha256").hex()

    def seal(self, content: bytes | BaseModel) -> bytes:
        plain = content if isinstance(content, bytes) else content.model_dump_json().encode()
        nonce = secrets.token_bytes(NONCE_BYTES)
        return FORMAT + nonce + self._cipher.encrypt(nonce, plain, FORMAT)

    def open(self, sealed: bytes) -> bytes:
        nonce, body = sealed[1 : 1 + NONCE_BYTES], sealed[1 + NONCE_BYTES :]
        return self._cipher.decrypt(nonce, body, sealed[:1])

    def read(self, sealed: bytes, shape: type[Model]) -> Model:
        return shape.model_validate_json(self.open(sealed))


def _write_private(path: Path, text: str) -> None:
    with replacing(path) as partial:
        partial.touch(mode=0o600)
        with partial.open("w") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())


def read_secret(path: Path, make: Callable[[], str]) -> str:
    """The secret in this file, made on first use by whichever process comes first."""
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            _write_private(path, make())
    return path.read_text().strip()


def new_master_key() -> str:
    return Fernet.generate_key().decode()


def require_shared_keys(settings: Settings) -> None:
    """Hosts that each made their own keys would refuse each other's tokens and users.

    Key files that are already there are used, as when a laptop's install has moved to PostgreSQL.
    """
    if settings.database.startswith("sqlite") and not settings.storage_url:
        return
    keys = (
        ("ZAFU_SECRET_KEY", settings.secret_key, "signing.key"),
        ("ZAFU_ENCRYPTION_KEYS", settings.encryption_keys, "encryption.keys"),
    )
    if lacking := [
        n for n, given, file in keys if not (given or (settings.data_dir / file).exists())
    ]:
        raise Misconfigured(
            f"with PostgreSQL or S3, every process needs the same keys: set {' and '.join(lacking)}"
            ". For a new install, `zafu keys new` makes a value for each"
        )


class Keyring:
    """The master keys, newest first: from `ZAFU_ENCRYPTION_KEYS`, or else from a private file."""

    def __init__(self, settings: Settings, *, may_create: bool) -> None:
        require_shared_keys(settings)
        given = settings.encryption_keys
        self._given = given.get_secret_value() if given else None
        self.file = None if given else settings.data_dir / "encryption.keys"
        if self.file and may_create:
            read_secret(self.file, new_master_key)
        self._fernet = self._load()

    def _keys(self) -> list[str]:
        if self.file and not self.file.exists():
            raise Misconfigured(
                f"the database holds encrypted data but {self.file} is missing; "
                "restore that file or set ZAFU_ENCRYPTION_KEYS"
            )
        text = self.file.read_text() if self.file else self._given or ""
        return text.replace(",", " ").split()

    def _load(self) -> MultiFernet:
        try:
            return MultiFernet([Fernet(key) for key in self._keys()])
        except ValueError:
            raise Misconfigured(
                f"{self.file or 'ZAFU_ENCRYPTION_KEYS'} must hold keys from `zafu keys new`"
            ) from None

    def new_wrapped_key(self) -> bytes:
        # Read afresh, so that a running server follows a rotation.
        return self._load().encrypt(AESGCM.generate_key(256))

    def unwrap(self, wrapped: bytes) -> UserKey:
        try:
            return UserKey(self._fernet.decrypt(wrapped))
        except InvalidToken:
            self._fernet = self._load()
            return UserKey(self._fernet.decrypt(wrapped))

    def rewrap(self, wrapped: bytes) -> bytes:
        return self._fernet.rotate(wrapped)

    def add_key(self) -> None:
        self._store([new_master_key(), *self._keys()])

    def drop_old_keys(self) -> None:
        self._store(self._keys()[:1])

    def _store(self, keys: list[str]) -> None:
        """Keys given in the environment are the operator's to change."""
        if self.file:
            _write_private(self.file, "\n".join(keys) + "\n")
            self._fernet = self._load()
