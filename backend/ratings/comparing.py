"""Blind choices between two sessions for one persona."""

from collections import Counter
from dataclasses import replace

from sqlmodel import select

from backend.database import Db, new_id
from backend.locks import hold_name
from backend.problems import Problem, not_found
from backend.ratings import reading, samples
from backend.ratings.schemas import (
    ChoiceCreate,
    ComparisonPublic,
    SampleCreate,
    Side,
    SidePublic,
)
from backend.ratings.tables import Choice, Comparison
from backend.runtime import Runtime
from backend.safety.screening import Screening
from backend.sessions.service import why_no_model
from backend.sessions.sitting import Sitting, find
from backend.sessions.tables import Status
from backend.staff.tables import Staff


def lock(db: Db, comparison_id: str) -> None:
    hold_name(db, comparison_id)


def find_comparison(db: Db, comparison_id: str) -> Comparison | None:
    return db.exec(select(Comparison).where(Comparison.id == comparison_id)).first()


def get_comparison(db: Db, comparison_id: str) -> Comparison:
    if (comparison := find_comparison(db, comparison_id)) is None:
        raise not_found("comparison")
    return comparison


def create(
    db: Db, runtime: Runtime, member: Staff, comparison_id: str, asked: SampleCreate
) -> None:
    """A version against the one in use, or with no version, the model against the library."""
    tried, library = samples.recipe_for(db, runtime, asked), runtime.shelf.with_starters()
    if asked.template:
        live, other = library.by_id.get(asked.template), tried.library.by_id[asked.template]
        if live is None or live.content == other.content:
            raise Problem(409, "nothing_to_compare", "No different version of it is in use.")
        samples.asking_for(live, library, asked.day)
        # Neither side has the model, whose chance wording would outweigh the edit.
        tried = replace(tried, with_model=False)
        usual = replace(tried, library=library)
        labels = [f"{each.name}, version {each.version}" for each in (other, live)]
    elif why_no_model(db, runtime, Screening()):
        raise Problem(409, "nothing_to_compare", "No model is writing, so name a version instead.")
    else:
        usual, labels = replace(tried, with_model=False), ["The model", "The library alone"]
    both = [samples.planned(runtime, recipe) for recipe in (tried, usual)]
    first, second = ([w.wordings[:1] for w in each.plan.timeline.windows] for each in both)
    if asked.template and first == second:
        detail = (
            "This persona would hear the same from both. Try a longer session, or another persona."
        )
        raise Problem(409, "nothing_to_compare", detail)
    lock(db, comparison_id)
    if find_comparison(db, comparison_id):
        return
    ids = new_id(), new_id()
    for session_id, ready in zip(ids, both, strict=True):
        samples.make(db, runtime, member, session_id, ready, blind=True)
    db.add(
        Comparison(
            id=comparison_id,
            persona=tried.persona.name,
            tried_id=ids[0],
            tried=labels[0],
            usual_id=ids[1],
            usual=labels[1],
        )
    )


def sides(db: Db, runtime: Runtime, member: Staff, comparison: Comparison) -> dict[Side, Sitting]:
    """Which is A differs from person to person, and cannot be worked out."""
    order = sorted(
        (comparison.tried_id, comparison.usual_id),
        key=lambda session_id: runtime.signer.digest("side", f"{member.id} {session_id}"),
    )
    first, second = (find(db, runtime, session_id) for session_id in order)
    assert first and second
    return {"a": first, "b": second}


def status_of(both: dict[Side, Sitting]) -> Status:
    statuses = {Status(sitting.row.status) for sitting in both.values()}
    return next(
        s
        for s in (Status.FAILED, Status.CANCELLED, Status.RENDERING, Status.READY)
        if s in statuses
    )


def must_be_ready(both: dict[Side, Sitting]) -> None:
    """The side that is ready first would give itself away."""
    for sitting in both.values():
        if sitting.row.status != Status.READY:
            raise Problem(409, "not_ready", f"This comparison is {status_of(both)}, not ready.")


def choose(
    db: Db, runtime: Runtime, member: Staff, comparison_id: str, given: ChoiceCreate
) -> None:
    lock(db, comparison_id)
    must_be_ready(both := sides(db, runtime, member, get_comparison(db, comparison_id)))
    preferred = None if given.preferred == "neither" else both[given.preferred].row.id
    earlier = db.get(Choice, (comparison_id, member.id))
    if earlier and earlier.preferred_id != preferred:
        raise Problem(409, "already_chosen", "You have seen which is which, so your choice stands.")
    choice = earlier or Choice(
        comparison_id=comparison_id, staff_id=member.id, preferred_id=preferred
    )
    choice.comment = given.comment or choice.comment
    db.add(choice)


def present(db: Db, runtime: Runtime, member: Staff, comparison: Comparison) -> ComparisonPublic:
    both = sides(db, runtime, member, comparison)
    choices = db.exec(select(Choice).where(Choice.comparison_id == comparison.id)).all()
    own = next((choice for choice in choices if choice.staff_id == member.id), None)
    votes = Counter(choice.preferred_id for choice in choices)
    made_by = {comparison.tried_id: comparison.tried, comparison.usual_id: comparison.usual}
    shown = [
        SidePublic(
            side=side,
            passages=[
                said if own else said.model_copy(update={"source": None})
                for said in reading.passages(db, sitting)
            ],
            made_by=made_by[sitting.row.id] if own else None,
            votes=votes[sitting.row.id] if own else None,
        )
        for side, sitting in both.items()
    ]
    preferred = (side for side, each in both.items() if own and each.row.id == own.preferred_id)
    return ComparisonPublic(
        id=comparison.id,
        created_at=comparison.created_at,
        persona=comparison.persona,
        chosen=own is not None,
        status=status_of(both),
        note=both["a"].details.note,
        sides=shown if status_of(both) == Status.READY else [],
        choice=own and ChoiceCreate(preferred=next(preferred, "neither"), comment=own.comment),
    )
