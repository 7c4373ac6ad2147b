import secrets
from collections.abc import Iterable, Sequence
from datetime import timedelta

from sqlmodel import col, delete, select

from backend.database import Db, now
from backend.locks import hold_name
from backend.problems import Problem, invalid, not_found
from backend.signing import token_digest
from backend.staff.tables import AuditEntry, Role, Staff, Visit

LONGEST_NAME = 100
INVITATION_LASTS = timedelta(days=3)


def named(db: Db, name: str) -> Staff | None:
    """In any letter case, since people sign in with it."""
    wanted = " ".join(name.split()).casefold()
    return next((each for each in everyone(db) if each.name.casefold() == wanted), None)


def _enrol(db: Db, name: str, role: Role) -> Staff:
    if not (name.isprintable() and 0 < len(name.strip()) <= LONGEST_NAME):
        raise invalid({"name": f"must be 1 to {LONGEST_NAME} printable characters"})
    hold_name(db, "staff")
    member = named(db, name) or Staff(name=" ".join(name.split()), role=role)
    member.role = role
    db.add(member)
    return member


def grant(db: Db, name: str, role: Role, days: int) -> str:
    """A new token, which replaces any that this person had."""
    token, member = f"zafu_staff_{secrets.token_urlsafe(32)}", _enrol(db, name, role)
    member.token_digest, member.token_expires_at = token_digest(token), now() + timedelta(days=days)
    return token


def invite(db: Db, name: str, role: Role, base_url: str) -> str:
    """A link that works once, to choose a password. It also serves whoever has forgotten theirs."""
    token, member = secrets.token_urlsafe(32), _enrol(db, name, role)
    member.invitation_digest = token_digest(token)
    member.invitation_expires_at = now() + INVITATION_LASTS
    return f"{base_url.rstrip('/')}/review/join/{token}"


def revoke(db: Db, member: Staff | None) -> Staff:
    if member is None:
        raise not_found("member of staff")
    member.token_digest = member.token_expires_at = member.password_hash = None
    member.invitation_digest = member.invitation_expires_at = None
    db.exec(delete(Visit).where(col(Visit.staff_id) == member.id))
    return member


def access_of(member: Staff) -> list[str]:
    """The ways in which this person can get in now."""
    ends = {"token": member.token_expires_at, "invitation": member.invitation_expires_at}
    unexpired = [way for way, at in ends.items() if at and at > now()]
    return ["password", *unexpired] if member.password_hash else unexpired


def everyone(db: Db) -> Sequence[Staff]:
    return db.exec(select(Staff).order_by(Staff.name)).all()


def names(db: Db) -> dict[str, str]:
    return {member.id: member.name for member in everyone(db)}


def holder_of(db: Db, token: str) -> Staff:
    member = db.exec(select(Staff).where(Staff.token_digest == token_digest(token))).first()
    if member is None or member.token_expires_at is None:
        raise Problem(401, "invalid_token", "This is not a staff token.")
    if member.token_expires_at < now():
        raise Problem(401, "token_expired", "The staff token has expired.")
    return member


def audit(db: Db, member: Staff, action: str, subjects: Iterable[str]) -> None:
    """Written in the reader's own transaction, so what cannot be recorded is not shown."""
    db.add(AuditEntry(staff_id=member.id, action=action, subjects=" ".join(subjects)))
