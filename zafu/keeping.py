import typer

database = typer.Typer(help="Migrate the database, or move it.", no_args_is_help=True)


def backup() -> None:
    """Back up."""


def restore() -> None:
    """Restore."""
