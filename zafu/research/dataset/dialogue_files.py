"""Dialogues from JSON Lines, and from transcripts with a speaker's label on each turn."""

import codecs
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import PurePath
from typing import Any, Literal

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from meditation.scripts.decoding import clean, decode
from meditation.scripts.reader import ZIP, refuse_other_files
from meditation.scripts.script import Unreadable
from meditation.scripts.transcript import NAME, STAMP
from meditation.scripts.word import word_text
from zafu.research.dataset.dialogues import Dialogue, Exchange
from zafu.research.dataset.rows import Answer, Writer, group_of_note

Side = Literal["student", "teacher", "given"]
SIDES: dict[str, Side] = {
    **dict.fromkeys(("student", "client", "user", "participant", "s", "c"), "student"),
    **dict.fromkeys(("teacher", "therapist", "assistant", "guide", "t"), "teacher"),
    **dict.fromkeys(("zafu", "replaces", "instead of"), "given"),
}
MOST_TURNS, LONGEST_TURN = 400, 4000
# The decoder is made for one script, so a long file is given to it in parts.
PART = 200_000
BEFORE_A_LABEL = rf"(?:[\s>*_#•·\[(\-–—]|{STAMP}[\])]?|\d{{1,3}}[.)])*+"
AFTER_A_LABEL = rf"(?: ?\d\d?(?![\d:]))?[*_\]]*(?: ?\([^()]{{1,60}}\)| ?\[?{STAMP}\]?)?[*_]*"
LABEL = re.compile(
    rf"{BEFORE_A_LABEL}({'|'.join(SIDES)}){AFTER_A_LABEL}(?: ?[:：][*_]*|\t| [-–—] |(?<=\]) |\s*$)",
    re.IGNORECASE,
)
OTHER_LABEL = re.compile(rf"{BEFORE_A_LABEL}({NAME})[*_]*:[*_]* ")
NEXT_DIALOGUE = re.compile(r"\s*(?:#+ .*|(?:[-=*_] ?){3,}|(?:dialogue|conversation) \d+\W*)$", re.I)
NOT_SPOKEN = re.compile(rf"\[[^\[\]]{{0,60}}\]|\({STAMP}\)|\*+|^\s*>+")
BETWEEN_VALUES = re.compile(r"(?:[\s,]|(?:```|#|//).*)*+")
IS_JSON = re.compile(BETWEEN_VALUES.pattern + r"(?:\{|\[\s*[{\]])")
SURROGATE = re.compile("[\ud800-\udfff]")


class _Turn(BaseModel):
    role: str = Field(validation_alias=AliasChoices("role", "speaker"))
    text: str = Field(validation_alias=AliasChoices("text", "content"))
    replaces: str | None = None


class _Line(BaseModel):
    turns: list[_Turn] = Field(validation_alias=AliasChoices("turns", "messages"))
    synthetic: bool = False
    student: str | int | None = Field(None, validation_alias=AliasChoices("student", "profile"))


@dataclass
class _Said:
    side: Side
    text: str


def read_dialogues(name: str, data: bytes) -> list[Dialogue]:
    """Raises `Unreadable`, with the line at fault."""
    refuse_other_files(".txt", data)
    text = word_text(data) if data.startswith(ZIP) else _decoded(data)
    if not text.strip():
        raise Unreadable("the file is empty")
    read = _from_json if IS_JSON.match(text) else _from_transcript
    found = [each for each in read(PurePath(name).name, text) if each.exchanges]
    if not any(each.message and each.reply for one in found for each in one.exchanges):
        raise Unreadable(
            'no student is answered in it. Begin each turn with "Student:" or "Teacher:", '
            'or give JSON Lines with "turns"'
        )
    return found


def _decoded(data: bytes) -> str:
    if len(data) > PART and data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()
    parts, start = [], 0
    while start < len(data):
        end = data.find(b"\n", start + PART) + 1 or len(data)
        parts.append(decode(data[start:end]))
        start = end
    return "".join(parts).replace("\u2029", "\n")


