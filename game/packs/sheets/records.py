"""Questions in JSON, such as Open Trivia DB's: each is an object, whose keys are taken for headings."""

import json
import re
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from game.packs import limits
from game.packs.errors import Origin, PackError
from game.packs.schema.decks import CardSpec
from game.packs.sheets.columns import LETTERS, column_called
from game.packs.sheets.table import Row, Table

_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_BASE64_TYPES = ("bXVsdGlwbGU=", "Ym9vbGVhbg==")
_ESCAPED = re.compile(r"[^\s%]*(%[0-9A-F]{2}[^\s%]*)+")
_WORDS = ("text", "answer", "option", "choice", "value", "label", "content", "answertext", "optiontext")
_MARKS = ("correct", "iscorrect", "right", "isright")


def json_table(text: str, file: Path) -> Table | None:
    """Nothing, for a deck with our own keys, which is YAML too."""
    # Counted before parsing, since two bytes of text can become a hundred in memory.
    if sum(map(text.count, ",[{")) > 5 * limits.VALUES:
        raise PackError(Origin(file).problem("check.many_values", most=limits.VALUES))
    try:
        whole = json.loads(
            _FENCE.sub("", text), parse_int=str, parse_float=str, strict=False, object_pairs_hook=_object
        )
        records = list(_records(whole, 0))
    except json.JSONDecodeError as error:
        if '"question' not in text.lower() or ('"questions"' in text and '"cards"' in text):
            return None
        raise PackError(Origin(file, error.lineno).problem("check.json", cause=error.msg)) from None
    except KeyError as error:
        raise PackError(Origin(file).problem("check.column_twice", name=error.args[0])) from None
    except RecursionError:
        raise PackError(Origin(file).problem("check.deep", most=limits.DEPTH)) from None
    is_ours = isinstance(whole, list) or (isinstance(whole, dict) and whole.keys() <= {"format", "cards"})
    if is_ours and all(record.keys() <= CardSpec.model_fields.keys() for record in records):
        return None
    if not records:
        raise PackError(Origin(file).problem("check.no_records"))
    if len(records) > limits.CARDS:
        raise PackError(Origin(file).problem("check.too_many", name="cards", bound=limits.CARDS))
    flat = [_decoded(dict(_cells(record))) for record in records]
    headings = list(dict.fromkeys(heading for cells in flat for heading in cells))
    if len(headings) > limits.COLUMNS:
        raise PackError(Origin(file).problem("check.many_columns", most=limits.COLUMNS))
    rows = (
        Row(Origin(file, object=n), [cells.get(heading, "") for heading in headings])
        for n, cells in enumerate(flat, 1)
    )
    return Table(Row(Origin(file), headings), rows)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Raises `KeyError` for a key that comes twice, which would silently replace the first."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise KeyError(key)
    return found


def _records(value: Any, depth: int) -> Iterator[dict[str, Any]]:
    """At any depth, since they may be grouped by round or by topic."""
    if depth > limits.DEPTH:
        raise RecursionError
    inside = value if isinstance(value, list) else list(value.values()) if isinstance(value, dict) else []
    if isinstance(value, list) and any(map(_is_record, inside)):
        yield from (one if isinstance(one, dict) else {"text": one} for one in inside)
    else:
        for one in inside:
            yield from [one] if _is_record(one) else _records(one, depth + 1)


def _is_record(value: Any) -> bool:
    return isinstance(value, dict) and any(
        _field(key) == "text" and (isinstance(one, str) or (isinstance(one, dict) and _is_text(one)))
        for key, one in value.items()
    )


def _is_text(value: dict[str, Any]) -> bool:
    return all(isinstance(one, str) and _field(key) == "text" for key, one in value.items())


def _field(key: str) -> str:
    column = column_called(key)
    return column.field if column else ""


def _cells(record: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """A list or an object is spread over several columns."""
    for key, value in record.items():
        field = "options" if key.lower() in ("answers", "risposte") else _field(key)
        if isinstance(value, list | dict) and len(value) > limits.COLUMNS:
            yield key, _cell(value)
        elif isinstance(value, dict) and field == "options":
            yield from (
                (f"option {_label(name, n)}", _cell(one)) for n, (name, one) in enumerate(value.items())
            )
        elif isinstance(value, dict) and field in ("text", "answer", "explanation"):
            yield from (
                (key if name == "text" else f"{key} {name}", _cell(one)) for name, one in value.items()
            )
        elif isinstance(value, list) and field == "options":
            yield from _options(value)
        elif isinstance(value, list) and field in ("wrong", "wrongs"):
            yield from ((f"wrong {n}", _cell(one)) for n, one in enumerate(value, 1))
        elif isinstance(value, list) and field == "answer":
            yield from ((f"right answer {n + 1}" if n else key, _cell(one)) for n, one in enumerate(value))
        else:
            yield key, _cell(value)


def _label(name: str, place: int) -> str:
    last = name.lower().rpartition("_")[2]
    return last if last in LETTERS or last.isdecimal() else str(place + 1)


def _options(options: list[Any]) -> Iterator[tuple[str, str]]:
    """One such as {"text": "Oslo", "correct": true} says itself whether it is right."""
    for n, option in enumerate(options, 1):
        if not isinstance(option, dict):
            yield f"option {n}", _cell(option)
            continue
        named = {key.lower().replace("_", ""): value for key, value in option.items()}
        words = _cell(next((named[key] for key in _WORDS if key in named), option))
        yield f"option {n}", words
        if any(named.get(key) in (True, "true", "1") for key in _MARKS):
            yield f"right answer {n}", f"{n}. {words}"


def _cell(value: Any) -> str:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False) if value else ""
    return "" if value is None else str(value).strip()


def _decoded(cells: dict[str, str]) -> dict[str, str]:
    """Open Trivia DB can be asked for Base64, or for the escapes of a web address."""
    if cells.get("type") in _BASE64_TYPES:
        with suppress(ValueError):
            return {key: b64decode(cell, validate=True).decode() for key, cell in cells.items()}
    if "correct_answer" in cells and _ESCAPED.fullmatch(cells.get("question", "")):
        return {key: unquote(cell) for key, cell in cells.items()}
    return cells
