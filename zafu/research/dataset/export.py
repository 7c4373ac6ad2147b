"""Gather every source, sift the rows and write them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from sqlmodel import func, select

import prompts
from agents.models.endpoint import Budget, Endpoint
from backend.database import now
from backend.ratings.samples import OWNER
from backend.reflections.tables import ReflectionRow
from backend.runtime import Runtime
from backend.sessions.tables import SessionRow
from backend.staff.service import audit
from backend.staff.tables import Staff
from worker.workshop import Workshop
from zafu.research.dataset import conversations, sessions, shipped, writing
from zafu.research.dataset.asking import Asking
from zafu.research.dataset.consenting import NO_CONSENT, Consenter, consenters
from zafu.research.dataset.dialogues import Dialogue
from zafu.research.dataset.history import History
from zafu.research.dataset.replies import Replies
from zafu.research.dataset.rows import AGENTS, LeftOut, Row
from zafu.research.dataset.sifting import sift
from zafu.research.dataset.wordings import Wordings, approved_lessons

NO_ADMIN = "consented, but no admin was named with --by"


@dataclass(frozen=True)
class Order:
    prompt: Literal["worked", "bare"] = "worked"
    budget: Budget = "small"
    seed: int = 0
    examples: Sequence[shipped.Example] = ()
    dialogues: Sequence[Dialogue] = ()
    admin: Staff | None = None
    """Who answers for it in the audit log. Without one, no user's words are read."""


def export(runtime: Runtime, out: Path, order: Order) -> dict[str, Any]:
    """Returns the manifest."""
    endpoint = Endpoint("export", budget=order.budget, worked_examples=order.prompt == "worked")
    # An example and its preferences come together, and share a request.
    messages = lru_cache(maxsize=1)(lambda request: request.messages(endpoint))
    with writing.replacing_folder(out) as folder:
        asking = Asking(runtime.shelf.with_starters(), runtime.load_encoder(), order.budget)
        kept = sift(_gathered(runtime, asking, order), order.seed, asking.left_out)
        for split, row in kept:
            writing.append(folder, split, row, messages(row.request))
        counts = Counter((row.agent, row.kind, split, row.source) for split, row in kept)
        facts = {
            "made_at": now().isoformat(timespec="seconds"),
            "prompt": order.prompt,
            "budget": order.budget,
            "prompt_versions": {agent: prompts.version(agent) for agent in AGENTS},
            "seed": order.seed,
            "holds_users_words": any(row.users_own for _, row in kept),
            "counts": _listed(counts, "rows", "agent", "kind", "split", "source"),
            "left_out": _listed(asking.left_out.counts, "count", "source", "reason"),
        }
        manifest = writing.write_manifest(folder, facts)
        if order.admin:
            copied = dict.fromkeys(row.users_own for _, row in kept if row.users_own)
            with runtime.transaction() as db:
                audit(db, order.admin, "dataset.export", copied)
    return manifest


def _gathered(runtime: Runtime, asking: Asking, order: Order) -> Iterator[Row]:
    """Experts' work first, since the earlier of two rows that are alike is kept."""
    with runtime.transaction() as db:
        history, users = History(db), list(consenters(db, runtime))
    shop, wordings = Workshop(runtime), Wordings(asking, history, order.seed)
    sat, replies = sessions.Sessions(shop, asking, history, wordings), Replies(shop, asking)
    for template in history.approved():
        yield from wordings.rows(template, list(approved_lessons(template, history)))
    asking.left_out.add("edits", "not approved", history.unapproved_edits())
    yield from sat.choices()
    yield from sat.rated_samples()
    for dialogue in sorted(order.dialogues, key=lambda each: each.messages_by == "synthetic"):
        yield from replies.rows(dialogue)
    yield from shipped.rows(asking, order.examples, order.seed)
    _count_the_unread(runtime, users, order, asking.left_out)
    for user in users if order.admin else ():
        yield from sat.of_user(user)
        for dialogue in conversations.conversations_of(runtime, user, asking.left_out):
            yield from replies.rows(dialogue)


def _count_the_unread(
    runtime: Runtime, users: Sequence[Consenter], order: Order, left_out: LeftOut
) -> None:
    consenting = {each.user_id for each in users}
    owners = {sessions.USERS: SessionRow.user_id, conversations.SOURCE: ReflectionRow.user_id}
    with runtime.transaction() as db:
        for source, owner in owners.items():
            counts = select(owner, func.count()).where(owner != OWNER).group_by(owner)
            for user_id, count in db.exec(counts):
                if user_id not in consenting:
                    left_out.add(source, NO_CONSENT, count)
                elif not order.admin:
                    left_out.add(source, NO_ADMIN, count)


def _listed(counts: Counter[Any], counted: str, *names: str) -> list[dict[str, Any]]:
    return [
        dict(zip((*names, counted), (*key, n), strict=True)) for key, n in sorted(counts.items())
    ]
