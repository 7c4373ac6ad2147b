"""Files of conversations to remember, each with questions about it."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from agents.recall.periods import MONTHS
from zafu.research.triage_cases import BadFile

SHAPE = 'it must be like [{"entries": [{"id", "text"}], "questions": [{"question"}]}]'
WRITTEN_DAY = re.compile(rf"\b([0-9]{{1,2}}) ({'|'.join(MONTHS)}),? ([0-9]{{4}})\b")

Id = str | int


@dataclass(frozen=True)
class Turn:
    id: Id
    text: str
    session: str
    speaker: str
    when: datetime | None


@dataclass(frozen=True)
class Question:
    text: str
    evidence: frozenset[str]
    """Empty where the file has no answer."""


@dataclass(frozen=True)
class Case:
    turns: list[Turn]
    questions: list[Question]


def read_cases(file: Path) -> list[Case]:
    try:
        raw = file.read_bytes()
        text = raw.decode(json.detect_encoding(raw))
        rows = json.loads(text, strict=False) if text.strip() else []
    except OSError as error:
        raise BadFile(f"cannot read {file}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise BadFile(f"{file} is not UTF-8 or UTF-16 text; save it as UTF-8") from None
    except (ValueError, RecursionError) as error:
        line = f", line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise BadFile(f"{file}{line}: not valid JSON; {SHAPE}") from None
    if rows == []:
        raise BadFile(f"{file} is empty; {SHAPE}")
    rows = rows if isinstance(rows, list) else [rows]
    return [_case(row, f"{file}, case {number}") for number, row in enumerate(rows, 1)]


def _case(row: object, where: str) -> Case:
    match row:
        case {"entries": list(entries), "questions": list(questions)}:
            turns = [_turn(each, f"{where}, entry {at}") for at, each in enumerate(entries, 1)]
            seen = set[str]()
            for at, turn in enumerate(turns, 1):
                if str(turn.id) in seen:
                    raise BadFile(f"{where}, entry {at}: the id {turn.id!r:.40} is used twice")
                seen.add(str(turn.id))
            numbered = enumerate(questions, 1)
            return Case(turns, [_question(q, f"{where}, question {at}") for at, q in numbered])
    raise BadFile(f"{where}: `entries` and `questions` must both be lists; {SHAPE}")


def _turn(row: object, where: str) -> Turn:
    match row:
        case {"id": str() | int() as id_, "text": str(text), **rest}:
            session, speaker, when = (
                "" if rest.get(key) is None else str(rest[key])
                for key in ("session", "speaker", "when")
            )
            return Turn(id_, text, session, speaker, _moment(when))
    raise BadFile(f"{where}: it needs an `id` and a `text` that is a string")


def _moment(written: str) -> datetime | None:
    """ISO 8601, or as in "1:56 pm on 8 May, 2023". Search looks only at the day."""
    with suppress(ValueError):
        if day := WRITTEN_DAY.search(written.lower()):
            return datetime(int(day[3]), MONTHS.index(day[2]) + 1, int(day[1]))
        return datetime.fromisoformat(written.strip())
    return None


def _question(row: object, where: str) -> Question:
    match row:
        case {"question": str(text), **rest}:
            evidence = [] if rest.get("evidence") is None else rest["evidence"]
            if isinstance(evidence, list) and all(isinstance(each, Id) for each in evidence):
                return Question(text, frozenset(map(str, evidence)))
            raise BadFile(f"{where}: `evidence` must be a list of entry ids")
    raise BadFile(f"{where}: it needs a `question` that is a string")
