from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sqlmodel import col, select

from agents.models.local import LocalModel
from agents.models.tunable import Tunable
from backend.database import Db, now
from backend.locks import hold_name
from backend.problems import Problem, invalid
from backend.settings import Settings
from backend.staff import service as staff
from backend.staff.tables import Role, Staff
from backend.tuning.tables import ModelComparison, Promotion

LONGEST_REASON = 1000


@dataclass(frozen=True)
class InUse:
    name: str
    identity: str
    local: LocalModel | None
    """None for a hosted model."""


def in_force(db: Db) -> dict[Tunable, Promotion]:
    standing = select(Promotion).where(col(Promotion.rolled_back_at).is_(None))
    return {Tunable(each.agent): each for each in db.exec(standing.order_by(col(Promotion.number)))}


def weights_of(promotion: Promotion, settings: Settings) -> LocalModel:
    return LocalModel(promotion.folder, settings.cache_dir)


def fault_in(promotion: Promotion, settings: Settings) -> str | None:
    """Why its weights may not be served. This reads all of them."""
    if not Path(promotion.folder).is_dir():
        return f"{promotion.folder} is missing"
    try:
        if weights_of(promotion, settings).digest() == promotion.digest:
            return None
    except OSError:
        return f"{promotion.folder} cannot be read"
    return f"{promotion.folder} has changed since it was promoted"


def in_use(db: Db, settings: Settings, agent: Tunable) -> InUse:
    if settings.model == "none":
        raise Problem(409, "no_model", "ZAFU_MODEL is none, so no model is in use or would be.")
    if (promotion := in_force(db).get(agent)) and not fault_in(promotion, settings):
        weights = weights_of(promotion, settings)
        return InUse(weights.name, promotion.digest, weights)
    if (local := settings.local_model) is None:
        return InUse(settings.model, f"{settings.model} {settings.model_budget}", None)
    is_a_folder = Path(local.source).expanduser().is_dir()
    return InUse(local.name, local.digest() if is_a_folder else local.source, local)


def admin_named(db: Db, name: str) -> Staff:
    member = staff.named(db, name)
    if member is None or member.role != Role.ADMIN or not staff.access_of(member):
        raise Problem(403, "admins_only", f"{name} is not an admin; see `zafu staff list`.")
    return member


def promote(
    db: Db,
    settings: Settings,
    admin: Staff,
    agent: Tunable,
    candidate: LocalModel,
    forced_because: str | None = None,
) -> Promotion:
    reason = " ".join((forced_because or "").split())
    if forced_because is not None and not (
        0 < len(reason) <= LONGEST_REASON and reason.isprintable()
    ):
        raise invalid({"reason": f"must be 1 to {LONGEST_REASON} printable characters"})
    # The slow reading comes before the lock, which on SQLite holds up every writer.
    standing = in_force(db).get(agent)
    digest, current = candidate.digest(), in_use(db, settings, agent)
    hold_name(db, f"promotions {agent}")
    if standing is not in_force(db).get(agent):
        raise Problem(409, "changed", "Someone has just promoted or rolled back; compare again.")
    if current.identity == digest:
        raise Problem(409, "already_in_use", f"These weights already serve {agent}.")
    compared = _latest_comparison(db, agent, digest, current)
    if compared.objections and not reason:
        detail = f"Comparison {compared.number} found it worse.\n{compared.objections}\n"
        raise Problem(409, "worse", f'{detail}To promote it even so, add --force "REASON".')
    assert compared.number
    promotion = Promotion(
        agent=agent,
        folder=candidate.source,
        digest=digest,
        comparison=compared.number,
        staff_id=admin.id,
        forced_because=reason if compared.objections else None,
    )
    db.add(promotion)
    db.flush()
    action = "model.promote.forced" if promotion.forced_because else "model.promote"
    staff.audit(db, admin, action, _subjects(promotion))
    return promotion


def _latest_comparison(db: Db, agent: Tunable, digest: str, current: InUse) -> ModelComparison:
    found = db.exec(
        select(ModelComparison)
        .where(ModelComparison.agent == agent, ModelComparison.digest == digest)
        .where(ModelComparison.against == current.identity)
        .order_by(col(ModelComparison.number).desc())
    ).first()
    if found is None:
        detail = f"These weights have not been compared with {current.name} for {agent}"
        raise Problem(409, "not_compared", f"{detail}; run `zafu models compare`.")
    return found


def roll_back(db: Db, admin: Staff, agent: Tunable) -> Promotion:
    hold_name(db, f"promotions {agent}")
    if (promotion := in_force(db).get(agent)) is None:
        raise Problem(409, "not_promoted", f"No promotion is in force for {agent}.")
    promotion.rolled_back_at, promotion.rolled_back_by = now(), admin.id
    staff.audit(db, admin, "model.roll_back", _subjects(promotion))
    return promotion


def _subjects(promotion: Promotion) -> list[str]:
    return [promotion.agent, f"promotion-{promotion.number}", promotion.digest[:12]]


def promotions(db: Db) -> Sequence[Promotion]:
    return db.exec(select(Promotion).order_by(col(Promotion.number))).all()


def comparisons(db: Db) -> Sequence[ModelComparison]:
    return db.exec(select(ModelComparison).order_by(col(ModelComparison.number))).all()
