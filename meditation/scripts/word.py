"""The text of a .docx file, marked as Markdown would mark it."""

import io
import zipfile
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from meditation.scripts import limits
from meditation.scripts.decoding import clean
from meditation.scripts.script import Unreadable

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
PARAGRAPH, RUN, VALUE = f"{W}p", f"{W}r", f"{W}val"
# Word keeps a second copy of each text box as a fallback.
FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
LEFT_OUT = frozenset({f"{W}del", f"{W}moveFrom", FALLBACK})
HEADING_STYLES = ("title", "subtitle", "heading", "toc")
# With this between paragraphs, the line that a refusal names is the paragraph's number.
PARAGRAPH_END = "\u2029\n"


def word_text(data: bytes) -> str:
    # Imported late: it takes 7 MB, and most API processes never see a Word file.
    import docx

    try:
        document = docx.Document(_unzipped(data))
        headings = {
            style.style_id
            for style in document.styles
            if (style.name or "").lower().startswith(HEADING_STYLES)
        }
        paragraphs = [
            _paragraph(element, headings) for element in _within(document.element, PARAGRAPH)
        ]
    except Unreadable:
        raise
    except Exception as error:
        # zipfile, zlib, lxml and python-docx each fail in several ways on a damaged file.
        raise Unreadable("the Word file is damaged; open it and save it again as .docx") from error
    text = PARAGRAPH_END.join(paragraphs)
    limits.at_most(limits.CHARACTERS, len(text), "characters")
    return clean(text)


def _unzipped(data: bytes) -> io.BytesIO:
    """A copy that holds no more than the archive declared, since a size can be false."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        parts = {part.filename: part for part in source.infolist()}
        limits.at_most(limits.ZIPPED_PARTS, len(parts), "parts in a .docx")
        size = sum(part.file_size for part in parts.values())
        limits.at_most(limits.UNZIPPED_BYTES, size, "bytes in an unzipped .docx")
        if any(part.flag_bits & 1 for part in parts.values()):
            raise Unreadable("the file is encrypted; save a copy with no password")
        if not any(name.startswith("word/") for name in parts):
            raise Unreadable("this is a zip archive, not a Word document; save it as .docx")
        xml = {name: part for name, part in parts.items() if name.endswith((".xml", ".rels"))}
        size = sum(part.file_size for part in xml.values())
        limits.at_most(limits.UNZIPPED_XML_BYTES, size, "bytes of XML in an unzipped .docx")
        for name, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("Word does not compress in this way")
            with source.open(part) as content:
                target.writestr(name, content.read(part.file_size) if name in xml else b"")
    return copy


def _within(element: Any, tag: str) -> Iterator[Any]:
    """Also what python-docx passes over: tracked insertions, content controls and text boxes."""
    for child in element:
        if child.tag == tag:
            yield child
        if child.tag not in LEFT_OUT and not child.tag == tag == RUN:
            yield from _within(child, tag)


def _has(run: Any, *properties: str) -> bool:
    found = (run.find(f"{W}rPr/{W}{name}") for name in properties)
    return any(each is not None and each.get(VALUE) not in ("0", "false") for each in found)


def _paragraph(element: Any, headings: set[str]) -> str:
    runs = [run for run in _within(element, RUN) if not _has(run, "vanish", "strike")]
    if element.style in headings:
        return "# " + " ".join("".join(run.text for run in runs).split())
    groups = groupby(runs, lambda run: _has(run, "b", "i"))
    spans = [(emphasised, "".join(run.text for run in group)) for emphasised, group in groups]
    whole = "".join(text for _, text in spans)
    # A mark inside a word or a typed SSML tag would break it.
    if "<" in whole:
        return whole
    parts, end = [], 0
    for emphasised, text in spans:
        start, end = end, end + len(text)
        edges = (whole[max(start - 1, 0) : start + 1], whole[end - 1 : end + 1])
        in_word = any(len(edge) == 2 and edge.isalnum() for edge in edges)
        phrase = text.strip()
        marked = emphasised and phrase and not in_word
        parts.append(text.replace(phrase, f"*{phrase}*", 1) if marked else text)
    return "".join(parts)
