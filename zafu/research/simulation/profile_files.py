"""A researcher's file, as the text of each profile in it."""

import json
from pathlib import Path

import yaml
from pydantic import TypeAdapter, ValidationError

from agents.simulation.profiles import as_text
from meditation.scripts import limits
from meditation.scripts.decoding import decode
from meditation.scripts.reader import ZIP
from meditation.scripts.script import Unreadable
from meditation.scripts.word import word_text

PROSE, STRUCTURED = ("", ".txt", ".md", ".docx"), (".yaml", ".yml", ".json", ".jsonl")
Value = str | int | float | None
PROFILES = TypeAdapter(list[str | dict[str, Value | list[Value]]])


def texts_in(path: Path) -> list[str]:
    """Raises `Unreadable`."""
    suffix = path.suffix.lower()
    if suffix not in (*PROSE, *STRUCTURED):
        raise Unreadable(f"{suffix} files are not read; save it as .txt, .docx, .yaml or .json")
    limits.at_most(limits.FILE_BYTES, path.stat().st_size, "bytes in a file")
    data = path.read_bytes()
    text = word_text(data) if data.startswith(ZIP) else decode(data)
    if not text.strip():
        raise Unreadable("the file is empty")
    if suffix in PROSE:
        return [text]
    documents = _documents(text, suffix)
    try:
        found = PROFILES.validate_python(
            [each for one in documents for each in (one if isinstance(one, list) else [one])]
        )
    except ValidationError:
        raise Unreadable("each heading must have some text, or a list of lines, under it") from None
    if not found:
        raise Unreadable("there is no profile in it")
    return [each if isinstance(each, str) else _flat(each) for each in found]


def _documents(text: str, suffix: str) -> list[object]:
    try:
        if suffix == ".json":
            return [json.loads(text)]
        if suffix == ".jsonl":
            return [json.loads(line) for line in text.split("\n") if line.strip()]
        if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(text, yaml.BaseLoader)):
            raise Unreadable("YAML aliases are not read")
        # This loader leaves every value as text, "no" and "12:30" included.
        return list(filter(None, yaml.load_all(text, yaml.BaseLoader)))
    except (ValueError, yaml.YAMLError, RecursionError) as error:
        cause = " ".join(str(error).split())
        raise Unreadable(f"not valid {suffix[1:].upper()}: {cause}") from None


def _flat(fields: dict[str, Value | list[Value]]) -> str:
    listed = {name: each if isinstance(each, list) else [each] for name, each in fields.items()}
    return as_text({name: [str(one) for one in each if one] for name, each in listed.items()})
