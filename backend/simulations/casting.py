"""Let invented clients in by the same door as a user's words, and flag nobody."""

from pydantic import BaseModel

from agents.simulation.profiles import FOLDER, ClientProfile, EmptyProfile, profile_from, shipped
from agents.triage.verdict import Level
from backend.accounts.tables import User
from backend.database import Db
from backend.problems import Problem, invalid
from backend.runtime import Runtime
from backend.safety.screening import Screening, screen
from backend.safety.support import Support, graver
from backend.safety.unscreened import Unscreened
from backend.simulations.schemas import SimulationCreate
from meditation.library import read_yaml


class Cast(BaseModel):
    profiles: list[ClientProfile]
    library_only: list[str] = []
    """The ids of those that triage keeps from a model."""
    support: Support | None = None


def _screened(runtime: Runtime, words: Unscreened) -> Screening:
    """The flag and the alert fall on a stand-in, in a transaction that is never committed."""
    stand_in = User(wrapped_key=runtime.keyring.new_wrapped_key())
    with Db(runtime.engine, autoflush=False) as db:
        db.add(stand_in)
        return screen(db, runtime, stand_in, words, subject_id=stand_in.id, alone=True)


def _support(screening: Screening) -> Support | None:
    """The usual message may promise that a person will read the flag."""
    if not (screening.level and screening.support):
        return None
    message = read_yaml(FOLDER / "notices.yaml", dict[str, str])[screening.support.level]
    return screening.support.model_copy(update={"message": message})


def cast_for(runtime: Runtime, asked: SimulationCreate) -> Cast:
    """It has no profiles if any shows a crisis."""
    known = shipped()
    if not known.keys() >= set(asked.profiles):
        raise invalid({"profiles": f"must be among {', '.join(known)}"})
    if asked.own_profiles and runtime.encoder is None:
        detail = "Profiles cannot be read yet."
        raise Problem(503, "not_ready", detail, headers={"Retry-After": "60"})
    named = asked.profiles or ([] if asked.own_profiles else list(known))
    cast, faults = Cast(profiles=[known[id_] for id_ in named]), {}
    for place, words in enumerate(asked.own_profiles):
        readings = [_screened(runtime, words)]
        try:
            profile = profile_from(readings[0].text)
        except EmptyProfile as error:
            faults[f"own_profiles.{place}"] = str(error)
        else:
            # "She wants to die" is graver once the client says it.
            readings.append(_screened(runtime, Unscreened(" ".join(profile.lines))))
            cast.profiles.append(profile)
            if any(each.level or not each.allows_model for each in readings):
                cast.library_only.append(profile.id)
        for each in readings:
            cast.support = graver(cast.support, _support(each))
        if any(each.level == Level.CRISIS for each in readings):
            return Cast(profiles=[], support=cast.support)
        if not readings[0].judged:
            faults[f"own_profiles.{place}"] = "could not be read; only English is understood"
    if faults:
        raise invalid(faults)
    return cast
