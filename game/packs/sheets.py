"""Decks from spreadsheets and plain text, turned into what the same cards would be in YAML."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.packs import limits, yaml_text
from game.packs.columns import EFFECTS, HEADINGS, LISTS, TEXTS, Column, column_called
from game.packs.errors import Origin, PackError, Report, suggest
from game.packs.tree import Items, Keys

SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".text")
_DELIMITERS = "\t;,"
_ONE_COLUMN = "\x1f"
_ROWS_ABOVE_HEADER = 30
_LINE = re.compile(r"[^\n]+")


class _Header(NamedTuple):
    delimiter: str
    line: int
    cells: list[str]


def read_sheet(text: str, file: Path, report: Report) -> Keys:
    """Raises `PackError` if its shape is unclear."""
    plain = file.suffix.lower() in (".txt", ".text")
    header = _find_header(text, file)
    # Excel's “Unicode text” is a table too. But in a plain list, a card may well read “Question”.
    if plain and header and header.delimiter == _ONE_COLUMN and text.lstrip()[:5].lower() != "text\n":
        header = None
    if header is None and not plain and text.strip(_DELIMITERS + " \n"):
        raise report.failure(Origin(file, 1).problem("check.no_header"))
    deck, cards = Keys(), Items()
    try:
        for line, card in _cards(text, header, file, report) if header else _lines(text):
            if len(cards) == limits.CARDS:
                raise PackError(
                    Origin(file, line).problem("check.too_many", name="cards", bound=limits.CARDS)
                )
            cards.put(card, Origin(file, line))
    except PackError as error:
        raise report.failure(*error.problems) from None
    deck.put("cards", cards, Origin(file, header.line if header else 1))
    return deck


def _lines(text: str) -> Iterator[tuple[int, str]]:
    number, counted = 1, 0
    for found in _LINE.finditer(text):
        number, counted = number + text.count("\n", counted, found.start()), found.start()
        if found[0].strip(_DELIMITERS + " "):
            yield number, found[0]


def _rows(text: str, delimiter: str, file: Path, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Those that hold anything, each with the line that it starts on, and without empty cells at its end."""
    # The reader takes a space before an opening quote, but not one after a closing quote.
    tidy = re.sub(f'" +(?=[{delimiter}\n]|\\Z)', '"', text)
    reader = csv.reader(io.StringIO(tidy), delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            if line > limits.VALUES or len(cells) > limits.VALUES:
                raise PackError(Origin(file, line).problem("check.many_values", most=limits.VALUES))
            if "".join(cells).strip():
                last = next(n for n in range(len(cells), 0, -1) if cells[n - 1].strip())
                if last > limits.COLUMNS:
                    raise PackError(Origin(file, line).problem("check.many_columns", most=limits.COLUMNS))
                yield line, [cell.strip() for cell in cells[:last]] + [""] * (last < len(cells))
            line = reader.line_num + 1
    except csv.Error:
        raise PackError(Origin(file, line).problem("check.quotes")) from None


def _find_header(text: str, file: Path) -> _Header | None:
    """Of the first rows, split in each way, the one that names the most columns."""
    found: list[tuple[tuple[int, int, int], _Header]] = []
    for delimiter in _DELIMITERS:
        with suppress(PackError):
            for line, cells in islice(
                _rows(text[:200_000], delimiter, file, strict=False), _ROWS_ABOVE_HEADER
            ):
                known = [column for cell in cells if (column := column_called(cell)) and column.field]
                if any(column.field == "text" for column in known):
                    header = _Header(delimiter if cells[1:] else _ONE_COLUMN, line, cells)
                    found.append(((len(known), -line, len(cells)), header))
    return max(found)[1] if found else None


def _cards(text: str, header: _Header, file: Path, report: Report) -> Iterator[tuple[int, Keys]]:
    columns = _columns(header, file, report)
    # A title may have stray quotes of its own.
    below = "\n" * (header.line - 1) + text.split("\n", header.line - 1)[-1]
    for line, cells in islice(_rows(below, header.delimiter, file, strict=True), 1, None):
        origin = Origin(file, line)
        named = dict(enumerate(header.cells))
        if stray := next((cell for n, cell in enumerate(cells) if cell and not named.get(n)), None):
            report.add(origin.problem("check.stray_cell", value=stray))
        elif cells != header.cells and (
            filled := [
                (column, cell) for column, cell in zip(columns, cells, strict=False) if cell and column
            ]
        ):
            yield line, _card(filled, origin, report)


def _columns(header: _Header, file: Path, report: Report) -> list[Column | None]:
    """None for one that is not read."""
    origin, columns = Origin(file, header.line), list[Column | None]()
    for position, cell in enumerate(header.cells):
        column = column_called(cell)
        if cell and column is None:
            report.add(origin.problem("check.column", name=cell, hint=suggest(cell, HEADINGS)))
        elif column and column.field and column in columns:
            if column.field in LISTS and not column.number:
                column = column._replace(number=f"{position:03}")
            else:
                report.add(origin.problem("check.column_twice", name=cell))
        columns.append(column if column and column.field else None)
    return columns


def _card(cells: list[tuple[Column, str]], origin: Origin, report: Report) -> Keys:
    card, effects = Keys(), Items()
    texts: dict[tuple[str, str], Keys] = {}
    for (field, number, language), cell in sorted(cells):
        if field in TEXTS:
            texts.setdefault((field, number), Keys()).put(language or "en", cell, origin)
        elif field in EFFECTS:
            effects.put(effect := Keys(), origin)
            effect.put(field, cell.replace("−", "-").removesuffix(",0"), origin)
        elif field == "do":
            with suppress(PackError):  # It has been reported.
                listed = yaml_text.parse(cell if cell.startswith("[") else f"[{cell}]", origin, report)
                for one in listed if isinstance(listed, list) else ():
                    effects.put(one, origin)
        else:
            card.put(field, cell, origin)
    for (field, _), versions in texts.items():
        if field in LISTS:
            card.put(field, card.get(field, Items()), origin)
            card[field].put(versions, origin)
        else:
            card.put(field, versions, origin)
    if [list(one.values()) for one in card.get("options", ())] == [["players"]]:
        card["options"] = "players"
    if effects:
        card.put("do", effects, origin)
    return card
