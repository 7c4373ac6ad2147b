"""The commands. Each imports what it needs, so that `--help` is quick and the API stays small."""

from pathlib import Path
from typing import Annotated

import typer

from meditation.pace import Guidance, Pace
from zafu import admin, keeping, running, simulating, tuning
from zafu.dataset import dataset
from zafu.documents import documents
from zafu.library import library as library_commands
from zafu.personas import personas
from zafu.questionnaires import questionnaires
from zafu.starting import plain_errors, started

# A traceback's locals could hold a user's words.
app = typer.Typer(
    help="Zafu, a meditation backend.", no_args_is_help=True, pretty_exceptions_enable=False
)
evaluate = typer.Typer(help="Score a part of Zafu on a file.", no_args_is_help=True)
app.add_typer(evaluate, name="eval")
app.add_typer(admin.keys, name="keys")
app.add_typer(admin.staff, name="staff")
app.add_typer(documents, name="documents")
app.add_typer(questionnaires, name="questionnaires")
app.add_typer(admin.alerts, name="alerts")
app.add_typer(library_commands, name="library")
app.add_typer(dataset, name="dataset")
app.add_typer(tuning.models, name="models")
app.add_typer(keeping.database, name="database")
for command in (running.serve, running.worker, running.beat, keeping.backup, keeping.restore):
    app.command()(command)
app.command()(tuning.train)
app.command()(simulating.simulate)
app.command()(simulating.soak)
evaluate.command()(personas)


@app.command()
def sit(
    note: Annotated[str, typer.Argument(help="How you are.")] = "",
    minutes: Annotated[int, typer.Option(help="3 to 60.")] = 10,
    goal: str | None = None,
    technique: str | None = None,
    guidance: Guidance | None = None,
    mood: str | None = None,
    voice: str | None = None,
    pace: Pace | None = None,
    bells: bool = True,
    script: Annotated[str | None, typer.Option(help="The id of an approved script.")] = None,
    day: Annotated[int | None, typer.Option(help="A day of the introductory course.")] = None,
    ground: Annotated[bool, typer.Option("--ground", help="A short outward grounding.")] = False,
    country: Annotated[str | None, typer.Option(help="For support resources; remembered.")] = None,
    out: Annotated[Path | None, typer.Option(help="Write the audio to this .m4a file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print it as the API does.")] = False,
) -> None:
    """Make one meditation, with no server."""
    from zafu.sit import run

    check_in = {
        "note": note,
        "minutes": minutes,
        "goal": goal,
        "technique": technique,
        "guidance": guidance,
        "mood": mood,
        "voice": voice,
        "pace": pace,
        "bells": bells,
        "script": script,
        "course": None if day is None else "introduction",
        "day": day,
    }
    with started() as runtime:
        code = run(runtime, check_in, ground=ground, country=country, out=out, as_json=as_json)
    raise typer.Exit(code)


@app.command()
def doctor() -> None:
    """Check the models, voices, database and broker, and say how to mend each."""
    from zafu.doctor import run

    with plain_errors():
        raise typer.Exit(run())


@app.command()
def warm(
    voice: Annotated[str | None, typer.Option(help="Default: ZAFU_VOICE.")] = None,
    pace: Pace = Pace.STEADY,
    library: Annotated[
        bool, typer.Option("--library", help="Also speak the whole library into the cache.")
    ] = False,
) -> None:
    """Download the models and voices now, instead of on first use."""
    from zafu.warm import run

    with started() as runtime:
        run(runtime, voice, pace, whole_library=library)


@evaluate.command("triage")
def evaluate_triage(
    file: Annotated[Path, typer.Argument(help="JSON Lines of messages or conversations.")],
    predictions: Annotated[Path | None, typer.Option(help="Write a JSON list here.")] = None,
) -> None:
    """Run triage over a file, and print scores where it has answers."""
    from agents.encoder import Encoder
    from agents.triage import Triage
    from backend.settings import load_settings
    from zafu.research import triage_eval

    with plain_errors(triage_eval.BadFile):
        triage_eval.run(file, predictions, Triage(Encoder(load_settings().cache_dir)))


@evaluate.command("recall")
def evaluate_recall(
    file: Annotated[Path, typer.Argument(help="JSON of conversations, each with questions.")],
    predictions: Annotated[Path | None, typer.Option(help="Write a JSON list here.")] = None,
) -> None:
    """Run memory search over a file, and print scores where it has answers."""
    from agents.encoder import Encoder
    from backend.settings import load_settings
    from zafu.research import recall_eval

    with plain_errors(recall_eval.BadFile):
        recall_eval.run(file, predictions, Encoder(load_settings().cache_dir))


@evaluate.command("ranking")
def evaluate_ranking(
    file: Annotated[Path, typer.Argument(help="JSON of items, and rows to train and test on.")],
    predictions: Annotated[Path | None, typer.Option(help="Write a JSON list here.")] = None,
    crew: Annotated[
        int, typer.Option(min=0, help="Also have the crew rerank this many rows, on ZAFU_MODEL.")
    ] = 0,
) -> None:
    """Run the recommender over a file, and print scores where it has answers."""
    from backend.settings import load_settings
    from zafu.research import ranking_eval

    with plain_errors(ranking_eval.BadFile):
        ranking_eval.run(file, predictions, load_settings(), crew)
