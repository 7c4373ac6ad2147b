"""What changed between two versions of a template."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, Literal

from meditation.template import Frozen, Passage, Template, Wording

Span = tuple[Literal["same", "out", "in"], str]


class Change(Frozen):
    passage: str | None
    """None for one of the template's own fields."""
    field: str
    before: str
    after: str

    @property
    def spans(self) -> list[Span]:
        """Word by word."""
        old, new = (re.findall(r"\S+\s*", f"{text} ") for text in (self.before, self.after))
        spans: list[Span] = []
        was_at = now_at = 0
        for a, b, size in SequenceMatcher(None, old, new).get_matching_blocks():
            # One word in common, in the middle of a rewrite, only makes it harder to read.
            if size == 1 and 0 < a < len(old) - 1 and a > was_at:
                continue
            spans += [("out", "".join(old[was_at:a])), ("in", "".join(new[now_at:b]))]
            spans.append(("same", "".join(old[a : a + size])))
            was_at, now_at = a + size, b + size
        return [span for span in spans if span[1]]


def differences(old: Template, new: Template) -> list[Change]:
    changes = list(_fields(old, new, None))
    old_ids, new_ids = ([passage.id for passage in each.passages] for each in (old, new))
    orders = [id_ for id_ in old_ids if id_ in new_ids], [id_ for id_ in new_ids if id_ in old_ids]
    if orders[0] != orders[1]:
        before, after = map(_shown, orders)
        changes.append(Change(passage=None, field="order", before=before, after=after))
    for id_ in dict.fromkeys([*new_ids, *old_ids]):
        was, now = old.passage(id_), new.passage(id_)
        if was and now:
            changes += _fields(was, now, id_)
        changes += _wordings(was.wordings if was else (), now.wordings if now else (), id_)
    return changes


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(map(str, value.values()))
    if isinstance(value, list):
        return " · ".join(map(_shown, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)


def _fields(old: Template | Passage, new: Template | Passage, id_: str | None) -> Iterator[Change]:
    apart = {"version", "review", "passages", "wordings"}
    was, now = (each.model_dump(mode="json", exclude=apart) for each in (old, new))
    for side in (was, now):
        side |= {f"day {number}": day for number, day in enumerate(side.pop("days", ()), 1)}
    for name in dict.fromkeys([*now, *was]):
        if was.get(name) != now.get(name):
            before, after = _shown(was.get(name)), _shown(now.get(name))
            yield Change(passage=id_, field=name, before=before, after=after)


def _wordings(old: Sequence[Wording], new: Sequence[Wording], id_: str) -> Iterator[Change]:
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    for _, a, b, c, d in (step for step in steps if step[0] != "equal"):
        for was, now in _paired(old[a:b], new[c:d]):
            for field, name in (("text", "wording"), ("situation", "situation")):
                before, after = (getattr(each, field, None) or "" for each in (was, now))
                if before != after:
                    yield Change(passage=id_, field=name, before=before, after=after)


def _paired(
    old: Sequence[Wording], new: Sequence[Wording]
) -> Iterator[tuple[Wording | None, Wording | None]]:
    """In place when there are as many of each, and otherwise by the words that they share."""
    if len(old) == len(new):
        yield from zip(old, new, strict=True)
        return

    def shared(pair: tuple[Wording, Wording]) -> float:
        one, other = (set(wording.text.split()) for wording in pair)
        return len(one & other) / len(one | other)

    gone, come = list(old), list(new)
    for was, now in sorted(((a, b) for a in old for b in new), key=shared, reverse=True):
        if was in gone and now in come:
            gone.remove(was)
            come.remove(now)
            yield was, now
    yield from zip_longest(gone, come)
