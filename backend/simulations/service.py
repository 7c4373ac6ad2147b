"""Batches, and the dialogues in them."""

from collections.abc import Sequence

from sqlmodel import col, delete, func, select, update

from agents.simulation.dialogue import Dialogue
from backend.database import Db
from backend.jobs.kinds import JobKind
from backend.jobs.service import enqueue
from backend.locks import hold_name
from backend.problems import Problem, not_found
from backend.simulations.casting import Cast
from backend.simulations.schemas import SimulationCreate, SimulationPublic
from backend.simulations.tables import Batch, BatchStatus, DialogueRow

# Each holds one of a worker's threads, for hours if the model is slow.
MOST_WRITING = 8
BY_STAFF = col(Batch.staff_id).is_not(None)


def find(db: Db, batch_id: str) -> Batch | None:
    query = select(Batch).where(Batch.id == batch_id)
    return db.exec(query.execution_options(populate_existing=True)).first()


def of_staff(db: Db, batch_id: str) -> Batch:
    batch = find(db, batch_id)
    if batch is None or batch.staff_id is None:
        raise not_found("simulation")
    return batch


def _set_to_work(db: Db, batch_id: str) -> None:
    others = BY_STAFF, col(Batch.status) == BatchStatus.WRITING, col(Batch.id) != batch_id
    if db.exec(select(func.count()).where(*others)).one() >= MOST_WRITING:
        detail = f"{MOST_WRITING} simulations are being written. Wait for one, or cancel one."
        raise Problem(429, "rate_limited", detail, headers={"Retry-After": "60"})
    enqueue(db, JobKind.SIMULATE, batch_id)


def create(
    db: Db, batch_id: str, staff_id: str | None, asked: SimulationCreate, cast: Cast
) -> Batch:
    """With no member of staff there is no job, and the caller writes it."""
    hold_name(db, "simulations")
    if batch := find(db, batch_id):
        return batch
    batch = Batch(
        id=batch_id,
        staff_id=staff_id,
        status=BatchStatus.WRITING if cast.profiles else BatchStatus.SUPPORT,
        cast=cast.model_dump_json(),
        dialogues=asked.dialogues or len(asked.profiles) + len(asked.own_profiles) or 1,
        turns=asked.turns,
        seed=asked.seed,
    )
    if staff_id and cast.profiles:
        _set_to_work(db, batch_id)
    db.add(batch)
    return batch


def _move(db: Db, batch_id: str, before: Sequence[BatchStatus], after: BatchStatus) -> bool:
    this = col(Batch.id) == batch_id, col(Batch.status).in_(before)
    return bool(db.exec(update(Batch).where(*this).values(status=after)).rowcount)


def stop(db: Db, batch_id: str, status: BatchStatus) -> bool:
    return _move(db, batch_id, [BatchStatus.WRITING], status)


def resume(db: Db, batch_id: str) -> bool:
    hold_name(db, "simulations")
    stopped = [BatchStatus.CANCELLED, BatchStatus.FAILED]
    if resumed := _move(db, batch_id, stopped, BatchStatus.WRITING):
        _set_to_work(db, batch_id)
    return resumed


def discard(db: Db, batch_id: str) -> None:
    db.exec(delete(Batch).where(col(Batch.id) == batch_id))


def _contents(db: Db, batch: Batch, *, whole: bool) -> Sequence[str]:
    is_whole = col(DialogueRow.number) < batch.dialogues_written
    its = select(DialogueRow.content).where(DialogueRow.batch_id == batch.id)
    ordered = its.where(is_whole if whole else ~is_whole).order_by(col(DialogueRow.number))
    return db.exec(ordered).all()


def dialogues_of(db: Db, batch: Batch, *, whole: bool = True) -> list[Dialogue]:
    """Those that are finished, or else those under way."""
    return list(map(Dialogue.model_validate_json, _contents(db, batch, whole=whole)))


def as_json_lines(db: Db, batch: Batch) -> bytes:
    return "".join(f"{each}\n" for each in _contents(db, batch, whole=True)).encode()


def add_round(db: Db, batch: Batch, dialogues: Sequence[Dialogue]) -> Batch | None:
    """Store those under way, each a turn longer. None if it has stopped, or another did first."""
    first, are_whole = batch.dialogues_written, len(dialogues[0].turns) == batch.turns
    written = first + len(dialogues) * are_whole
    unchanged = update(Batch).where(
        col(Batch.id) == batch.id,
        col(Batch.status) == BatchStatus.WRITING,
        col(Batch.turns_written) == batch.turns_written,
    )
    advanced = unchanged.values(
        turns_written=batch.turns_written + len(dialogues),
        dialogues_written=written,
        status=BatchStatus.DONE if written == batch.dialogues else BatchStatus.WRITING,
    )
    if not db.exec(advanced).rowcount:
        return None
    for number, dialogue in enumerate(dialogues, first):
        db.merge(DialogueRow(batch_id=batch.id, number=number, content=dialogue.model_dump_json()))
    return find(db, batch.id)


def present(batch: Batch, staff: dict[str, str]) -> SimulationPublic:
    cast = Cast.model_validate_json(batch.cast)
    return SimulationPublic(
        **{name: value for name, value in batch if name in SimulationPublic.model_fields},
        staff=staff[batch.staff_id or ""],
        profiles=[each.id for each in cast.profiles],
        progress=round(batch.turns_written / (batch.dialogues * batch.turns), 4),
        support=cast.support,
    )
