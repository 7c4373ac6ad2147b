"""The simulate job: write a batch of synthetic dialogues, behind every listener."""

import time
from collections.abc import Callable
from contextlib import nullcontext

from agents.models.endpoint import TooLate
from agents.simulation.dialogue import Dialogue, WhyLibrary
from agents.simulation.wording import Moment
from agents.simulation.writing import Model, Writer, begin
from backend.jobs.kinds import JobKind
from backend.jobs.service import enqueue
from backend.jobs.tables import ModelState
from backend.simulations import service
from backend.simulations.casting import Cast
from backend.simulations.tables import Batch, BatchStatus
from worker.turnstile import RECHECK_SECONDS
from worker.workshop import QUIET_SECONDS, Workshop

TOGETHER = 8


def simulate(shop: Workshop, batch_id: str) -> None:
    """One group of dialogues, and a new job for the next, so that a long batch has many tries."""
    with shop.runtime.transaction() as db:
        batch = service.find(db, batch_id)
    if batch is None or batch.status != BatchStatus.WRITING:
        return
    writer, first = writer_for(shop), batch.dialogues_written
    while batch and batch.dialogues_written == first:
        try:
            dialogues = next_round(shop, writer, batch)
        except TooLate:
            return
        with shop.runtime.transaction() as db:
            batch = service.add_round(db, batch, dialogues)
            if batch and first < batch.dialogues_written < batch.dialogues:
                enqueue(db, JobKind.SIMULATE, batch_id)


def give_up(shop: Workshop, batch_id: str) -> None:
    with shop.runtime.transaction() as db:
        service.stop(db, batch_id, BatchStatus.FAILED)


def writer_for(shop: Workshop) -> Writer:
    shop.runtime.load_triage()
    return Writer(shop.runtime.load_encoder(), shop.runtime.triage)


def next_round(shop: Workshop, writer: Writer, batch: Batch) -> list[Dialogue]:
    """The dialogues under way, each a turn longer. Raises TooLate if they are no longer wanted."""

    def called_off() -> bool:
        with shop.runtime.transaction() as db:
            current = service.find(db, batch.id)
        state = current and (current.status, current.turns_written)
        return state != (BatchStatus.WRITING, batch.turns_written)

    cast, first = Cast.model_validate_json(batch.cast), batch.dialogues_written
    numbers = range(first, min(first + TOGETHER, batch.dialogues))
    profiles = [cast.profiles[number % len(cast.profiles)] for number in numbers]
    with shop.runtime.transaction() as db:
        begun = service.dialogues_of(db, batch, whole=False)
    begun = begun or [begin(p, batch.seed + n) for p, n in zip(profiles, numbers, strict=True)]
    moments = [
        (Moment(profile, dialogue, batch.turns), _why_no_model(shop, cast, profile.id))
        for profile, dialogue in zip(profiles, begun, strict=True)
    ]
    needs_a_model = not all(barred for _, barred in moments)
    _wait(shop, called_off, for_a_model=needs_a_model)
    models = [
        Model(shop.models.name_of(each), each, shop.background(each, "simulation", called_off))
        for each in shop.models.endpoints
        if needs_a_model
    ]
    with shop.drafting if needs_a_model and shop.runtime.settings.local_model else nullcontext():
        return writer.next_turns(moments, models)


def _why_no_model(shop: Workshop, cast: Cast, profile_id: str) -> WhyLibrary | None:
    if profile_id in cast.library_only:
        return "triage"
    if shop.runtime.settings.approved_words_only:
        return "approved_words_only"
    return "no_model" if shop.models.state == ModelState.NONE else None


def _wait(shop: Workshop, called_off: Callable[[], bool], *, for_a_model: bool) -> None:
    """The library's turns cost CPU too, so they also give way to a listener."""
    starting = (ModelState.ARRIVING, ModelState.LOADING)
    while shop.cpu.is_wanted(QUIET_SECONDS) or (for_a_model and shop.models.state in starting):
        if called_off():
            raise TooLate
        time.sleep(RECHECK_SECONDS)
