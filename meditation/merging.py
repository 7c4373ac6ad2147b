"""Combine two people's edits of the same version, so that neither is lost."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from meditation.template import Template

Fields = dict[str, Any]


@dataclass(frozen=True)
class Clash:
    """Something that both changed, which a person should look at."""

    passage: str | None
    outcome: str


def merge(
    base: Template, mine: Template, theirs: Template, *, same_author: bool = False
) -> tuple[Template, list[Clash]]:
    """Where both rewrote one wording, both are kept. Where both set one field, mine wins.

    Someone who goes back and saves again means to correct themselves, so then mine always wins.
    """
    clashes: list[Clash] = []
    old, new, other = (each.model_dump(mode="json") for each in (base, mine, theirs))
    passages = _passages(old.pop("passages"), new.pop("passages"), other.pop("passages"), clashes)
    fields = _fields(old, new, other, None, clashes)
    if same_author:
        again = {each["id"]: each for each in mine.model_dump(mode="json")["passages"]}
        contested, clashes = {clash.passage for clash in clashes}, []
        passages = [again.get(p["id"], p) if p["id"] in contested else p for p in passages]
    try:
        return type(mine).model_validate(fields | {"passages": passages}), clashes
    except ValidationError:
        apart = f"The edits could not be combined. The other is whole in version {theirs.version}."
        return mine, [Clash(None, apart)]


def _fields(
    base: Fields, mine: Fields, theirs: Fields, passage: str | None, clashes: list[Clash]
) -> Fields:
    merged = {}
    for name, new in mine.items():
        old, other = base.get(name), theirs.get(name)
        if new == old or name in ("version", "review"):
            merged[name] = other
        elif other in (old, new):
            merged[name] = new
        elif name == "days" and len(old or ()) == len(new) == len(other or ()):
            days = zip(base[name], new, theirs[name], strict=True)
            merged[name] = [_fields(*day, passage, clashes) for day in days]
        elif isinstance(new, list):
            merged[name] = _items(old or [], new, other or [])
            rewritten = any(item not in new and item not in (other or ()) for item in old or ())
            if rewritten:
                clashes.append(Clash(passage, f"Two people changed the {name}. Both were kept."))
        else:
            merged[name] = new
            clashes.append(Clash(passage, f'Someone else had just set the {name} to "{other}".'))
    return merged


def _items(base: Sequence[Any], mine: Sequence[Any], theirs: Sequence[Any]) -> list[Any]:
    """What either added is in, and what either removed is out."""
    merged = [item for item in mine if item in theirs or item not in base]
    for place, item in enumerate(theirs):
        if item not in base and item not in merged:
            before = next((each for each in reversed(theirs[:place]) if each in merged), None)
            merged.insert(0 if before is None else merged.index(before) + 1, item)
    return merged


def _passages(
    base: list[Fields], mine: list[Fields], theirs: list[Fields], clashes: list[Clash]
) -> list[Fields]:
    old, new, other = ({each["id"]: each for each in side} for side in (base, mine, theirs))
    # A passage that one removed while the other changed it stays.
    rescued = [
        id_
        for id_, passage in old.items()
        if (id_ in new) != (id_ in other) and (new.get(id_) or other[id_]) != passage
    ]
    kept = "One person removed this passage while another changed it, so it was kept."
    clashes += [Clash(id_, kept) for id_ in rescued]
    reordered = [id_ for id_ in new if id_ in old] != [id_ for id_ in old if id_ in new]
    sides = (list(new), list(other)) if reordered else (list(other), list(new))
    return [
        _fields(old.get(id_, {}), new[id_], other[id_], id_, clashes)
        if id_ in new and id_ in other
        else new.get(id_) or other[id_]
        for id_ in _items([id_ for id_ in old if id_ not in rescued], *sides)
    ]
