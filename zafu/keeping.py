"""The operator's commands for the database: backups, migrations and the move to PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zafu.starting import plain_errors, started

if TYPE_CHECKING:
    from backend.keeping.backing_up import Copied
    from backend.settings import Settings

database = typer.Typer(help="Migrate the database, or move it.", no_args_is_help=True)


@contextmanager
def _settings() -> Iterator["Settings"]:
    """With no `Runtime`, which would migrate the database, fill it and make keys."""
    from backend.logs import configure_logging
    from backend.settings import load_settings

    with plain_errors():
        configure_logging("error")
        yield load_settings()


def _tell(done: str, copied: "Copied") -> None:
    counts = f"{copied.rows.total():,} rows in {len(copied.rows)} tables and {copied.files:,} files"
    typer.echo("\n".join([f"{done}: {counts}.", *copied.notes]))


def backup(
    file: Annotated[Path, typer.Argument(help="A new file.")],
    files: Annotated[bool, typer.Option(help="Include the audio and uploads.")] = True,
    with_keys: Annotated[
        bool, typer.Option("--with-keys", help="Whoever has the file can then read everything.")
    ] = False,
) -> None:
    """Write the database, audio and uploads to one file. Safe while the server runs."""
    from backend.keeping.backing_up import back_up

    with _settings() as settings:
        _tell(f"Wrote {file}", back_up(settings, file, with_files=files, with_keys=with_keys))
    typer.echo(
        "It holds the keys, so whoever has it can read everything."
        if with_keys
        else "It holds no key, and is useless without the encryption key. Keep that somewhere else."
    )


def restore(file: Annotated[Path, typer.Argument(help="From `zafu backup`.")]) -> None:
    """Fill an empty install from a backup. Safe to interrupt and run again."""
    from backend.keeping import restoring

    with _settings() as settings:
        _tell("Restored and checked", restoring.restore(settings, file))


@database.command()
def migrate() -> None:
    """Bring the tables up to date. Every process also does this when it starts."""
    from backend import database

    with _settings() as settings:
        engine = database.connect(settings.database)
        if engine.dialect.name == "sqlite":
            settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        with database.changing_tables(engine, settings.data_dir / "migrations.lock") as connection:
            before, after = database.revision_of(connection), database.revisions()[0]
            database.upgrade(connection)
        engine.dispose()
    typer.echo(f"Already at {after}." if before == after else f"Migrated to {after}.")


@database.command()
def move(
    url: Annotated[str, typer.Argument(help="postgresql://user@host/database, which is empty.")],
) -> None:
    """Copy this SQLite install to PostgreSQL, and its audio to ZAFU_STORAGE_URL if that is set."""
    from backend.keeping import moving

    with _settings() as settings:
        _tell("Copied and checked", moving.move(settings, url))


@database.command()
def erase(ids: Annotated[list[str], typer.Argument(metavar="USER_ID...")]) -> None:
    """Erase accounts for good, such as those that a restored backup has brought back."""
    from backend.accounts.tables import User
    from backend.ownership import erasing

    with started() as runtime:
        for user_id in ids:
            with runtime.transaction() as db:
                # The install's own accounts have names, and no user's has.
                if is_there := len(user_id) == 36 and db.get(User, user_id) is not None:
                    erasing.erase(db, runtime, user_id)
            typer.echo(f"{user_id}: {'erased' if is_there else 'no such user'}")
