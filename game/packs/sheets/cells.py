"""What one cell of a spreadsheet holds."""

import ast
import html
import json
import re
import unicodedata
import warnings
from contextlib import suppress
from html.entities import html5

from game.packs import limits
from game.packs.answers import without_label

_ENTITY = re.compile(r"&(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z]\w{1,31});")
_STRONG_SEPARATORS = (re.compile(r"\|+"), re.compile(r"\n"), re.compile(r";(?!\w+;)"))
_COMMA = re.compile(r",(?!\d{3}\b)")


def plain(cell: str) -> str:
    """A complete entity is its letter. “R&D” and “?a=1&copy=2” have none."""
    if "&" in cell:
        cell = _ENTITY.sub(_letter, cell)
    return unicodedata.normalize("NFC", " ".join(cell.split()))


def _letter(entity: re.Match[str]) -> str:
    return html.unescape(entity[0]) if entity[1][0] == "#" else html5.get(f"{entity[1]};", entity[0])


def as_list(cell: str) -> list[str] | None:
    """A list as JSON or Python writes it, or an object whose keys are the options' letters."""
    if cell[:1] + cell[-1:] not in ("[]", "{}") or len(cell) > 6 * limits.LETTERS:
        return None
    found = None
    with warnings.catch_warnings(), suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        warnings.simplefilter("ignore")  # Python warns of a backslash that escapes nothing.
        try:
            found = json.loads(cell, parse_int=str, parse_float=str)
        except ValueError:
            found = ast.literal_eval(cell)
    if isinstance(found, dict):
        found = [value for _, value in sorted(found.items(), key=lambda entry: str(entry[0]))]
    if isinstance(found, list) and all(isinstance(one, str | int | float) for one in found):
        return [plain(str(one)) for one in found]
    return None


def as_several(cell: str, answer: str) -> list[str]:
    """The options in a cell that holds them all. A comma parts them only if the answer has none."""
    if (listed := as_list(cell)) is not None:
        return listed
    cell = _ENTITY.sub(_letter, cell)
    separators = (*_STRONG_SEPARATORS, _COMMA) if "," not in answer else _STRONG_SEPARATORS
    split = next((parts for one in separators if (parts := one.split(cell))[1:]), [cell])
    parts = [" ".join(part.split()) for part in split if part.strip()]
    labels, words = zip(*map(without_label, parts), strict=True) if parts else ((), ())
    in_order = "".join(labels) in ("abcdef"[: len(parts)], "123456"[: len(parts)])
    return [unicodedata.normalize("NFC", part) for part in (words if in_order and parts[1:] else parts)]
