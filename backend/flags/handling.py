"""What a clinician sees of a flag, and does about it."""

from dataclasses import asdict

from sqlmodel import col, func, select, update

from agents.triage.verdict import Level
from backend.accounts.tables import User
from backend.database import Db
from backend.encryption import UserKey
from backend.flags.schemas import Action, EvidencePublic, FlagPublic, FlagSummary, StepPublic
from backend.flags.sealed import Finding
from backend.flags.tables import Flag, FlagStatus, FlagStep, Outcome
from backend.problems import Problem, not_found
from backend.runtime import Runtime
from backend.safety.support import name_of
from backend.staff import service as staff
from backend.staff.tables import Staff

MOST_OTHERS = 50


def find(db: Db, flag_id: str) -> Flag | None:
    return db.exec(select(Flag).where(Flag.id == flag_id)).first()


def count_open(db: Db) -> int:
    return db.exec(select(func.count()).where(Flag.status == FlagStatus.OPEN)).one()


def lock(db: Db, flag_id: str) -> Flag:
    db.exec(update(Flag).where(col(Flag.id) == flag_id).values(status=Flag.status))
    if (flag := find(db, flag_id)) is None:
        raise not_found("flag")
    return flag


def _key(db: Db, runtime: Runtime, flag: Flag) -> UserKey:
    return runtime.keyring.unwrap(db.get_one(User, flag.user_id).wrapped_key)


def summary(db: Db, runtime: Runtime, flag: Flag) -> FlagSummary:
    return _summary(db, flag, _key(db, runtime, flag).read(flag.finding, Finding))


def _summary(db: Db, flag: Flag, finding: Finding) -> FlagSummary:
    return FlagSummary(
        id=flag.id,
        created_at=flag.created_at,
        user_id=flag.user_id,
        country=db.get_one(User, flag.user_id).country,
        level=name_of(Level(flag.level)),
        kinds=finding.kinds,
        status=flag.status,
        outcome=flag.outcome,
        alert=flag.alert,
    )


def show(db: Db, runtime: Runtime, flag: Flag, reader: Staff, action: str) -> FlagPublic:
    """The only way to a flag's words, so that no reading goes unrecorded."""
    staff.audit(db, reader, f"flag.{action}", [flag.id])
    key, names = _key(db, runtime, flag), staff.names(db)
    finding = key.read(flag.finding, Finding)
    steps = select(FlagStep).where(FlagStep.flag_id == flag.id).order_by(col(FlagStep.number))
    others = select(Flag.id).where(
        Flag.user_id == flag.user_id, Flag.id != flag.id, Flag.status != FlagStatus.CLOSED
    )
    return FlagPublic(
        also_open=list(db.exec(others.order_by(col(Flag.number).desc()).limit(MOST_OTHERS))),
        **dict(_summary(db, flag, finding)),
        subject_id=flag.subject_id,
        text=finding.text,
        marks=finding.marks,
        evidence=[
            EvidencePublic(**asdict(each) | {"level": name_of(each.level)})
            for each in finding.evidence
        ],
        history=[
            StepPublic(
                at=step.at,
                staff=names[step.staff_id],
                action=step.action,
                note=key.open(step.note).decode() if step.note else None,
            )
            for step in db.exec(steps).all()
        ],
    )


def acknowledge(db: Db, flag: Flag, member: Staff) -> None:
    """The first to answer is the one recorded."""
    if flag.status == FlagStatus.OPEN:
        flag.status = FlagStatus.ACKNOWLEDGED
        db.add(FlagStep(flag_id=flag.id, staff_id=member.id, action="acknowledge"))


def annotate(
    db: Db, runtime: Runtime, flag: Flag, member: Staff, text: str, idempotency_key: str | None
) -> None:
    # The text is part of the digest, so that a key used twice by mistake cannot lose a note.
    digest = idempotency_key and runtime.signer.digest("note", f"{idempotency_key}\0{text}")
    same = FlagStep.flag_id == flag.id, FlagStep.idempotency_key == digest
    if not digest or not db.exec(select(FlagStep).where(*same)).first():
        _record(db, runtime, flag, member, "note", text).idempotency_key = digest


def close(
    db: Db, runtime: Runtime, flag: Flag, member: Staff, outcome: Outcome, note: str | None
) -> None:
    if flag.status == FlagStatus.CLOSED:
        raise Problem(409, "already_closed", "This flag is closed. Notes can still be added.")
    flag.status, flag.outcome = FlagStatus.CLOSED, outcome
    _record(db, runtime, flag, member, "close", note)


def _record(
    db: Db, runtime: Runtime, flag: Flag, member: Staff, action: Action, note: str | None
) -> FlagStep:
    sealed = _key(db, runtime, flag).seal(note.encode()) if note else None
    db.add(step := FlagStep(flag_id=flag.id, staff_id=member.id, action=action, note=sealed))
    return step
