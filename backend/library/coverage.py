"""Where the whole library stands."""

from sqlmodel import col, select

from backend.database import Db
from backend.library.schemas import Coverage, GoalCoverage, Standing
from backend.library.tables import OPEN, State, Version
from backend.runtime import Runtime
from backend.sessions.check_in import STEADY_GOAL
from meditation.checks.placement import OUTWARD_GOALS
from meditation.library import Library, starter_library
from meditation.template import Goal


def standings(db: Db, runtime: Runtime) -> list[Standing]:
    library, served = runtime.shelf.with_starters(), runtime.library
    columns = Version.template_id, Version.number, Version.state, Version.kind, Version.name
    rows = db.connection().execute(select(*columns).order_by(col(Version.number)))  # type: ignore[call-overload]
    latest: dict[str, tuple[int, Standing]] = {}
    for id_, number, state, kind, name in rows:
        live = library.by_id.get(id_)
        rank = 2 if state in OPEN else int(live is not None and live.version == number)
        if id_ not in latest or rank >= latest[id_][0]:
            standing = {
                "id": id_,
                "kind": kind,
                "name": name,
                "latest": number,
                "state": State(state),
                "live": live and live.version,
                "review": live and live.review,
                "served": id_ in (served.goals if kind == "goal" else served.by_id),
            }
            latest[id_] = rank, Standing.model_validate(standing)
    return sorted((standing for _, standing in latest.values()), key=lambda each: each.name.lower())


def coverage(runtime: Runtime) -> Coverage:
    library = runtime.shelf.with_starters()
    # A shipped goal that has been retired is a gap too.
    every = (starter_library().by_id | library.by_id).values()
    goals = [_of_goal(each, library) for each in every if isinstance(each, Goal)]
    return Coverage(
        approved_only=runtime.shelf.approved_only,
        approved_words_only=runtime.settings.approved_words_only,
        asides_approved=_is_approved(library, "asides"),
        goals=sorted(goals, key=lambda goal: (goal.covered, not goal.safety, goal.name)),
    )


def _is_approved(library: Library, id_: str) -> bool:
    return id_ in library.by_id and library.by_id[id_].review == "approved"


def _of_goal(goal: Goal, library: Library) -> GoalCoverage:
    lacks = [] if _is_approved(library, goal.id) else [goal.id]
    if not any(technique.review == "approved" for technique in library.suiting(goal)):
        lacks.append(goal.suits[0])
    return GoalCoverage(
        id=goal.id,
        name=goal.name,
        category=goal.category,
        safety=goal.id in OUTWARD_GOALS or goal.id == STEADY_GOAL,
        covered=not lacks,
        lacks=lacks,
    )
