import typer

dataset = typer.Typer(help="Examples to tune the agents on.", no_args_is_help=True)
