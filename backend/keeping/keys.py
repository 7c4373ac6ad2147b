"""An install's two secrets, as a backup has to know them. Looking never makes one."""

import json
from base64 import b64decode
from collections.abc import Iterable
from pathlib import Path

from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from pydantic import BaseModel, SecretStr

from backend.database import now
from backend.encryption import read_secret
from backend.keeping.rows import Piece
from backend.settings import Misconfigured, Settings
from backend.signing import Signer

ENCRYPTION_FILE, SIGNING_FILE = "encryption.keys", "signing.key"


class Keys(BaseModel):
    encryption: str | None
    signing: str | None

    @property
    def signing_mark(self) -> str | None:
        return self.signing and Signer(self.signing).digest("backup", "")


def keys_of(settings: Settings) -> Keys:
    def found(given: SecretStr | None, name: str) -> str | None:
        if given:
            return given.get_secret_value()
        file = settings.data_dir / name
        return file.read_text().strip() if file.exists() else None

    return Keys(
        encryption=found(settings.encryption_keys, ENCRYPTION_FILE),
        signing=found(settings.secret_key, SIGNING_FILE),
    )


def opens_all(master_keys: str | None, users: Iterable[Piece]) -> bool:
    """Every user is tried, since a backup made during a rotation needs two keys."""
    try:
        fernets = [Fernet(key) for key in (master_keys or "").replace(",", " ").split()]
    except ValueError:
        raise Misconfigured("the encryption keys must be keys from `zafu keys new`") from None
    try:
        for line in (line for piece in users for line in piece.lines):
            MultiFernet(fernets).decrypt(b64decode(json.loads(line)["wrapped_key"]))
    except (InvalidToken, ValueError):
        return False
    return True


def put_in(file: Path, secret: str) -> str:
    """One that is there is set aside, since other data may need it. Says what was done."""
    aside = file.with_name(f"{file.name}.before-{now():%Y%m%d-%H%M%S-%f}")
    if was_there := file.exists():
        file.rename(aside)
    read_secret(file, lambda: secret)
    return (
        f"Wrote {file} from the backup." + f" The one that was there is {aside.name}." * was_there
    )
