"""A study's life: draft, open, closed."""

import secrets

from sqlmodel import col, select, update

from backend.database import Db, now
from backend.problems import Problem, invalid, not_found
from backend.questionnaires.instruments import instruments
from backend.runtime import Runtime
from backend.studies.design import MOST_SEED, StudyDesign, design_of
from backend.studies.schemas import StudyPublic
from backend.studies.tables import Participant, StudyRow, StudyState


def find(db: Db, study_id: str) -> StudyRow:
    query = select(StudyRow).where(StudyRow.id == study_id)
    # PostgreSQL refuses a NUL.
    if study_id.isprintable() and (
        study := db.exec(query.execution_options(populate_existing=True)).first()
    ):
        return study
    raise not_found("study")


def lock(db: Db, study_id: str) -> StudyRow:
    """As it is now, held against other writers until the transaction ends."""
    same = col(StudyRow.id) == find(db, study_id).id
    db.exec(update(StudyRow).where(same).values(places_given=StudyRow.places_given))
    return find(db, study_id)


def draft(db: Db, study_id: str) -> StudyRow:
    """Locked."""
    if (study := lock(db, study_id)).state != StudyState.DRAFT:
        raise Problem(409, "design_frozen", "This study has been opened, so its design is fixed.")
    return study


def present(study: StudyRow) -> StudyPublic:
    return StudyPublic(**vars(study), **dict(design_of(study)), joined=study.places_given)


def _check_questionnaires(runtime: Runtime, design: StudyDesign) -> None:
    offered = instruments(runtime.settings)
    if not offered.keys() >= set(design.questionnaires):
        raise invalid({"questionnaires": f"must be among {', '.join(offered)}"})


def as_stored(runtime: Runtime, design: StudyDesign, seed: int | None = None) -> str:
    """`seed` serves if the design has none."""
    _check_questionnaires(runtime, design)
    seeds = design.seed, seed, secrets.randbelow(MOST_SEED)
    chosen = next(each for each in seeds if each is not None)
    return design.model_copy(update={"seed": chosen}).model_dump_json()


def open_(runtime: Runtime, study: StudyRow) -> None:
    if study.state == StudyState.CLOSED:
        raise Problem(409, "study_closed", "A closed study cannot be opened again.")
    if study.state == StudyState.DRAFT:
        _check_questionnaires(runtime, design_of(study))
        study.state, study.opened_at = StudyState.OPEN, now()


def close(db: Db, study: StudyRow, *, stop: bool) -> None:
    """Nobody else may join. Those who are in it go on to their last day, unless it is stopped."""
    if study.state == StudyState.DRAFT:
        raise Problem(409, "study_not_open", "A draft has nobody in it, and can be deleted.")
    study.state, study.closed_at = StudyState.CLOSED, study.closed_at or now()
    if stop and study.stopped_at is None:
        study.stopped_at = at = now()
        unfinished = col(Participant.study_id) == study.id, col(Participant.ends_at) > at
        db.exec(update(Participant).where(*unfinished).values(ends_at=at))
