"""From an intake to an exercise whose first module is shown and whose fallback is whole."""

from sqlmodel import col, select

from agents.composing.intake import Intake
from agents.composing.matching import CANDIDATES, rank
from agents.composing.record import ExerciseApproach, ExerciseCandidate, ExerciseRound
from backend.accounts.service import get_user, lock_user
from backend.database import Db, new_id
from backend.experiences.hearing import hear, is_delicate, to_weigh, topics_of, why_not_now
from backend.experiences.schemas import ExperienceCreate
from backend.experiences.sealed import Exercise
from backend.experiences.showing import show, turn_to_support
from backend.experiences.stored import Experience, save
from backend.experiences.tables import ExperienceRow
from backend.jobs.kinds import JobKind
from backend.jobs.service import live_workers
from backend.problems import Problem, invalid
from backend.rates import Rate
from backend.retries import Retry, already_made
from backend.runtime import Runtime
from backend.safety.screening import Screening, count_unless_at_risk
from backend.sessions.tables import Fallback
from meditation.exercises.circumstances import Circumstances, Setting, setting_in
from meditation.exercises.library import interventions, outline

# So many of a user's latest exercises decide which layout comes round next.
REMEMBERED = 10


def begin(
    db: Db, runtime: Runtime, user_id: str, asked: ExperienceCreate, retry: Retry | None, url: str
) -> str:
    user, experience_id = get_user(db, user_id), new_id()
    if earlier := already_made(db, ExperienceRow, user_id, retry):
        return earlier
    fields = asked.situation, asked.hardest, asked.effects, asked.where
    (situation, hardest, effects, where), screening = hear(db, runtime, user, experience_id, fields)
    # An error would undo the flag, and would show no support.
    if not situation and not screening.own_level:
        raise invalid({"situation": "must not be empty"})
    if asked.intervention not in (None, *interventions()) and not screening.own_level:
        raise invalid({"intervention": f"must be one of {', '.join(interventions())}"})
    limited = not screening.stops and not count_unless_at_risk(
        runtime, Rate.CREW, user_id, screening
    )
    intake = Intake(
        situation=situation, hardest=hardest, effects=effects, control=asked.control, where=where
    )
    circumstances = _circumstances(intake, asked.setting, screening)
    delicate = is_delicate(screening) or circumstances.setting == "driving"
    exercise = Exercise(
        intake=intake,
        circumstances=circumstances,
        stress_before=asked.stress_before,
        support=screening.support,
        at_risk=bool(screening.level),
        no_model=Fallback.TRIAGE if delicate else None,
        unweighed=to_weigh(runtime, screening),
        base_url=url,
    )
    row = ExperienceRow(id=experience_id, user_id=user_id)
    found = Experience(row, user, runtime.keyring.unwrap(user.wrapped_key), exercise)
    unapproved = runtime.shelf.approved_only
    if unapproved and not screening.support:
        detail = "This server gives only what its teachers have approved, and no exercise has been."
        raise Problem(409, "not_approved", detail)
    if screening.support and (screening.stops or limited or unapproved):
        support = screening.support
        turn_to_support(found, runtime.support.for_limited(support) if limited else support)
    else:
        _plan(db, runtime, found, screening, asked.intervention)

    if retry:
        row.idempotency_key, row.request_digest = retry.key, retry.digest
    lock_user(db, user_id)
    if earlier := already_made(db, ExperienceRow, user_id, retry):
        # The same request, sent twice at once. Its flag has been raised already.
        db.rollback()
        db.info.clear()
        return earlier
    db.add(row)
    save(db, runtime, found, Exercise(intake=intake), None)
    return experience_id


def _circumstances(intake: Intake, given: Setting | None, screening: Screening) -> Circumstances:
    topics = topics_of(screening)
    setting = given or setting_in(intake.where) or setting_in(intake.trouble)
    # Triage errs towards driving. A setting that they chose yields only to their plain word.
    if given not in (None, "driving") and "driving" not in map(
        setting_in, (intake.where, intake.trouble)
    ):
        topics -= {"driving"}
    if "driving" in topics or setting == "driving":
        setting, topics = "driving", topics | {"driving"}
    return Circumstances(setting=setting, topics=topics, limits=screening.limits)


def _plan(
    db: Db, runtime: Runtime, found: Experience, screening: Screening, wanted: str | None
) -> None:
    exercise, record = found.exercise, found.exercise.record
    circumstances, intake = exercise.circumstances, exercise.intake
    text = intake.trouble if screening.judged else ""
    exercise.ranking = rank(text, circumstances, intake.control, runtime.encoder)
    if (own := interventions().get(wanted or "")) and own.suits(circumstances):
        exercise.ranking = {own.id: 1.0}
    elif wanted:
        exercise.notices.append("another")
    ranked = [interventions()[id_] for id_ in exercise.ranking]
    has_worker = bool(live_workers(db, JobKind.COMPOSE))
    layouts = list(ranked[0].laid_out(circumstances, sound=has_worker)) or list(
        ranked[0].laid_out(circumstances)
    )
    exercise.approach = ExerciseApproach.of(ranked[0])
    turn = _times_given(db, found, ranked[0].id) % len(layouts)
    exercise.modules = layouts[turn]
    record.interventions = _unjudged([each.name for each in ranked[:CANDIDATES]])
    record.layouts = _unjudged([outline(each) for each in (layouts[turn:] + layouts[:turn])])
    record.fallback = exercise.no_model or why_not_now(db, runtime)

    if circumstances.setting == "driving":
        exercise.notices.append("driving")
    elif "driving" in screening.marks:
        exercise.notices.append("pull_over")
    if "overwhelmed" in circumstances.topics and circumstances.setting != "driving":
        exercise.notices.append("grounding")
    if "medicines" in screening.marks:
        exercise.notices.append("medicines")
    illustrated = runtime.settings.image_model and has_worker and ranked[0].scenes
    show(found, 1 if illustrated or not record.fallback else None)


def _unjudged(names: list[str]) -> ExerciseRound:
    return ExerciseRound(
        candidates=[ExerciseCandidate(name=n) for n in names[:CANDIDATES]], chosen=0
    )


def _times_given(db: Db, found: Experience, intervention_id: str) -> int:
    theirs = select(ExperienceRow.content).where(ExperienceRow.user_id == found.user.id)
    latest = db.exec(theirs.order_by(col(ExperienceRow.number).desc()).limit(REMEMBERED))
    approaches = (found.key.read(each, Exercise).approach for each in latest)
    return sum(each.id == intervention_id for each in approaches if each)
