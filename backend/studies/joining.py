"""Joining a study, and leaving it."""

import secrets
from datetime import timedelta

from sqlmodel import col, or_, select

from backend.accounts.service import lock_user
from backend.database import Db, now
from backend.problems import Problem, not_found
from backend.studies import service
from backend.studies.arms import Treatment, part_of
from backend.studies.assignment import arm_at
from backend.studies.design import design_of
from backend.studies.schemas import Standing, StudyOffer, StudyPart
from backend.studies.tables import Participant, StudyRow, StudyState

MOST_PARTICIPANTS, MOST_OFFERED = 5000, 100
DATA_NOTICE = (
    "You are put in one of the study's groups by chance, and some parts of Zafu may be paused or "
    "plainer until your part ends. Help and safety are the same in every group.\n\n"
    "The study sees how often you sit, your stress ratings, whether a session made things worse, "
    "and your scores on its questionnaires, under a random name. It sees nothing that you write."
    "\n\nYou may withdraw at any time: the whole of Zafu comes back, and nothing more is gathered. "
    "What was gathered until then stays in the study, unless you ask for it to be left out or "
    "delete your account. Files that researchers have already downloaded cannot be called back. "
    "If you withdraw and join again, you return to the same group, the days in between count, "
    "and anything that you had asked to be left out is used again."
)


def standing_of(part: Participant) -> Standing:
    if part.withdrew_at and part.withdrew_at < part.ends_at:
        return "withdrawn"
    return "taking_part" if now() < part.ends_at else "finished"


def present_part(part: Participant) -> StudyPart:
    status = standing_of(part)
    treatment = Treatment(part.treatment) if status == "taking_part" else Treatment.FULL
    return StudyPart(**vars(part), status=status, features=treatment.features)


def _refusal(study: StudyRow, part: Participant | None, is_in_one: bool) -> Problem | None:
    if part and part.ends_at <= now():
        return Problem(409, "already_took_part", "Your days in this study are over.")
    if not part and study.state != StudyState.OPEN:
        return Problem(409, "study_closed", "This study takes nobody else.")
    if not part and study.places_given >= MOST_PARTICIPANTS:
        return Problem(409, "study_full", f"A study takes {MOST_PARTICIPANTS} people at most.")
    if is_in_one:
        return Problem(409, "in_another_study", "You can be in one study at a time.")
    return None


def offers(db: Db, user_id: str, study_id: str | None = None) -> list[StudyOffer]:
    """Those that are open, and those that they have had a part in. The newest first."""
    theirs = select(Participant).where(Participant.user_id == user_id)
    parts = {part.study_id: part for part in db.exec(theirs)}
    is_in_one = any(standing_of(part) == "taking_part" for part in parts.values())
    is_theirs = col(StudyRow.id).in_(parts)
    query = select(StudyRow).where(or_(StudyRow.state == StudyState.OPEN, is_theirs))
    if study_id:
        query = query.where(StudyRow.id == study_id)
    order = is_theirs.desc(), col(StudyRow.number).desc()
    return [
        StudyOffer(
            **dict(design_of(study)),
            id=study.id,
            data_notice=DATA_NOTICE,
            can_join=_refusal(study, parts.get(study.id), is_in_one) is None,
            part=present_part(parts[study.id]) if study.id in parts else None,
        )
        for study in db.exec(query.order_by(*order).limit(MOST_OFFERED))
    ]


def join(db: Db, user_id: str, study_id: str) -> None:
    """The user's lock keeps them to one study, and the study's gives each place once."""
    lock_user(db, user_id)
    study = service.lock(db, study_id)
    if study.state == StudyState.DRAFT:
        raise not_found("study")
    part, current = db.get(Participant, (user_id, study.id)), part_of(db, user_id)
    if current and current.study_id == study.id:
        return
    if refusal := _refusal(study, part, current is not None):
        raise refusal
    if part:
        part.agreed_at, part.withdrew_at, part.data_removed = now(), None, False
        return
    design, at = design_of(study), now()
    assert design.seed is not None, "one is drawn when a design is stored"
    arm = arm_at(design.seed, [each.weight for each in design.arms], study.places_given)
    db.add(
        Participant(
            user_id=user_id,
            study_id=study.id,
            place=study.places_given,
            arm=arm,
            treatment=design.arms[arm].treatment,
            # The letter stops a spreadsheet from reading it as a number.
            pseudonym=f"p{secrets.token_hex(8)}",
            consent_text=f"{design.consent_text}\n\n{DATA_NOTICE}",
            joined_at=at,
            agreed_at=at,
            ends_at=at + timedelta(design.days),
        )
    )
    study.places_given += 1


def withdraw(db: Db, user_id: str, study_id: str, *, remove_data: bool) -> None:
    """Their data can still be taken out after their part is over."""
    lock_user(db, user_id)
    if (part := db.get(Participant, (user_id, service.find(db, study_id).id))) is None:
        raise not_found("study")
    part.withdrew_at = part.withdrew_at or now()
    part.data_removed |= remove_data
