from sqlmodel import col, update

from agents.models.endpoint import Usage
from backend.accounts.tables import User
from backend.database import Db, now
from backend.metrics import count_usage
from backend.runtime import Runtime
from backend.spending.tables import Spending


def record(runtime: Runtime, user_id: str, model: str, usage: Usage) -> None:
    count_usage(model, usage)
    with runtime.transaction() as db:
        # The user's lock keeps two calls from both adding the day's first row.
        if db.exec(update(User).where(col(User.id) == user_id).values(id=user_id)).rowcount:
            day = now().date()
            spent = db.get(Spending, (user_id, day)) or Spending(user_id=user_id, day=day)
            spent.tokens += usage.tokens
            spent.dollars += usage.dollars
            db.add(spent)


def is_capped(db: Db, runtime: Runtime, user_id: str) -> bool:
    spent, settings = db.get(Spending, (user_id, now().date())), runtime.settings
    return spent is not None and (
        spent.tokens >= settings.daily_tokens or spent.dollars >= settings.daily_dollars
    )
