"""Asking the Expert-Alignment crew for a draft."""

from sqlmodel import func, select

from backend.database import Db
from backend.jobs.kinds import JobKind
from backend.jobs.service import enqueue
from backend.library import saving
from backend.library.schemas import BriefCreate, BriefPublic
from backend.library.tables import Brief, Progress
from backend.problems import Problem, invalid
from backend.staff.tables import Staff
from meditation.text import slug_of

# Each holds one of a worker's threads for minutes.
MOST_WAITING = 8


def find(db: Db, brief_id: str) -> Brief | None:
    return db.exec(select(Brief).where(Brief.id == brief_id)).first()


def commission(db: Db, member: Staff, brief_id: str, asked: BriefCreate) -> Brief:
    if not (template_id := asked.template or slug_of(asked.name)):
        raise invalid({"name": "must have some letters or digits from A to Z"})
    saving.lock(db, template_id)
    if brief := find(db, brief_id):
        return brief
    if (existing := saving.latest(db, template_id)) and existing.kind != asked.kind:
        raise invalid({"name": f"{template_id} is already a {existing.kind}"})
    if db.exec(select(func.count()).where(Brief.status == Progress.WAITING)).one() >= MOST_WAITING:
        detail = f"The crew already has {MOST_WAITING} briefs. Wait for one, or cancel one."
        raise Problem(429, "rate_limited", detail, headers={"Retry-After": "60"})
    brief = Brief(
        id=brief_id,
        staff_id=member.id,
        kind=asked.kind,
        template_id=template_id,
        name=asked.name,
        text=asked.text,
    )
    db.add(brief)
    enqueue(db, JobKind.DRAFT, brief.id)
    return brief


def present(brief: Brief, staff: dict[str, str]) -> BriefPublic:
    fields = {name: value for name, value in brief if name in BriefPublic.model_fields}
    return BriefPublic(**fields, template=brief.template_id, staff=staff[brief.staff_id])
