"""A file's text, if it is text and not too long."""

import re
from pathlib import Path

import chardet

from game.packs import limits
from game.packs.errors import Origin, PackError

# Offered every encoding, chardet takes a short Italian sentence for Czech.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_SHEET_ENCODINGS = (*ENCODINGS, "cp1250", "cp1251", "cp1253", "cp1254")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Text pasted from a web page brings no-break spaces, which YAML does not take for spaces.
_ODD_SPACES = re.compile("[\u00a0\u202f\x0b\x0c\x85\u2028\u2029]")
_UNSEEN = re.compile("[\ufeff\u200b\x1a]")


def read_text(file: Path) -> str:
    """With plain line ends and plain spaces."""
    try:
        if not file.is_file():
            raise PackError(Origin(file).problem("check.no_file", name=file.name))
        with file.open("rb") as opened:
            raw = opened.read(limits.FILE_BYTES + 1)
        if len(raw) > limits.FILE_BYTES:
            raise PackError(Origin(file).problem("check.big_file", most=limits.FILE_BYTES // 10**6))
        if raw.startswith(_WORKBOOKS):
            raise PackError(Origin(file).problem("check.workbook"))
        among = _SHEET_ENCODINGS if file.suffix.lower() in (".csv", ".tsv", ".txt") else ENCODINGS
        found = chardet.detect(raw, max_bytes=len(raw) + 1, include_encodings=among)
        text = raw.decode(found["encoding"] or "utf-8")
    except OSError as error:
        raise PackError(Origin(file).problem("check.unreadable", cause=error.strerror or "")) from None
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise PackError(Origin(file, line).problem("check.encoding")) from None
    if "\0" in text:
        raise PackError(Origin(file).problem("check.encoding"))
    return _UNSEEN.sub("", _ODD_SPACES.sub(" ", text.replace("\r\n", "\n").replace("\r", "\n")))
