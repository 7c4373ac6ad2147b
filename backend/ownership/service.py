"""Export, and import into an account that may already have things in it."""

import hashlib
import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from sqlmodel import select

from backend.accounts import portable as accounts
from backend.accounts.profile import stated_by
from backend.accounts.service import get_user, lock_user
from backend.accounts.tables import User
from backend.database import Db, afterwards
from backend.experiences import portable as experiences
from backend.feedback import portable as feedback
from backend.flags import portable as flags
from backend.jobs.kinds import JobKind
from backend.jobs.service import enqueue
from backend.memories import portable as memories
from backend.ownership import archive
from backend.ownership.archive import Archive
from backend.ownership.sections import Owner, Section
from backend.ownership.tables import Import, Progress
from backend.plans import portable as plans
from backend.practice import portable as practice
from backend.problems import Problem
from backend.questionnaires import portable as questionnaires
from backend.reflections import portable as reflections
from backend.runtime import Runtime
from backend.sessions import portable as sessions
from backend.studies import portable as studies

# In this order, since the later ones name sessions and reflections.
SECTIONS: tuple[Section[Any], ...] = (
    *accounts.SECTIONS,
    *sessions.SECTIONS,
    *practice.SECTIONS,
    *reflections.SECTIONS,
    *memories.SECTIONS,
    *questionnaires.SECTIONS,
    *feedback.SECTIONS,
    *plans.SECTIONS,
    *experiences.SECTIONS,
    *flags.SECTIONS,
    *studies.SECTIONS,
)
# Few enough that no listener's write waits long for the lock.
AT_ONCE = 10
# An archive is held in memory, since no plain copy may lie on disk.
EXPORTING, IMPORTING = threading.BoundedSemaphore(2), threading.BoundedSemaphore(2)


@contextmanager
def room_for(work: threading.BoundedSemaphore) -> Iterator[None]:
    if not work.acquire(blocking=False):
        detail = "Other exports and imports are under way. Try again shortly."
        raise Problem(429, "rate_limited", detail, headers={"Retry-After": "10"})
    try:
        yield
    finally:
        work.release()


def _owner(runtime: Runtime, user: User, files: dict[str, bytes]) -> Owner:
    return Owner(runtime, user, runtime.keyring.unwrap(user.wrapped_key), files)


def export(db: Db, runtime: Runtime, user_id: str) -> bytes:
    owner = _owner(runtime, get_user(db, user_id), {})
    return archive.write(((each.name, each.export(db, owner)) for each in SECTIONS), owner.files)


def receive(db: Db, runtime: Runtime, user_id: str, content: bytes) -> Import:
    """Every line is read now, so that a fault is named before anything has been added."""
    zipped, digest = Archive(content), hashlib.sha256(content).hexdigest()
    zipped.files()
    for section in SECTIONS:
        for _ in zipped.items(section.name, section.shape):
            pass
    user = lock_user(db, user_id)
    key, remembers = runtime.keyring.unwrap(user.wrapped_key), stated_by(runtime, user).memory
    waiting = select(Import).where(Import.user_id == user_id, Import.status == "waiting")
    if earlier := db.exec(waiting).first():
        if earlier.digest != digest:
            raise Problem(409, "import_under_way", "Another import has not finished yet.")
        return earlier
    file = runtime.store.keep_personal(content, user_id, key)
    db.add(row := Import(user_id=user_id, digest=digest, file=file, with_memories=remembers))
    enqueue(db, JobKind.IMPORT, row.id)
    return row


def read_in(runtime: Runtime, import_id: str) -> None:
    """It is safe to run again, since each section passes over what the account has."""
    with runtime.transaction() as db:
        if (row := db.get(Import, import_id)) is None or row.status != "waiting":
            return
        key = runtime.keyring.unwrap(get_user(db, row.user_id).wrapped_key)
    with IMPORTING:
        zipped = Archive(runtime.store.read(row.file, key))
        files, left_out = zipped.files(), () if row.with_memories else memories.SECTIONS
        for section in (each for each in SECTIONS if each not in left_out):
            items = zipped.items(section.name, section.shape)
            while section.restore and (some := list(islice(items, AT_ONCE))):
                if section.name not in json.loads(row.added):
                    _note_reaching(runtime, import_id, section.name)
                with runtime.transaction() as db:
                    if (row := db.get(Import, import_id)) is None:
                        return
                    owner = _owner(runtime, get_user(db, row.user_id), files)
                    added = json.loads(row.added)
                    new = section.restore(db, owner, some)
                    row.added = json.dumps(added | {section.name: added.get(section.name, 0) + new})
    end(runtime, import_id, "done")


def _note_reaching(runtime: Runtime, import_id: str, section: str) -> None:
    """In a transaction of its own, so that it outlasts a failure there."""
    with runtime.transaction() as db:
        if row := db.get(Import, import_id):
            added = json.loads(row.added)
            row.added = json.dumps(added | {section: added.get(section, 0)})


def why_failed(row: Import) -> str | None:
    if row.status != "failed":
        return None
    if not (reached := list(json.loads(row.added))):
        return "Zafu lost the zip, or could not start on it. Nothing was added. Send it again."
    return (
        f"Zafu could not get past {reached[-1]}.jsonl. What was added is kept. "
        "Send the zip again for the rest, and if that fails too, tell whoever runs this Zafu."
    )


def end(runtime: Runtime, import_id: str, status: Progress) -> None:
    with runtime.transaction() as db:
        if row := db.get(Import, import_id):
            row.status = status
            afterwards(db, lambda: runtime.store.discard_personal(row.file))
