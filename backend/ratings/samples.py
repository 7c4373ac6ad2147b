"""Sessions made for personas, by the very path that a listener's takes."""

import random
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from sqlmodel import col, func, select, update

import templates
from agents.memory.limits import limits_in
from backend.accounts.tables import User
from backend.database import Db
from backend.jobs.kinds import JobKind
from backend.jobs.service import enqueue
from backend.library.saving import get_version
from backend.library.shelf import template_of
from backend.locks import hold_name
from backend.problems import Problem, invalid
from backend.ratings.schemas import Persona, SampleCreate
from backend.ratings.tables import Sample
from backend.runtime import Runtime
from backend.safety.screening import Screening
from backend.sessions import check_in
from backend.sessions.check_in import History
from backend.sessions.planning import Plan, plan_session
from backend.sessions.schemas import SessionCreate
from backend.sessions.service import why_no_model
from backend.sessions.storing import Order, begin
from backend.sessions.tables import Fallback, SessionRow, Status
from backend.staff.tables import Staff
from meditation.differences import differences
from meditation.library import Library, read_yaml
from meditation.pace import EXPERIENCED_AFTER, Guidance
from meditation.template import Course, FixedScript, Goal, Role, Technique, Template

# Every sample belongs to this one account, which nobody can sign in to.
OWNER = "samples"
# Samples have time to spare, so every listener's passages are written and spoken first.
PATIENCE = 3600.0
MOST_BEING_MADE = 8
OWN_CHECK_IN = "A check-in written by staff"


@cache
def personas() -> dict[str, Persona]:
    return {each.id: each for each in read_yaml(templates.FOLDER / "personas.yaml", list[Persona])}


@dataclass(frozen=True)
class Recipe:
    persona: Persona
    asked: SessionCreate
    library: Library
    heard: list[str]
    """What is counted as heard gives way, so this decides which wordings are shown."""
    with_model: bool = True


class Planned(NamedTuple):
    """Planning is slow, so it is done before any lock is taken."""

    recipe: Recipe
    screening: Screening
    plan: Plan


def wordings_of(*some: Template | None) -> list[str]:
    return [w.key for t in some if t for passage in t.passages for w in passage.wordings]


def recipe_for(db: Db, runtime: Runtime, asked: SampleCreate) -> Recipe:
    library = runtime.shelf.with_starters()
    persona = personas().get(asked.persona or "")
    if asked.note:
        persona = Persona(id="own", name=OWN_CHECK_IN, note=asked.note)
    if persona is None:
        raise invalid({"persona": f"must be one of {', '.join(personas())}, or give a note"})
    session = SessionCreate(
        minutes=asked.minutes, mood=persona.mood, guidance=asked.guidance, voice=asked.voice
    )
    check_in.validate(runtime, library, session)
    if not (asked.template or asked.version):
        heard = wordings_of(*library.by_id.values())
        return Recipe(persona, session, library, random.sample(heard, len(heard)))
    if not (asked.template and asked.version):
        raise invalid({"version": "a template and its version go together"})
    template = template_of(get_version(db, asked.template, asked.version))
    live, library = library.by_id.get(template.id), library.with_(template)
    changed = {change.passage for change in differences(live, template)} if live else set()
    if any(each.id in changed for each in template.having(Role.RECAP)):
        persona = persona.model_copy(update={"sits": EXPERIENCED_AFTER})
    # Unheard wordings come first in a passage, and passages heard longest ago first in a session.
    kept = set(wordings_of(live))
    edited_first = sorted(template.passages, key=lambda each: each.id not in changed)
    heard = [w.key for each in edited_first for w in each.wordings if w.key in kept]
    return Recipe(
        persona, session.model_copy(update=asking_for(template, library, asked.day)), library, heard
    )


def asking_for(template: Template, library: Library, day: int) -> dict[str, object]:
    match template:
        case Goal() if template.id in library.goals:
            return {"goal": template.id}
        case Technique() if goals := [g for g in library.goals.values() if g.allows(template)]:
            return {"technique": template.id, "goal": None if template.listed else goals[0].id}
        case FixedScript():
            return {"script": template.id}
        case Course() if template.id in library.courses:
            if day > len(template.days):
                raise invalid({"day": f"must be from 1 to {len(template.days)}"})
            return {"course": template.id, "day": day}
    if template.KIND == "asides":
        return {"guidance": Guidance.LIGHT}
    raise Problem(409, "has_errors", "Nothing that is in use goes with that version.")


def planned(runtime: Runtime, recipe: Recipe) -> Planned:
    """Triage shapes it as it would a listener's, but no flag is raised for an invented person."""
    note = recipe.persona.note
    verdict = runtime.triage.assess(note)
    level, kinds = verdict.level, tuple(verdict.kinds)
    screening = Screening(
        note, level, level, verdict.marks, verdict.judged, None, kinds, limits_in(note)
    )
    history = History(dict.fromkeys(recipe.library.techniques, recipe.persona.sits), recipe.heard)
    return Planned(
        recipe, screening, plan_session(runtime, recipe.library, recipe.asked, screening, history)
    )


def make(
    db: Db, runtime: Runtime, member: Staff, session_id: str, ready: Planned, *, blind: bool = False
) -> None:
    recipe, screening, plan = ready
    fallback = why_no_model(db, runtime, screening) if recipe.with_model else Fallback.NO_MODEL
    order = Order(session_id, _owner(db, runtime), None, PATIENCE)
    begin(db, runtime, order, plan, screening, fallback)
    db.add(
        Sample(session_id=session_id, staff_id=member.id, persona=recipe.persona.name, blind=blind)
    )
    if fallback is None:
        enqueue(db, JobKind.PERSONALIZE, session_id)


def _owner(db: Db, runtime: Runtime) -> User:
    hold_name(db, OWNER)
    db.exec(update(User).where(col(User.id) == OWNER).values(id=OWNER))
    if (user := db.get(User, OWNER)) is None:
        db.add(user := User(id=OWNER, wrapped_key=runtime.keyring.new_wrapped_key()))
        db.flush()
    unfinished = SessionRow.user_id == OWNER, SessionRow.status == Status.RENDERING
    if db.exec(select(func.count()).where(*unfinished)).one() >= MOST_BEING_MADE:
        detail = f"{MOST_BEING_MADE} samples are being made. Wait for one to finish."
        raise Problem(429, "rate_limited", detail, headers={"Retry-After": "30"})
    return user
