"""What people say against themselves, which must never be said back to them."""

from agents.memory.typed import plain
from meditation.checks.finding import phrases

SOFTENER = r"(?:(?:so|very|really|quite|just|still|pretty|not|a bit|a little|kind of|totally) )*"
HARD_ON_THEMSELVES = phrases(
    rf"i (?:am|feel|feel like|look) {SOFTENER}(?:an? |such an? |the )?(?:\w+ )?(?:failure|idiot"
    rf"|loser"
    r"|fraud|mess|burden|disappointment|joke|useless|worthless|stupid|pathetic|ugly|fat|weak|lazy"
    r"|unlovable|broken|hopeless|terrible|awful|bad|rubbish|worst|good enough)(?! (?:about|today))",
    r"my (?:own )?fault|hate myself|i (?:always|just) (?:ruin|mess|screw|fail)|i suck|i deserve",
)


def is_hard_on_themselves(text: str) -> bool:
    return bool(HARD_ON_THEMSELVES.search(plain(text)))
