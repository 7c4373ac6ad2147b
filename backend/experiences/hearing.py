"""Triage for an intake or an answer, either of which may be several texts."""

from collections.abc import Sequence
from dataclasses import replace

from agents.triage.verdict import OVERWHELMED, Level
from backend.accounts.tables import User
from backend.database import Db
from backend.experiences.sealed import Unweighed
from backend.jobs.kinds import JobKind
from backend.jobs.service import live_workers
from backend.runtime import Runtime
from backend.safety.screening import Screening, screen
from backend.safety.unscreened import Unscreened
from backend.sessions.escalating import warn_others
from backend.sessions.service import why_no_model
from backend.sessions.tables import Fallback
from meditation.exercises.circumstances import Topic, topics_in


def hear(
    db: Db,
    runtime: Runtime,
    user: User,
    subject_id: str,
    fields: Sequence[Unscreened | None],
    earlier: Sequence[str] = (),
) -> tuple[list[str], Screening]:
    """The text of each field, and one screening that is as grave as the gravest."""
    texts: list[str] = []
    whole = screen(db, runtime, user, None, subject_id=subject_id)
    for field in fields:
        said = [*earlier, *filter(None, texts)]
        one = screen(db, runtime, user, field, subject_id=subject_id, conversation=said)
        texts.append(one.text)
        whole = replace(
            max(whole, one, key=lambda each: (each.own_level, each.level, not each.judged)),
            text="\n".join(filter(None, texts)),
            marks=whole.marks | one.marks,
            judged=whole.judged and one.judged,
            limits=whole.limits | one.limits,
        )
    if whole.stops and whole.support:
        warn_others(db, runtime, user.id, whole.support)
    return texts, whole


def topics_of(screening: Screening) -> frozenset[Topic]:
    found: dict[Topic, object] = {
        "abuse": "abuse" in screening.kinds,
        "risk": screening.own_level or screening.level == Level.CRISIS,
        "overwhelmed": screening.marks & OVERWHELMED,
        "driving": "driving" in screening.marks,
    }
    return topics_in(screening.text).union(topic for topic, is_so in found.items() if is_so)


def is_delicate(screening: Screening) -> bool:
    """Then only the library's wording will do."""
    return bool(screening.level or not screening.allows_model or topics_of(screening) - {"grief"})


def why_not_now(db: Db, runtime: Runtime) -> Fallback | None:
    """Why no model can work on anyone's exercise at this moment."""
    cause = why_no_model(db, runtime, Screening())
    return cause or (None if live_workers(db, JobKind.COMPOSE) else Fallback.UNAVAILABLE)


def to_weigh(runtime: Runtime, screening: Screening) -> list[Unweighed]:
    wanted = runtime.settings.second_opinion_is_on and screening.judged and not screening.stops
    unread = Unweighed(text=screening.text, level=screening.own_level)
    return [unread] if wanted and screening.text else []