def _json_values(text: str) -> Iterator[tuple[str, Any]]:
    """One to a line, or spread over several, or in a list."""
    reader, at, line = json.JSONDecoder(strict=False), 0, 1
    while (gap := BETWEEN_VALUES.match(text, at)) and gap.end() < len(text):
        line += gap[0].count("\n")
        try:
            value, at = reader.raw_decode(text, gap.end())
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "it is nested too deeply or holds too long a number")
            raise Unreadable(f"line {line} is not JSON: {cause}") from None
        if isinstance(value, list):
            yield from ((f"item {number}", each) for number, each in enumerate(value, 1))
        else:
            yield f"line {line}", value
        line += text.count("\n", gap.end(), at)


def _from_json(name: str, text: str) -> Iterator[Dialogue]:
    for where, value in _json_values(text):
        try:
            line = _Line.model_validate(value)
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"])) or "turns"
            raise Unreadable(f"{where}: {place}: {first['msg']}") from None
        said = []
        for turn in line.turns:
            role = turn.role.strip().lower()
            if role not in (*SIDES, "system"):
                raise Unreadable(f"{where}: the role {role[:40]!r} is not teacher or student")
            if turn.replaces and SIDES.get(role) != "teacher":
                raise Unreadable(f'{where}: only a teacher\'s turn can have "replaces"')
            said += [_Said(SIDES[role], turn.text)] if role in SIDES else []
            said += [_Said("given", turn.replaces)] if turn.replaces else []
        yield _dialogue(name, where, said, line.student, synthetic=line.synthetic)


def _from_transcript(name: str, text: str) -> Iterator[Dialogue]:
    said, began, strangers = list[_Said](), 1, Counter[str]()
    for number, line in enumerate([*text.split("\n"), "---"], 1):
        if label := LABEL.match(line):
            began = began if said else number
            said.append(_Said(SIDES[label[1].lower()], line[label.end() :]))
        elif NEXT_DIALOGUE.match(line):
            yield _dialogue(name, f"line {began}", said, None, synthetic=False)
            said = []
        elif said:
            # Another speaker's words must not pass for the teacher's. "Remember:" comes once.
            if other := OTHER_LABEL.match(line):
                strangers[other[1]] += 1
                if strangers[other[1]] > 1:
                    raise Unreadable(f'line {number}: call {other[1]} "Teacher" or "Student"')
            said[-1].text += f"\n{line}"


def _spoken(text: str) -> str:
    lines = (NOT_SPOKEN.sub("", line) for line in clean(SURROGATE.sub("", text)).split("\n"))
    return " ".join(" ".join(lines).split())


def _dialogue(
    name: str, where: str, said: Sequence[_Said], student: object, *, synthetic: bool
) -> Dialogue:
    if len(said) > MOST_TURNS or any(len(each.text) > LONGEST_TURN for each in said):
        limit = f"{MOST_TURNS} turns of {LONGEST_TURN:,} characters"
        raise Unreadable(f"{where}: the dialogue is too long: the limit is {limit}")
    by: Writer = "synthetic" if synthetic else "staff"
    exchanges, message = [], ""
    for is_student, run in groupby(said, lambda each: each.side == "student"):
        turns = list(run)
        text, reply, given = (
            _spoken("\n".join(each.text for each in turns if each.side == side))
            for side in ("student", "teacher", "given")
        )
        if is_student:
            message = text
        elif reply and given:
            replaced = Answer(given, "synthetic" if synthetic else "unstated", "replaced-reply")
            exchanges.append(Exchange(message, reply, Answer(reply, "staff", "edit"), replaced))
        else:
            target = Answer(reply, by, "reply") if reply else None
            exchanges.append(Exchange(message, reply or given, target))
    if said and said[-1].side == "student":
        # It teaches nothing, but triage must read it.
        exchanges.append(Exchange(message, ""))
    opening = next((each.message for each in exchanges if each.message), "")
    group = group_of_note(opening) if student in (None, "") else f"student {student}"
    source = "simulations" if synthetic else "dialogues"
    return Dialogue(source, f"{name}, {where}", group, by, tuple(exchanges))
