"""Rounds of blind rating. Nobody sees an arm until the round is closed, and then none may rate.

A mean by arm would give away the arm of each script, as it moved with each rating.
"""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from pydantic import TypeAdapter
from sqlmodel import col, func, select, update

from backend.database import Db, new_id, now
from backend.problems import Problem, not_found
from backend.ratings.blind_schemas import (
    BlindPassage,
    BlindScriptPublic,
    BlindScriptSummary,
    MeanRating,
    OwnRating,
    Queued,
    RatingRoundPublic,
    RatingRoundSummary,
    RatingsOfArm,
)
from backend.ratings.schemas import RatingCreate
from backend.ratings.tables import BlindRating, BlindScript, RatingRound
from backend.runtime import Runtime
from backend.staff.service import audit
from backend.staff.tables import Staff
from backend.studies.arms import Treatment

SCALES = ("alignment", "personalization", "overall")
PASSAGES = TypeAdapter(list[BlindPassage])


def _find(db: Db, round_id: str) -> RatingRound | None:
    query = select(RatingRound).where(RatingRound.id == round_id)
    return db.exec(query.execution_options(populate_existing=True)).first()


def get_round(db: Db, round_id: str) -> RatingRound:
    if (found := _find(db, round_id)) is None:
        raise not_found("round")
    return found


def get_script(db: Db, script_id: str) -> BlindScript:
    if (found := db.get(BlindScript, script_id)) is None:
        raise not_found("script")
    return found


def _locked(db: Db, round_id: str) -> RatingRound:
    db.exec(update(RatingRound).where(col(RatingRound.id) == round_id).values(id=RatingRound.id))
    return get_round(db, round_id)


def queue(db: Db, round_id: str, model: str, scripts: Sequence[Queued]) -> None:
    if _find(db, round_id):
        return
    db.add(RatingRound(id=round_id, model=model))
    db.flush()
    for each in scripts:
        fields, passages = each.model_dump(exclude={"passages"}), PASSAGES.dump_json(each.passages)
        db.add(BlindScript(id=new_id(), round_id=round_id, passages=passages.decode(), **fields))


def rate(db: Db, member: Staff, script: BlindScript, given: RatingCreate) -> None:
    if _locked(db, script.round_id).closed_at:
        raise Problem(409, "round_closed", "The arms have been shown, so this can't be rated now.")
    db.merge(BlindRating(script_id=script.id, staff_id=member.id, **given.model_dump()))


def close(db: Db, admin: Staff, round_id: str) -> None:
    if not (found := _locked(db, round_id)).closed_at:
        found.closed_at = now()
        audit(db, admin, "round.close", [round_id])


def _rated_by(db: Db, member: Staff, round_id: str) -> set[str]:
    own = BlindRating.staff_id == member.id, BlindScript.round_id == round_id
    return set(db.exec(select(BlindRating.script_id).join(BlindScript).where(*own)))


def summary(db: Db, member: Staff, found: RatingRound) -> RatingRoundSummary:
    return RatingRoundSummary(
        **found.model_dump(),
        closed=found.closed_at is not None,
        scripts=db.exec(select(func.count()).where(BlindScript.round_id == found.id)).one(),
        rated=len(_rated_by(db, member, found.id)),
    )


def _items(db: Db, runtime: Runtime, member: Staff, found: RatingRound) -> list[BlindScriptSummary]:
    """The order differs from person to person, and cannot be worked out."""
    columns = select(BlindScript.id, BlindScript.persona, BlindScript.goal, BlindScript.arm)
    rated = _rated_by(db, member, found.id)
    items = [
        BlindScriptSummary(
            id=id_,
            persona=persona,
            goal=goal,
            rated=id_ in rated,
            arm=Treatment(arm) if found.closed_at else None,
        )
        for id_, persona, goal, arm in db.exec(columns.where(BlindScript.round_id == found.id))
    ]
    return sorted(items, key=lambda each: runtime.signer.digest("blind", f"{member.id} {each.id}"))


def present_round(db: Db, runtime: Runtime, member: Staff, round_id: str) -> RatingRoundPublic:
    found = get_round(db, round_id)
    return RatingRoundPublic(
        **dict(summary(db, member, found)),
        items=_items(db, runtime, member, found),
        arms=_by_arm(db, round_id) if found.closed_at else [],
    )


def present_script(
    db: Db, runtime: Runtime, member: Staff, script: BlindScript
) -> BlindScriptPublic:
    items = _items(db, runtime, member, get_round(db, script.round_id))
    place = [each.id for each in items].index(script.id)
    own = db.get(BlindRating, (script.id, member.id))
    return BlindScriptPublic(
        **dict(items[place]),
        **script.model_dump(include={"round_id", "about", "technique", "minutes"}),
        passages=PASSAGES.validate_json(script.passages),
        own_rating=OwnRating(**own.model_dump(include={*SCALES, "comment"})) if own else None,
        next_id=next((e.id for e in (*items[place + 1 :], *items[:place]) if not e.rated), None),
    )


def _by_arm(db: Db, round_id: str) -> list[RatingsOfArm]:
    rows = select(BlindRating, BlindScript.arm, BlindScript.persona_id).join(BlindScript)
    given: dict[str, dict[str, list[BlindRating]]] = {arm: defaultdict(list) for arm in Treatment}
    for rating, arm, persona in db.exec(rows.where(BlindScript.round_id == round_id)):
        given[arm][persona].append(rating)

    def means(arm: Treatment, scale: str) -> dict[str, float]:
        return {who: fmean(getattr(r, scale) for r in some) for who, some in given[arm].items()}

    return [
        RatingsOfArm(
            arm=arm,
            personas=len(given[arm]),
            ratings=sum(map(len, given[arm].values())),
            **{s: _against(means(arm, s), means(Treatment.STATIC, s)) for s in SCALES},
        )
        for arm in Treatment
        if given[arm]
    ]


def _against(own: dict[str, float], static: dict[str, float]) -> MeanRating:
    from scipy.stats import wilcoxon

    # Rounded, so that equal differences tie.
    gains = [round(mean - static[who], 6) for who, mean in own.items() if who in static]
    p = float(wilcoxon(gains).pvalue) if len(gains) > 1 and any(gains) else None
    return MeanRating(mean=fmean(own.values()), p=p)
