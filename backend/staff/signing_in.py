"""Passwords, invitations, and the browsers that are signed in."""

import secrets
import threading
import unicodedata
from datetime import timedelta
from functools import cache

from pwdlib import PasswordHash
from pwdlib.hashers.argon2 import Argon2Hasher
from sqlmodel import col, delete, select, update

from backend.database import Db, now
from backend.problems import Problem, invalid
from backend.signing import token_digest
from backend.staff.service import audit, named
from backend.staff.tables import Staff, Visit

SHORTEST_PASSWORD, LONGEST_PASSWORD = 12, 200
VISIT_LASTS = timedelta(hours=12)
# OWASP's smallest setting, two at a time, so that signing in cannot crowd out the model's memory.
_HASHER = PasswordHash([Argon2Hasher(time_cost=2, memory_cost=19_456, parallelism=1)])
_HASHING = threading.BoundedSemaphore(2)


def _hash(password: str) -> str:
    with _HASHING:
        return _HASHER.hash(unicodedata.normalize("NFKC", password))


@cache
def _nobodys_hash() -> str:
    """Checked when the name is unknown, so that the answer takes as long."""
    return _hash(secrets.token_urlsafe())


def _spent() -> Problem:
    detail = "This link has been used or has expired. Ask an admin for another."
    return Problem(410, "link_expired", detail)


def invited_by(db: Db, token: str) -> Staff:
    unspent = (
        Staff.invitation_digest == token_digest(token),
        col(Staff.invitation_expires_at) > now(),
    )
    if (member := db.exec(select(Staff).where(*unspent)).first()) is None:
        raise _spent()
    return member


def join(db: Db, token: str, password: str) -> str:
    """Spend an invitation on a password, sign out everywhere else, and give a cookie."""
    member = invited_by(db, token)
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise invalid({"password": f"must be {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters"})
    spending = update(Staff).where(col(Staff.invitation_digest) == token_digest(token))
    spent = {"invitation_digest": None, "invitation_expires_at": None}
    if not db.exec(spending.values(password_hash=_hash(password), **spent)).rowcount:
        raise _spent()
    db.exec(delete(Visit).where(col(Visit.staff_id) == member.id))
    return _begin_visit(db, member, "staff.join")


def sign_in(db: Db, name: str, password: str) -> str:
    member = named(db, name)
    expected = (member and member.password_hash) or _nobodys_hash()
    with _HASHING:
        right = _HASHER.verify(unicodedata.normalize("NFKC", password[:LONGEST_PASSWORD]), expected)
    if not (member and right):
        raise Problem(401, "wrong_password", "That name and password do not go together.")
    return _begin_visit(db, member, "staff.sign_in")


def _begin_visit(db: Db, member: Staff, action: str) -> str:
    cookie = secrets.token_urlsafe(32)
    db.exec(delete(Visit).where(col(Visit.expires_at) < now()))
    db.add(Visit(digest=token_digest(cookie), staff_id=member.id, expires_at=now() + VISIT_LASTS))
    audit(db, member, action, ())
    return cookie


def visitor(db: Db, cookie: str) -> Staff | None:
    current = Visit.digest == token_digest(cookie), Visit.expires_at > now()
    return db.exec(select(Staff).join(Visit).where(*current)).first()


def sign_out(db: Db, cookie: str) -> None:
    db.exec(delete(Visit).where(col(Visit.digest) == token_digest(cookie)))
