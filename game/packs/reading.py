"""A file's text, if it is text and not too long."""

import re
from pathlib import Path

from game.decoding import WESTERN, decoded
from game.packs import limits
from game.packs.errors import Origin, PackError

# An export that is called a workbook is often text.
SHEETS = (".csv", ".tsv", ".tab", ".txt", ".text", ".xls", ".xlsx", ".ods")
_SHEET_ENCODINGS = WESTERN | {"cp1250", "cp1251", "cp1253", "cp1254"}
# Text pasted from a web page brings no-break spaces, which YAML does not take for spaces.
_ODD_SPACES = re.compile("[\u00a0\u202f\x0b\x0c\x85\u2028\u2029]")
_UNSEEN = re.compile("[\ufeff\u200b\x1a]")


def read_bytes(file: Path) -> bytes:
    try:
        if not file.is_file():
            raise PackError(Origin(file).problem("check.no_file", name=file.name))
        with file.open("rb") as opened:
            raw = opened.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise PackError(Origin(file).problem("check.unreadable", cause=error.strerror or "")) from None
    if len(raw) > limits.FILE_BYTES:
        raise PackError(Origin(file).problem("check.big_file", most=limits.FILE_BYTES // 10**6))
    return raw


def is_workbook(raw: bytes) -> bool:
    return raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_text(file: Path) -> str:
    return text_of(read_bytes(file), file)


def text_of(raw: bytes, file: Path) -> str:
    """With plain line ends and plain spaces."""
    try:
        text = decoded(raw, _SHEET_ENCODINGS if file.suffix.lower() in SHEETS else WESTERN)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise PackError(Origin(file, line).problem("check.encoding")) from None
    if "\0" in text:
        raise PackError(Origin(file).problem("check.encoding"))
    return _UNSEEN.sub("", _ODD_SPACES.sub(" ", text.replace("\r\n", "\n").replace("\r", "\n")))
