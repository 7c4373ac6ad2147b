"""The one door through which a user's words enter Zafu."""

from collections.abc import Sequence
from dataclasses import dataclass

from agents.memory.limits import limits_in
from agents.triage.verdict import OVERWHELMED, Kind, Level, Mark, Verdict
from backend.accounts.profile import add_limits, stated_by
from backend.accounts.tables import User
from backend.database import Db
from backend.flags.raising import raise_flag, standing
from backend.problems import Problem
from backend.rates import Rate
from backend.runtime import Runtime
from backend.safety.support import Support
from backend.safety.unscreened import Unscreened
from meditation.limits import Limit

NEW_WORK = (Rate.NEW_SESSION, Rate.CREW)


@dataclass(frozen=True)
class Screening:
    text: str = ""
    level: Level = Level.NONE
    """Of this text or of an earlier one that still stands, whichever is higher."""
    own_level: Level = Level.NONE
    marks: frozenset[Mark] = frozenset()
    judged: bool = True
    support: Support | None = None
    kinds: tuple[Kind, ...] = ()
    limits: frozenset[Limit] = frozenset()
    """All that are in force, those of this text among them."""
    limits_said: frozenset[Limit] = frozenset()

    @property
    def stops(self) -> bool:
        """A crisis in this very text. Nothing is generated."""
        return self.own_level == Level.CRISIS

    @property
    def may_be_kept(self) -> bool:
        """Nothing said while a risk stands becomes a memory, so none of it can come back."""
        return self.judged and not self.level

    @property
    def allows_model(self) -> bool:
        return self.judged and self.level < Level.CRISIS and "medicines" not in self.marks


def screen(
    db: Db,
    runtime: Runtime,
    user: User,
    words: Unscreened | None,
    *,
    subject_id: str,
    alone: bool = False,
    conversation: Sequence[str] = (),
    before: str = "",
) -> Screening:
    """A risk is flagged, and a limit stored, in the caller's transaction.

    `alone` leaves out what was said earlier, and stores no limit. `conversation` is the user's
    earlier messages, and `before` is what this one answers.
    """
    text = words._text if words else ""
    verdict = runtime.triage.assess(text, conversation) if text else Verdict()
    said = limits_in(text, before=before)
    limits = said.union(stated_by(runtime, user).limits)
    if said and not alone:
        add_limits(db, runtime, user.id, said)
    earlier, earlier_kinds = (Level.NONE, ()) if alone else standing(db, runtime, user)
    level, texts, support = max(verdict.level, earlier), runtime.support, None
    kinds = (*verdict.kinds, *earlier_kinds)
    if verdict.level:
        raise_flag(db, runtime, user, subject_id, text, verdict)
        support = texts.for_risk(level, kinds, user.country)
    elif earlier:
        support = texts.for_earlier_risk(level, earlier_kinds, user.country)
    elif not verdict.judged:
        support = texts.for_unread(user.country)
    return Screening(
        text, level, verdict.level, verdict.marks, verdict.judged, support, kinds, limits, said
    )


def standing_support(db: Db, runtime: Runtime, user: User) -> Support | None:
    level, kinds = standing(db, runtime, user)
    return runtime.support.for_earlier_risk(level, kinds, user.country) if level else None


def count_unless_at_risk(runtime: Runtime, rate: Rate, user_id: str, screening: Screening) -> bool:
    """Whether it is within the limit. Past it, a text that shows no risk gets a 429.

    One that does must keep its flag and get support, which raising would undo. Under overload
    new work gets a 503, except for someone who is at risk or overwhelmed, or could not be read.
    """
    if rate in NEW_WORK and not (screening.support or screening.marks & OVERWHELMED):
        runtime.load.admit()
    try:
        runtime.rates.count(rate, user_id)
    except Problem:
        if screening.own_level:
            return False
        raise
    return True
