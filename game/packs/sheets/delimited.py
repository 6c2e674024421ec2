"""Tables saved as text, with commas, semicolons, tabs or bars between their cells."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.packs import limits
from game.packs.errors import Origin, PackError
from game.packs.sheets.columns import column_called
from game.packs.sheets.table import ROWS_ABOVE_HEADINGS, Row, Table, possible_headings

DELIMITERS = "\t;,|"
_ONE_COLUMN = "\x1f"
_LINE = re.compile(r"[^\n]+")


class _Found(NamedTuple):
    score: tuple[int, ...]
    delimiter: str
    headings: Row
    above: list[Row]
    below: list[Row]


def lines(text: str, file: Path) -> Iterator[tuple[Origin, str]]:
    """Those that hold anything."""
    number, counted = 1, 0
    for found in _LINE.finditer(text):
        number, counted = number + text.count("\n", counted, found.start()), found.start()
        if number > limits.VALUES:
            raise PackError(Origin(file, number).problem("check.many_values", most=limits.VALUES))
        if found[0].strip("\t;, "):
            yield Origin(file, number), found[0]


def rows(text: str, delimiter: str, file: Path, strict: bool = True) -> Iterator[Row]:
    """Those that hold anything, with at most one empty cell at their end."""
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
                kept = [cell.strip() for cell in cells[:last]] + [""] * (last < len(cells))
                yield Row(Origin(file, line), kept)
            line = reader.line_num + 1
    except csv.Error:
        raise PackError(Origin(file, line).problem("check.quotes")) from None


def first_rows(text: str, delimiter: str, file: Path) -> list[Row]:
    """Enough to find the headings in, and as many as can be read."""
    found: list[Row] = []
    with suppress(PackError):
        found.extend(islice(rows(text[:200_000], delimiter, file, strict=False), 2 * ROWS_ABOVE_HEADINGS))
    return found


def table_in(text: str, file: Path, quiz: bool, may_be_list: bool) -> Table | None:
    """Under whichever of the first rows, split in whichever way, names the most columns."""
    found = []
    for delimiter in DELIMITERS:
        first = first_rows(text, delimiter, file)
        for score, row in possible_headings(first, quiz):
            at = first.index(row)
            found.append(
                _Found(score, delimiter if row.cells[1:] else _ONE_COLUMN, row, first[:at], first[at + 1 :])
            )
    if may_be_list:
        found = [one for one in found if _is_no_list(one, text)]
    if not found:
        return None
    best = max(found, key=lambda one: one.score)
    # A title may have stray quotes of its own.
    skipped = (best.headings.origin.line or 1) - 1
    below = "\n" * skipped + text.split("\n", skipped)[-1]
    return Table(best.headings, islice(rows(below, best.delimiter, file), 1, None))


def _is_no_list(found: _Found, text: str) -> bool:
    """Excel's “Unicode text” is a table. But a card in a plain list may well read “Question, then answer”."""
    cells = found.headings.cells
    if found.delimiter == _ONE_COLUMN:
        return not found.above and cells[0].lower() == "text"
    # A list of words to learn may have “card” or “question” among them.
    if sum(all(row.cells[:2]) and len(row.cells) == len(cells) for row in found.above) > 1:
        return False
    named = [column for cell in cells if (column := column_called(cell))]
    split = sum(len(row.cells) > 1 for row in found.below)
    is_prose = found.delimiter != "\t" and f"{cells[0]}{found.delimiter} " in text
    if named[1:]:
        return not is_prose or 2 * split > len(found.below)
    if named[0].guessed or is_prose:
        return False
    return not all(cells) or (not found.above and 0 < split == len(found.below))
