"""Reads a teacher's file, of any format that is supported, and checks what it says."""

import re
from collections.abc import Iterable
from pathlib import PurePath

from meditation.checks.finding import Finding
from meditation.checks.output import check_script
from meditation.scripts import limits
from meditation.scripts.decoding import decode, single_spaced
from meditation.scripts.directions import as_wording
from meditation.scripts.layout import title_and_paragraphs
from meditation.scripts.markdown import plain_lines
from meditation.scripts.own_format import read_template
from meditation.scripts.passages import cut
from meditation.scripts.script import Script, ScriptPassage, Unreadable
from meditation.scripts.ssml import without_tags
from meditation.scripts.word import word_text

TEXT = ("", ".txt", ".text", ".md", ".markdown")
SSML = (".ssml", ".xml")
YAML = (".yaml", ".yml")
SAVE_AS = "save it as .docx, .txt or .md"
ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
SIGNATURES = {
    b"%PDF-": "a PDF file",
    b"{\\rtf": "an RTF file",
    OLD_OFFICE: "an old Word (.doc) file",
}
# A .docx with a password is not a zip, but an old Office container that holds this stream.
ENCRYPTED = "EncryptedPackage".encode("utf-16-le")


def read_script(name: str, data: bytes) -> Script:
    """Only the ending of `name` is used. Raises `Unreadable`, and touches no file or network."""
    suffix = PurePath(name).suffix.lower()
    refuse_other_files(suffix, data)
    if suffix == ".docx" or data.startswith(ZIP):
        return _read_text(word_text(data))
    text = decode(data)
    if not text.strip():
        raise Unreadable("the file is empty")
    return read_template(text) if suffix in YAML else _read_text(text, is_ssml=suffix in SSML)


def refuse_other_files(suffix: str, data: bytes) -> None:
    limits.at_most(limits.FILE_BYTES, len(data), "bytes in a file")
    if not data:
        raise Unreadable("the file is empty")
    if data.startswith(OLD_OFFICE) and ENCRYPTED in data:
        raise Unreadable("the file is encrypted; save a copy with no password")
    for signature, kind in SIGNATURES.items():
        if data.startswith(signature):
            raise Unreadable(f"this is {kind}, which is not read; {SAVE_AS}")
    if suffix not in (*TEXT, *SSML, *YAML, ".docx"):
        raise Unreadable(f"{suffix} files are not read; {SAVE_AS}")
    if suffix == ".docx" and not data.startswith(ZIP):
        raise Unreadable(f"this is not a Word document, whatever its name; {SAVE_AS}")


def _read_text(text: str, *, is_ssml: bool = False) -> Script:
    findings: list[Finding] = []
    text = single_spaced(without_tags(text, whole_file=is_ssml).replace("\u2029", "\n"))
    title, paragraphs = title_and_paragraphs(plain_lines(text), findings)
    passages = cut(as_wording(paragraph, findings) for paragraph in paragraphs)
    if not any(passage.text for passage in passages):
        raise Unreadable("there is nothing to speak: the file is empty but for headings or marks")
    findings += check_script(_as_heard(passages))
    return Script(title, passages, tuple(dict.fromkeys(findings)))


def _as_heard(passages: Iterable[ScriptPassage]) -> str:
    """A pause in mid-sentence must neither hide a phrase nor part "not" from its verb."""
    text = "\n".join(passage.text for passage in passages)
    return re.sub(r"(?:\.\.\.|…)?\n(?=[a-z\d]|[A-Z]{2})", " ", text)
