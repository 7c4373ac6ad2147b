"""Put an evaluation's scripts before the operator's staff."""

from backend.ratings import blind
from backend.ratings.blind_schemas import BlindPassage, Queued
from backend.runtime import Runtime
from meditation.text import spoken
from zafu.research.personas.record import Evaluation


def queue(evaluation: Evaluation, live: Runtime) -> str:
    """The path of its page. Queueing the same sessions again adds nothing."""
    scripts = [
        Queued(
            persona=person.name,
            persona_id=person.id,
            about=person.about,
            arm=run.arm,
            **run.script.model_dump(include={"goal", "technique", "minutes"}),
            passages=[
                BlindPassage(start=round(each.start), text=spoken(f"{each.wording} {each.notice}"))
                for each in run.script.passages
                if each.wording
            ],
        )
        for run in evaluation.runs
        if run.script.passages and (person := evaluation.people[run.persona])
    ]
    with live.transaction() as db:
        blind.queue(db, evaluation.digest, evaluation.model, scripts)
    return f"/review/ratings/rounds/{evaluation.digest}"
