"""From SQLite to an empty PostgreSQL, and from the audio folder to a bucket."""

from contextlib import ExitStack

from backend.database import changing_tables, connect, explained, keep_to_itself
from backend.keeping import files, rows
from backend.keeping.backing_up import Copied
from backend.keeping.keys import ENCRYPTION_FILE, SIGNING_FILE
from backend.media.clips import ClipStore
from backend.settings import Misconfigured, Settings


def move(settings: Settings, url: str) -> Copied:
    """The source is only read, and no server can open it meanwhile."""
    source, target, copied = connect(settings.database), connect(url, "the URL"), Copied()
    if source.dialect.name != "sqlite":
        raise Misconfigured("this install is not on SQLite; unset ZAFU_DATABASE_URL for the move")
    if target.dialect.name != "postgresql":
        raise Misconfigured("the URL must begin with postgresql://")
    rows.must_exist(source)
    with ExitStack() as stack, explained():
        stack.callback(target.dispose)
        keep_to_itself(old := stack.enter_context(source.connect()))
        revision = rows.revision_held(old)
        with changing_tables(target, settings.data_dir / "migrations.lock", alone=True) as new:
            rows.clear_if_unused(new)
            if settings.storage_url:
                folder = ClipStore(settings.model_copy(update={"storage_url": None}))
                copied.files = files.write(ClipStore(settings), files.read(folder, folder.names()))
            copied.rows = rows.load(new, revision, rows.read(old))
    copied.notes = _what_to_set(settings)
    return copied


def _what_to_set(settings: Settings) -> list[str]:
    def key(name: str, given: object, file: str) -> str:
        return f"  {name}: " + ("as now" if given else f"the text of {settings.data_dir / file}")

    audio = settings.data_dir / "audio"
    return [
        "The SQLite file is as it was. Now give every process these, and start them:",
        "  ZAFU_DATABASE_URL: the URL that you gave",
        key("ZAFU_ENCRYPTION_KEYS", settings.encryption_keys, ENCRYPTION_FILE),
        key("ZAFU_SECRET_KEY", settings.secret_key, SIGNING_FILE),
        "  ZAFU_STORAGE_URL and its keys: as now"
        if settings.storage_url
        else f"The audio is still in {audio}, so every process needs that folder.",
        "Without the encryption key nobody's data can be read. Once all is well, delete the SQLite "
        f"file{f' and {audio}' * bool(settings.storage_url)}, which no erasure will reach.",
    ]
