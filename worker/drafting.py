"""The draft job: have the Expert-Alignment crew write a template, and put it in the queue."""

import math
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

import structlog
from sqlmodel import col, update

from agents.alignment.commission import Commission, Draft
from agents.models.endpoint import Deadline, ModelFailed, TooLate
from backend.database import Db
from backend.jobs.tables import ModelState
from backend.library import briefs, corrections, saving
from backend.library.schemas import CrewRecord, FindingPublic
from backend.library.shelf import template_of
from backend.library.tables import Brief, Origin, Progress
from backend.staff.tables import Staff
from meditation.template import Goal, Technique
from worker.workshop import Workshop

log = structlog.get_logger(__name__)


def draft(shop: Workshop, brief_id: str) -> None:
    runtime = shop.runtime

    def called_off() -> bool:
        with runtime.transaction() as db:
            brief = briefs.find(db, brief_id)
        return brief is None or brief.status != Progress.WAITING

    shop.models.wait_while_loading(Deadline(math.inf, called_off))
    with runtime.transaction() as db:
        brief = briefs.find(db, brief_id)
        if brief is None or brief.status != Progress.WAITING:
            return
        base = saving.latest(db, brief.template_id)
    start = template_of(base) if base else None
    assert start is None or isinstance(start, Goal | Technique)
    commission = Commission(brief.kind, brief.template_id, brief.name, brief.text, start)
    try:
        with shop.drafting if runtime.settings.local_model else nullcontext():
            drafted, model = _write(shop, commission, called_off)
    except TooLate:
        return
    remarks = [FindingPublic(**each.model_dump(exclude={"source"})) for each in drafted.remarks]
    record = CrewRecord(**dict(drafted.provenance), model=model)
    with runtime.transaction() as db:
        if _settle(db, brief_id, Progress.DONE):
            asker = db.get(Staff, brief.staff_id)
            new = saving.Saving(
                drafted.template, Origin.CREW, asker, brief.text, True, remarks, record
            )
            if base is None and saving.latest(db, brief.template_id):
                # Someone took the id while the crew wrote.
                renamed = drafted.template.model_copy(
                    update={"id": f"{brief.template_id[:50]}-{brief_id[:6]}"}
                )
                new = replace(new, template=renamed)
            version = saving.save_edit(db, runtime, new, base.number if base else None)
            made = {"template_id": version.template_id, "version": version.number}
            db.exec(update(Brief).where(col(Brief.id) == brief_id).values(**made))


def _write(
    shop: Workshop, commission: Commission, called_off: Callable[[], bool]
) -> tuple[Draft, str | None]:
    """By each model in turn. A draft from the library alone is made only under `none`."""
    from agents.alignment import crew

    with shop.runtime.transaction() as db:
        learned = corrections.gathered(db)
    write = partial(
        crew.draft,
        commission,
        library=shop.runtime.shelf.with_starters(),
        corrections=learned,
        encoder=shop.runtime.load_encoder(),
    )
    if shop.models.state == ModelState.NONE:
        return write(endpoint=None), None
    for endpoint in shop.models.endpoints_of("alignment"):
        try:
            turn = shop.background(endpoint, "alignment", called_off)
            return write(endpoint=endpoint, turn=turn), shop.models.name_of(endpoint)
        except ModelFailed as failure:
            log.warning("model failed", model=shop.models.name_of(endpoint), cause=str(failure))
    raise ModelFailed("no model answered")


def _settle(db: Db, brief_id: str, status: Progress) -> bool:
    waiting = col(Brief.id) == brief_id, col(Brief.status) == Progress.WAITING
    return bool(db.exec(update(Brief).where(*waiting).values(status=status)).rowcount)


def give_up(shop: Workshop, brief_id: str) -> None:
    with shop.runtime.transaction() as db:
        _settle(db, brief_id, Progress.FAILED)
