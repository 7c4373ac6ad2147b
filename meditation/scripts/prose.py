"""Reads a document that is to be quoted, and not spoken, so its headings and brackets stay."""

from pathlib import PurePath

from markdown_it import MarkdownIt
from markdown_it.token import Token

from meditation.scripts import limits
from meditation.scripts.decoding import decode
from meditation.scripts.reader import SAVE_AS, TEXT, ZIP, refuse_other_files
from meditation.scripts.script import Unreadable
from meditation.scripts.word import word_text
from meditation.text import words

# An indented paragraph is still prose.
MARKDOWN = MarkdownIt("commonmark").enable("table").disable("code")


def read_prose(name: str, data: bytes) -> tuple[str | None, list[str]]:
    """Its title if it opens with a heading, and its paragraphs. Raises `Unreadable`."""
    suffix = PurePath(name).suffix.lower()
    refuse_other_files(suffix, data)
    if suffix not in (*TEXT, ".docx"):
        raise Unreadable(f"{suffix} files are not read; {SAVE_AS}")
    text = word_text(data).replace("\n", "\n\n") if data.startswith(ZIP) else decode(data)
    limits.at_most(limits.CHARACTERS, len(text), "characters")
    tokens = MARKDOWN.parse(text.replace("\u2029", "\n\n"))
    paragraphs = [
        plain for each in tokens if each.type == "inline" and words(plain := _plain(each))
    ]
    if not paragraphs:
        raise Unreadable("the file is empty")
    is_titled = tokens[0].type == "heading_open" and len(paragraphs) > 1
    return (paragraphs[0], paragraphs[1:]) if is_titled else (None, paragraphs)


def _plain(inline: Token) -> str:
    parts = (
        each.content if each.type in ("text", "code_inline") else " " * each.type.endswith("break")
        for each in inline.children or ()
    )
    return " ".join("".join(parts).split())
