"""The whole curriculum, read from its folder."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

import templates
from meditation.template import (
    Asides,
    Concept,
    Course,
    Day,
    FixedScript,
    Frozen,
    Goal,
    Passage,
    Role,
    Slug,
    Technique,
    Template,
)
from meditation.text import stem, words

T = TypeVar("T")


class BrokenLibrary(Exception):
    """A curriculum file cannot be read. The message names the file and the cause."""


class Option(Frozen):
    id: Slug
    name: str
    examples: tuple[str, ...]


class CheckInOptions(Frozen):
    surprises: tuple[Slug, ...]
    moods: tuple[Option, ...]
    guidance: tuple[Option, ...]
    paces: tuple[Option, ...]
    voices: tuple[Option, ...]


@dataclass(frozen=True, eq=False)
class Library:
    """The templates that may be served together."""

    by_id: dict[str, Template]
    concepts: tuple[Concept, ...]
    options: CheckInOptions

    def _having(self, shape: type[T]) -> dict[str, T]:
        return {id_: each for id_, each in self.by_id.items() if isinstance(each, shape)}

    @cached_property
    def techniques(self) -> dict[str, Technique]:
        return self._having(Technique)

    @cached_property
    def goals(self) -> dict[str, Goal]:
        """Only those with a technique to suit them."""
        return {id_: goal for id_, goal in self._having(Goal).items() if self.suiting(goal)}

    @cached_property
    def scripts(self) -> dict[str, FixedScript]:
        return self._having(FixedScript)

    @cached_property
    def courses(self) -> dict[str, Course]:
        """Only those that can be followed to the end."""

        def is_served(day: Day) -> bool:
            goal, technique = self.goals.get(day.goal), self.techniques.get(day.technique)
            return bool(goal and technique and goal.allows(technique))

        return {id_: c for id_, c in self._having(Course).items() if all(map(is_served, c.days))}

    @cached_property
    def asides(self) -> Asides | None:
        return self._having(Asides).get("asides")

    @cached_property
    def silences(self) -> dict[str, Passage]:
        return {each.id: each for each in (self.asides.having(Role.SILENCE) if self.asides else ())}

    def templates(self) -> list[Goal | Technique]:
        return [*self.goals.values(), *self.techniques.values()]

    def suiting(self, goal: Goal) -> list[Technique]:
        """The best first."""
        present = [self.techniques[id_] for id_ in goal.suits if id_ in self.techniques]
        return [each for each in present if goal.allows(each)]

    def with_(self, template: Template) -> "Library":
        return replace(self, by_id=self.by_id | {template.id: template})

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        texts = [concept.text for concept in self.concepts]
        for template in self.templates():
            texts += template.examples
            texts += [w.text for passage in template.passages for w in passage.wordings]
        return frozenset(map(stem, set(words(" ".join(texts)))))


def read_yaml(path: Path, shape: type[T]) -> T:
    loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    try:
        return TypeAdapter(shape).validate_python(yaml.load(path.read_bytes(), loader))
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise BrokenLibrary(f"{path}: {place}: {first['msg']}") from error
    except (OSError, yaml.YAMLError) as error:
        raise BrokenLibrary(f"{path}: {error}") from error


@cache
def starter_library() -> Library:
    def files(folder: str) -> list[Path]:
        return sorted((templates.FOLDER / folder).glob("*.yaml"))

    folders: dict[str, type[Template]] = {
        "goals": Goal,
        "techniques": Technique,
        "courses": Course,
        "asides": Asides,
    }
    read = [read_yaml(path, shape) for folder, shape in folders.items() for path in files(folder)]
    return Library(
        by_id={template.id: template for template in read},
        concepts=tuple(c for path in files("concepts") for c in read_yaml(path, list[Concept])),
        options=read_yaml(templates.FOLDER / "check_in.yaml", CheckInOptions),
    )
