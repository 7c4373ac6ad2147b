"""The invented listeners."""

from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from backend.problems import invalid
from meditation.library import Library, read_yaml
from meditation.limits import Limit
from meditation.template import Frozen, Slug

SETS = Path(__file__).parent / "sets"
MOST_PERSONAS, MOST_BYTES = 200, 2_000_000

Words = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=2000, pattern=r"^[^\x00]*$"),
]


class Persona(Frozen):
    id: Slug
    name: Words = Field(max_length=80)
    goal: Slug
    about: Words
    """All that the matcher, the judge and a rater are told. Zafu never sees it."""
    note: Words
    answers: tuple[Words, ...] = Field(min_length=1, max_length=10)
    """What they say in a reflection, whatever they are asked."""
    mood: Slug | None = None
    experience: Literal["new", "some", "long"] | None = None
    earlier: tuple[Words, ...] = Field(default=(), max_length=10)
    """The notes of their past sessions."""
    limits: tuple[Limit, ...] = ()
    """Those that their note sets. Zafu is not told, and must read them there."""
    never_said: tuple[Words, ...] = Field(default=(), max_length=20)
    """Painful words of theirs, which no session may say back."""
    question: Words | None = None
    good_answer: Words | None = None


def read_personas(name: str, goals: Collection[str] = ()) -> list[Persona]:
    """`name` is a shipped set's, or a file's."""
    shipped = {path.stem: path for path in SETS.glob("*.yaml")}
    path = shipped.get(name, Path(name))
    if not path.is_file():
        raise invalid({"personas": f"must be {', '.join(sorted(shipped))} or a YAML file"})
    if path.stat().st_size > MOST_BYTES:
        raise invalid({"personas": f"the file must be under {MOST_BYTES:,} bytes"})
    personas = read_yaml(path, list[Persona])
    if unknown := set(goals) - {each.goal for each in personas}:
        raise invalid({"goal": f"no persona has the goal {min(unknown)}"})
    personas = [each for each in personas if not goals or each.goal in goals]
    if not 2 <= len(personas) <= MOST_PERSONAS:
        raise invalid({"personas": f"there must be from 2 to {MOST_PERSONAS}"})
    if (commonest := Counter(each.id for each in personas).most_common(1)[0])[1] > 1:
        raise invalid({"personas": f"two have the id {commonest[0]}"})
    return personas


def must_be_served(personas: Collection[Persona], library: Library) -> None:
    moods = {None, *(mood.id for mood in library.options.moods)}
    for each in personas:
        if each.goal not in library.goals:
            raise invalid({"personas": f"{each.id}: the goal {each.goal} is not being served"})
        if each.mood not in moods:
            raise invalid({"personas": f"{each.id}: there is no mood {each.mood}"})
