"""A user's parts in studies. They are never imported, since a place is this server's to give."""

from collections.abc import Iterator
from datetime import datetime

from pydantic import BaseModel
from sqlmodel import col, select

from backend.database import Db, now
from backend.ownership.sections import Owner, Section
from backend.studies.design import design_of
from backend.studies.tables import Participant, StudyRow


class PortableStudyPart(BaseModel):
    study_id: str
    title: str
    consent_text: str
    joined_at: datetime
    agreed_at: datetime
    ends_at: datetime
    withdrew_at: datetime | None
    data_removed: bool
    arm: str | None
    """Told once their days are over and nobody else can join."""


def _export(db: Db, owner: Owner) -> Iterator[PortableStudyPart]:
    theirs = (
        select(Participant, StudyRow)
        .join(StudyRow)
        .filter(col(Participant.user_id) == owner.user.id)
    )
    for part, study in db.exec(theirs.order_by(col(Participant.joined_at))):
        design, is_over = design_of(study), study.closed_at and part.ends_at <= now()
        arm = design.arms[part.arm].name if is_over else None
        yield PortableStudyPart(**vars(part) | {"arm": arm}, title=design.title)


SECTIONS = (Section("consents_to_studies", PortableStudyPart, _export),)
