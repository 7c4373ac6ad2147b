"""From a backup to an empty install, on either engine.

The tables and their rows are one transaction, which commits last. So an install is either whole or
still empty, and the files that a broken run left are written again by the next.
"""

from pathlib import Path

from backend.database import changing_tables, connect
from backend.keeping import files, rows
from backend.keeping.archive import Reader
from backend.keeping.backing_up import Copied
from backend.keeping.keys import ENCRYPTION_FILE, SIGNING_FILE, Keys, keys_of, opens_all, put_in
from backend.media.clips import ClipStore
from backend.settings import Misconfigured, Settings


def restore(settings: Settings, path: Path) -> Copied:
    engine, own, folder = connect(settings.database), keys_of(settings), settings.data_dir
    with path.open("rb") as file:
        backup, copied = Reader(file), Copied()
        manifest, lacking = backup.manifest, _keys_lacking(settings, own, backup)
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            with changing_tables(engine, folder / "migrations.lock", alone=True) as connection:
                rows.clear_if_unused(connection)
                copied.files = files.write(ClipStore(settings), backup.files())
                copied.rows = rows.load(connection, manifest.revision, backup.pieces())
                copied.notes += [put_in(folder / name, key) for name, key in lacking.items()]
        finally:
            engine.dispose()
    if keys_of(settings).signing_mark != manifest.signing_mark:
        copied.notes.append(
            f"The signing key is not the backup's. Set ZAFU_SECRET_KEY or put back {SIGNING_FILE}, "
            "or else phones must refresh their tokens, and calendar links stop working."
        )
    if not manifest.has_files:
        copied.notes.append("The backup holds no audio or uploads. Put them back before serving.")
    copied.notes.append(
        f"This is the install as it was at {manifest.made_at:%Y-%m-%d %H:%M:%S} UTC. Accounts that "
        "were erased since are back: erase them again with `zafu database erase` before serving."
    )
    return copied


def _keys_lacking(settings: Settings, own: Keys, backup: Reader) -> dict[str, str]:
    """The key files to write from the backup. Refuses one that no key at hand opens."""
    packed, lacking = backup.manifest.keys or Keys(encryption=None, signing=None), {}
    if packed.signing not in (None, own.signing) and not settings.secret_key:
        lacking[SIGNING_FILE] = packed.signing or ""
    if opens_all(own.encryption, backup.pieces("users")):
        return lacking
    if not (packed.encryption and opens_all(packed.encryption, backup.pieces("users"))):
        raise Misconfigured(
            "no encryption key here opens this backup; put the key that it was made with in "
            f"ZAFU_ENCRYPTION_KEYS or in {settings.data_dir / ENCRYPTION_FILE}"
        )
    if settings.encryption_keys:
        raise Misconfigured(
            "ZAFU_ENCRYPTION_KEYS does not open this backup; unset it to use the backup's own keys"
        )
    return lacking | {ENCRYPTION_FILE: packed.encryption}
