"""What an answer may cite: the curriculum, the wellbeing library and operators' documents."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

import templates
from meditation.library import read_yaml, starter_library
from meditation.template import Frozen, Slug
from meditation.text import sentences, words

EXAMPLES = Path(__file__).parent / "examples"
MOST_WORDS, FEW_WORDS, HEADING_WORDS = 110, 30, 10
MOST_CHARACTERS = 1200
ENDS_A_SENTENCE = tuple(".!?…。！？")
CLOSERS = "\"'”’)"


class Note(Frozen):
    id: str
    title: str
    source: Literal["curriculum", "wellbeing", "operator"]
    text: str
    gist: str = ""


@dataclass(frozen=True)
class Hit:
    note: Note
    score: float


class _Written(Frozen):
    id: Slug
    title: str
    gist: str
    text: str


@cache
def shipped_notes() -> tuple[Note, ...]:
    files = sorted((templates.FOLDER / "wellbeing").glob("*.yaml"))
    wellbeing = [each for path in files for each in read_yaml(path, list[_Written])]
    return (
        *(
            Note(id=each.id, title=each.title, source="curriculum", text=each.text, gist=each.gist)
            for each in starter_library().concepts
        ),
        *(Note(source="wellbeing", **each.model_dump()) for each in wellbeing),
    )


@cache
def example_questions() -> dict[str, tuple[str, ...]]:
    """By the id of the shipped note that answers them."""
    files = (read_yaml(path, dict[str, tuple[str, ...]]) for path in EXAMPLES.glob("*.yaml"))
    return {note_id: asked for file in files for note_id, asked in file.items()}


def notes_from(document_id: str, title: str, paragraphs: Sequence[str]) -> list[Note]:
    """Cut a document into notes of about a shipped note's size, between sentences.

    A heading starts a new note and joins its title. The ids are `<document_id>:1` and so on.
    """
    pieces = [
        (f"{title}: {heading}" if heading and heading != title else title, text)
        for heading, section in _sections(paragraphs)
        for text in _chunks(section)
    ]
    return [
        Note(id=f"{document_id}:{number}", title=name, source="operator", text=text)
        for number, (name, text) in enumerate(pieces, 1)
    ]


def _is_finished(sentence: str) -> bool:
    return sentence.rstrip(CLOSERS).endswith(ENDS_A_SENTENCE)


def _sections(paragraphs: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    tidy = [" ".join(each.split()) for each in paragraphs if words(each)]
    heading, section = "", list[str]()
    short = [_is_short_line(each) for each in tidy]
    for at, paragraph in enumerate(tidy):
        # A run of short lines is a list, and only one alone before prose is a heading.
        if short[at] and short[at + 1 : at + 2] == [False] and not (at and short[at - 1]):
            yield heading, section
            heading, section = paragraph.strip("#: "), []
        else:
            section.append(paragraph)
    yield heading, section


def _is_short_line(paragraph: str) -> bool:
    return len(words(paragraph)) <= HEADING_WORDS and not _is_finished(paragraph)


def _chunks(paragraphs: Sequence[str]) -> Iterator[str]:
    chunk = ""
    for paragraph in paragraphs:
        if len(words(chunk)) >= FEW_WORDS:
            yield chunk
            chunk = ""
        joint = "\n"
        for sentence in sentences(paragraph):
            for part in textwrap.wrap(sentence, MOST_CHARACTERS, break_on_hyphens=False):
                longer = f"{chunk}{joint}{part}" if chunk else part
                if chunk and (len(words(longer)) > MOST_WORDS or len(longer) > MOST_CHARACTERS):
                    yield chunk
                    longer = part
                chunk, joint = longer, " "
    if chunk:
        yield chunk
