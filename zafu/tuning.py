import typer

models = typer.Typer(help="Compare, promote and roll back tuned models.", no_args_is_help=True)


def train() -> None:
    """Tune a model."""
