"""What people decide about a version. The caller has locked its template."""

from sqlmodel import select

from backend.database import Db
from backend.library.findings import about_recalls, findings_of
from backend.library.saving import Saving, in_state, latest, record, save_whole
from backend.library.shelf import template_of
from backend.library.tables import OPEN, Origin, State, Step, Version
from backend.problems import Problem, invalid
from backend.runtime import Runtime
from backend.staff.tables import Staff

IN_USE = (State.STARTER, State.APPROVED)


def _expect(version: Version, action: str, *states: State) -> None:
    if version.state not in states:
        state = version.state.replace("_", " ")
        detail = f"Version {version.number} is {state}, so it cannot be {action}."
        raise Problem(409, "wrong_state", detail)


def submit(
    db: Db, runtime: Runtime, version: Version, member: Staff, note: str, *, replace: bool
) -> Version:
    """A draft moves on. Any other version is copied, which is how a starter gets reviewed."""
    if version.state in OPEN:
        if version.state == State.DRAFT:
            version.state = State.IN_REVIEW
            record(db, version, member, "submit", note)
        return version
    _expect(version, "sent for review", State.STARTER, State.RETIRED, State.REJECTED)
    head = latest(db, version.template_id)
    if (
        head
        and not replace
        and (head.state in OPEN or head.number > version.number)
        and head.digest != version.digest
    ):
        detail = f"Version {head.number} has been made since, and a copy of this would replace it."
        raise Problem(409, "newer_version", detail)
    note = note or f"A copy of version {version.number}."
    return save_whole(db, runtime, Saving(template_of(version), Origin.COPY, member, note, True))


def approve(db: Db, runtime: Runtime, version: Version, member: Staff, note: str) -> None:
    given = select(Step.staff_id).where(Step.version_id == version.id, Step.action == "approve")
    approvers = set(db.exec(given))
    if version.state == State.APPROVED and member.id in approvers:
        return
    _expect(version, "approved", State.IN_REVIEW)
    findings = findings_of(template_of(version), runtime.shelf.with_starters(), ())
    findings += about_recalls(db, version)
    if errors := sorted({each.rule for each in findings if each.severity == "error"}):
        raise Problem(409, "has_errors", f"Mend its errors first: {', '.join(errors)}.")
    if member.id not in approvers:
        record(db, version, member, "approve", note)
    if len(approvers | {member.id}) >= runtime.settings.approvals_needed:
        for earlier in in_state(db, version.template_id, State.APPROVED):
            earlier.state = State.RETIRED
            record(db, earlier, member, "succeed", f"By version {version.number}.")
        version.state = State.APPROVED


def reject(db: Db, version: Version, member: Staff, note: str) -> None:
    _expect(version, "rejected", *OPEN)
    version.state = State.REJECTED
    record(db, version, member, "reject", note)


def retire(db: Db, version: Version, member: Staff, note: str) -> None:
    _expect(version, "retired", *IN_USE, *OPEN)
    version.state = State.RETIRED
    record(db, version, member, "retire", note)


def recall(db: Db, version: Version, member: Staff, note: str, *, every_version: bool) -> None:
    """Retire it, and withdraw it from the sessions already made. See `backend.sessions.recalls`."""
    _expect(version, "recalled", *IN_USE, State.RETIRED)
    for each in in_state(db, version.template_id, *IN_USE, *OPEN, State.RETIRED):
        # A draft may be the mend, so it stays unless it is an unchanged copy.
        goes = each.digest == version.digest or (every_version and each.state not in OPEN)
        if goes and not each.recalled:
            each.state, each.recalled = State.RETIRED, True
            record(db, each, member, "recall", note)


def comment(
    db: Db, version: Version, member: Staff, text: str, passage: str | None, key: str
) -> None:
    if passage and not template_of(version).passage(passage):
        raise invalid({"passage": "this version has no such passage"})
    same = Step.version_id == version.id, Step.idempotency_key == key
    if not db.exec(select(Step).where(*same)).first():
        step = record(db, version, member, "comment", text)
        step.passage, step.idempotency_key = passage, key
