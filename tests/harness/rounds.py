"""A round of blind rating, without an evaluation to make it."""

from backend.ratings import blind
from backend.ratings.blind_schemas import Queued
from backend.studies.arms import Treatment

ROUND = "round-1"


def queue_round(runtime, personas=6):
    """Each script's text ends in the place of its arm, from 1."""
    scripts = [
        Queued(
            persona_id=f"p{number}",
            persona=f"Person {number}",
            about="<b>Invented</b>",
            arm=arm,
            goal="sleep",
            technique="rest",
            minutes=5,
            passages=[{"start": 5, "text": f"Script {place}"}],
        )
        for number in range(personas)
        for place, arm in enumerate(Treatment, 1)
    ]
    with runtime.transaction() as db:
        blind.queue(db, ROUND, "none", scripts)
