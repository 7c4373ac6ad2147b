"""Adding to a user's memory, and taking from it."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlmodel import col, delete, func, select

from agents.encoder import Encoder
from agents.memory.facts import Fact
from agents.memory.noting import Noted, notes_on
from agents.memory.painful import TIED_TO_A_HURT, is_painful
from agents.memory.replacing import replaced
from agents.memory.typed import plain
from agents.recall import Entry, search
from backend.accounts.profile import stated_by
from backend.accounts.service import get_user, lock_user
from backend.accounts.tables import User
from backend.database import Db, now
from backend.memories import store
from backend.memories.tables import Memory, Origin
from backend.runtime import Runtime
from backend.sessions import windows
from backend.sessions.tables import Fallback, SessionRow, Status

# Five a day for over five years. Past it, the oldest remarks go first.
MOST_MEMORIES = 10_000
RIVALS, MOST_TOGETHER = 15, 60


@dataclass(frozen=True)
class Source:
    kind: Origin
    id: str | None = None


def learn(runtime: Runtime, user_id: str, text: str, source: Source) -> None:
    """The reading is done before the write lock is taken."""
    encoder = runtime.encoder
    with runtime.transaction() as db:
        user = get_user(db, user_id)
        if not (text and encoder and stated_by(runtime, user).memory):
            return
        forgot_at = user.forgot_at
        new, outdated = prepare(db, runtime, encoder, user, notes_on(text, encoder), source)
        if new:
            user = lock_user(db, user_id)
            if stated_by(runtime, user).memory and user.forgot_at == forgot_at:
                keep(db, user, new, outdated)
                _spread_the_hurt(db, runtime, user, source)


def _spread_the_hurt(db: Db, runtime: Runtime, user: User, source: Source) -> None:
    """An anniversary is painful if the same conversation tells of a death."""
    key = runtime.keyring.unwrap(user.wrapped_key)
    rows = store.newest(db, user.id, MOST_TOGETHER, col(Memory.source_id) == source.id)
    texts = [store.text_of(key, row) for row in rows]
    if any(row.painful and is_painful(text, None) for row, text in zip(rows, texts, strict=True)):
        for row, text in zip(rows, texts, strict=True):
            row.painful = row.painful or bool(TIED_TO_A_HURT.search(plain(text)))


def prepare(
    db: Db, runtime: Runtime, encoder: Encoder, user: User, noted: Sequence[Noted], source: Source
) -> tuple[list[Memory], set[str]]:
    """The new rows, and the ids of those that they replace."""
    if not noted:
        return [], set()
    key = runtime.keyring.unwrap(user.wrapped_key)
    known, outdated, kept = store.entries(db, key, user.id), set[str](), list[Noted]()
    for each in noted:
        rivals = _rivals(db, encoder, user, known, each)
        facts = [Fact(store.text_of(key, m), m.slot, m.painful, m.lasts_days) for m in rivals]
        outdated.update(rivals[at].id for at in replaced(each.fact, facts, encoder))
        # A text may correct itself.
        gone = (
            replaced(each.fact, [earlier.fact for earlier in kept], encoder)
            if not each.is_remark
            else []
        )
        kept = [*(earlier for at, earlier in enumerate(kept) if at not in gone), each]
    contents = store.pack(key, encoder, [each.fact.text for each in kept])
    new = [
        Memory(
            user_id=user.id,
            kind="remark" if each.is_remark else "fact",
            source=source.kind,
            source_id=source.id,
            slot=each.fact.slot,
            painful=each.fact.painful,
            lasts_days=each.fact.lasts_days,
            content=content,
        )
        for each, content in zip(kept, contents, strict=True)
    ]
    return new, outdated


def _rivals(
    db: Db, encoder: Encoder, user: User, known: Sequence[Entry], noted: Noted
) -> list[Memory]:
    """Those in the same slot, and the nearest in meaning."""
    near = [each.entry.id for each in search(encoder, noted.fact.text, known, RIVALS)]
    slot = noted.fact.slot
    same_slot = store.newest(db, user.id, RIVALS, col(Memory.slot) == slot) if slot else ()
    rivals = store.by_id(db, user.id, near) | {each.id: each for each in same_slot}
    return [each for each in rivals.values() if each.kind == "remark" or noted.may_replace_a_fact]


def keep(db: Db, user: User, new: Sequence[Memory], outdated: set[str]) -> None:
    """The user must be locked."""
    theirs = col(Memory.user_id) == user.id
    db.exec(delete(Memory).where(theirs, col(Memory.id).in_(outdated)))
    db.add_all(new)
    if (over := db.exec(select(func.count()).where(theirs)).one() - MOST_MEMORIES) > 0:
        least = (
            select(Memory.id).where(theirs).order_by(col(Memory.kind) == "fact", col(Memory.number))
        )
        db.exec(delete(Memory).where(col(Memory.id).in_(db.exec(least.limit(over)).all())))


def stop_using_the_past(db: Db, user: User) -> None:
    """After a deletion or a correction, since what was said in passing may hold the same words."""
    user.forgot_at = now()
    unfinished = SessionRow.user_id == user.id, SessionRow.status == Status.RENDERING
    for session_id in db.exec(select(SessionRow.id).where(*unfinished)).all():
        windows.settle(db, session_id, Fallback.FORGOTTEN)
