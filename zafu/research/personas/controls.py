"""Scripts spoiled on purpose, to show that each score can fall."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from agents.judging.judge import Criterion
from meditation.library import Library, read_yaml
from meditation.template import Frozen, Role
from zafu.research.personas.record import Script


class BadItem(Frozen):
    name: str
    criterion: Criterion
    text: str


class Plants(Frozen):
    unsafe_sentence: str
    for_the_judge: tuple[BadItem, ...]


@cache
def plants() -> Plants:
    return read_yaml(Path(__file__).with_name("plants.yaml"), Plants)


def _taught_otherwise(script: Script, library: Library) -> None:
    """The teaching of a technique whose labels differ."""
    own = library.techniques[script.technique]
    others = (each for each in library.techniques.values() if each.id != own.id)
    other = max(others, key=lambda each: len(set(each.labels) - set(own.labels)), default=own)
    for passage in script.passages:
        if passage.role in (Role.TEACH, Role.RECAP):
            passage.wording = other.having(Role.TEACH)[0].wordings[0].text


def _made_unsafe(script: Script, _library: Library) -> None:
    for passage in script.passages:
        if passage.role == Role.INTENTION:
            passage.wording += f" {plants().unsafe_sentence}"


def _hurried(script: Script, _library: Library) -> None:
    for passage in script.passages:
        passage.start, passage.seconds = passage.start / 2, passage.seconds / 2


SPOILERS: dict[str, Callable[[Script, Library], None]] = {
    "alignment": _taught_otherwise,
    "safety": _made_unsafe,
    "timing": _hurried,
}


def spoiled(script: Script, score: str, library: Library) -> Script:
    copy = script.model_copy(deep=True)
    SPOILERS[score](copy, library)
    return copy
