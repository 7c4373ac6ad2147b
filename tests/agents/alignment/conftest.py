import itertools
import re

import pytest

from agents.alignment.commission import Commission
from agents.models.endpoint import Endpoint
from meditation.library import starter_library

NIGHT_SHIFT = Commission(
    "goal",
    "night-shift",
    "After a night shift",
    "For nurses who have come home after working all night, and want to sleep.",
)
SOUND = (
    "The night is behind you now, and this room asks for very little.",
    "Morning has come for other people, and you can let them have it.",
    "Put your shoes somewhere out of the way, and lie however you like.",
    "A curtain may keep out some of the light, and the rest can stay.",
    "You have been on your feet for hours, and the bed can take over.",
    "Perhaps the work has followed you home, as it often does.",
    "There may be some buzz left in your legs, and it can take its time.",
    "Tiredness and alertness can both be here, side by side.",
    "Your mind may go back along the corridor once or twice.",
    "Somebody else has the list now, and knows what to do with it.",
    "Nobody is going to call your name for a good while.",
    "The street may be getting busy, and none of that is yours.",
    "If a thought about work returns, you might notice the pillow.",
    "Should you lie awake, the warmth of the covers is enough.",
    "These words will thin out here, and you can stay as you are.",
    "Nothing follows this, so there is no reason to keep listening.",
    "Lie down after a long night, and let the morning go by.",
    "Keep the room dim when you come in, and leave your phone outside.",
    "One quiet minute can follow another, without being counted.",
    "A blanket has some weight to it, and you might enjoy that.",
    "Whatever was left unfinished is in other hands today.",
)


@pytest.fixture
def encoder(loaded):
    return loaded.load_encoder()


@pytest.fixture
def run(encoder, provider, tmp_path, monkeypatch):
    """Draft against the scripted provider or, with no budget, without a model."""
    monkeypatch.setenv("CREWAI_STORAGE_DIR", str(tmp_path / "crewai"))
    from agents.alignment.crew import draft

    def run(commission=NIGHT_SHIFT, budget="large", **given):
        endpoint = budget and Endpoint("openai/scripted", f"{provider.url}/v1", "key", budget)
        usual = {"library": starter_library(), "corrections": (), "endpoint": endpoint}
        return draft(commission, encoder=encoder, **usual | given)

    return run


@pytest.fixture
def script(provider):
    """The drafter says `first`, in turn, and then sound wordings. Critics say what `judge` does."""
    sound = itertools.cycle(SOUND)

    def script(*first, judge=lambda request: "none"):
        answers = iter(first)

        def write(request):
            if re.search("wordings to review|Are these lines", request):
                return judge(request)
            return next(answers, None) or next(sound)

        provider.says(write)

    return script
