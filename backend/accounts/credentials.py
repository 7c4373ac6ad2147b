"""The email and password that let an account move to another phone."""

from sqlmodel import col, select, update

from backend.accounts import codes, tokens
from backend.accounts.schemas import CredentialsUpdate
from backend.accounts.service import get_user, lock_user
from backend.accounts.tables import Code, Credentials, User
from backend.database import Db
from backend.locks import hold_name
from backend.passwords import hash_password, is_right
from backend.problems import Problem
from backend.rates import Rate
from backend.runtime import Runtime

# An account that nobody signs in to. Its key makes the digests that addresses are found by, so
# they cannot be guessed from the database alone, and they outlast a change of either secret.
INDEX = "email-index"


def _digest(db: Db, runtime: Runtime, email: str) -> str:
    index = db.get(User, INDEX)
    return runtime.keyring.unwrap(index.wrapped_key).digest(email.casefold()) if index else ""


def find(db: Db, runtime: Runtime, email: str) -> Credentials | None:
    same = Credentials.email_digest == _digest(db, runtime, email)
    return db.exec(select(Credentials).where(same)).first()


def email_of(runtime: Runtime, user: User, credentials: Credentials) -> str:
    return runtime.keyring.unwrap(user.wrapped_key).open(credentials.email).decode()


def required(db: Db, user_id: str) -> Credentials:
    if (credentials := db.get(Credentials, user_id)) is None:
        raise Problem(409, "no_credentials", "Add an email and a password first.")
    return credentials


def put(db: Db, runtime: Runtime, caller: tokens.Caller, asked: CredentialsUpdate) -> User:
    """Sending the same again changes nothing, so it is safe to retry."""
    held, password = db.get(Credentials, caller.user_id), asked.password.get_secret_value()
    proof = (asked.current_password or asked.password).get_secret_value()
    if held and not is_right(proof, held.password_hash):
        if not is_right(password, held.password_hash):
            raise Problem(403, "wrong_password", "The current password is not right.")
        proof = password
    is_new_password = not held or proof != password
    password_hash = held.password_hash if held and proof == password else hash_password(password)

    user = lock_user(db, caller.user_id)
    hold_name(db, INDEX)
    if not db.get(User, INDEX):
        db.add(User(id=INDEX, wrapped_key=runtime.keyring.new_wrapped_key()))
    owner = find(db, runtime, asked.email)
    if owner and owner.user_id != user.id:
        raise Problem(409, "email_in_use", "Another account has that address. Sign in instead.")
    db.merge(
        Credentials(
            user_id=user.id,
            email_digest=_digest(db, runtime, asked.email),
            email=runtime.keyring.unwrap(user.wrapped_key).seal(asked.email.encode()),
            password_hash=password_hash,
            confirmed=bool(owner and owner.confirmed),
        )
    )
    if held and is_new_password:
        tokens.revoke_all(db, user.id, but=caller.family)
    if not owner:
        # They were sent to another address.
        db.exec(update(Code).where(col(Code.user_id) == user.id).values(tries_left=0))
        if runtime.settings.smtp_url:
            codes.send(db, user.id, "confirm")
    return user


def sign_in(db: Db, runtime: Runtime, email: str, password: str) -> str:
    runtime.rates.count(Rate.SIGN_IN, email.casefold())
    found = find(db, runtime, email)
    if not is_right(password, found.password_hash if found else None) or not found:
        raise Problem(401, "wrong_password", "That email and password do not go together.")
    return get_user(db, found.user_id).id


def begin_reset(db: Db, runtime: Runtime, email: str) -> None:
    """An address that was never confirmed may be a stranger's, so it is only told so."""
    runtime.rates.count(Rate.ACCOUNT, email.casefold())
    if found := find(db, runtime, email):
        codes.send(db, found.user_id, "reset" if found.confirmed else "unconfirmed")


def reset(db: Db, runtime: Runtime, email: str, code: str, password: str) -> str | None:
    """The user's id, or None. The caller must still commit, so that a wrong try counts."""
    runtime.rates.count(Rate.SIGN_IN, email.casefold())
    password_hash, found = hash_password(password), find(db, runtime, email)
    if not (found and codes.spend(db, runtime, found.user_id, "reset", code)):
        return None
    found.password_hash = password_hash
    tokens.revoke_all(db, found.user_id)
    return found.user_id
