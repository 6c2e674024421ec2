"""Rows under headings: the shape that every kind of deck file is brought into."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.packs.errors import Origin
from game.packs.sheets.columns import column_called

ROWS_ABOVE_HEADINGS = 30


class Row(NamedTuple):
    origin: Origin
    cells: list[str]


class Table(NamedTuple):
    headings: Row
    rows: Iterable[Row]


def possible_headings(rows: Sequence[Row], quiz: bool) -> Iterator[tuple[tuple[int, ...], Row]]:
    """The rows that name a column of text, each with a score. The highest names the most, and comes first."""
    for row in rows[:ROWS_ABOVE_HEADINGS]:
        known = [column for cell in row.cells if cell and (column := column_called(cell)) and column.field]
        if any(column.field == "text" for column in known):
            answered = quiz and names_answers(row)
            plain = sum(not column.guessed for column in known)
            yield (answered, plain, len(known), -(row.origin.line or 0), len(row.cells)), row


def names_answers(headings: Row) -> bool:
    columns = [column for cell in headings.cells if (column := column_called(cell))]
    return any(column.field in ("answer", "options") for column in columns)


def as_pairs(rows: Iterable[Row], file_origin: Origin) -> Table:
    """For rows that have no headings: a question, and its answer."""
    return Table(Row(file_origin, ["question", "answer"]), rows)


def are_questions_and_answers(rows: Sequence[Row]) -> bool:
    """Two columns, whose first row cannot be headings that we do not know, such as “Country, Capital”."""
    pairs = all(len(filled(row)) == 2 for row in rows)
    return bool(rows) and pairs and any(mark.isdecimal() or mark == "?" for mark in rows[0].cells[0])


def filled(row: Row) -> list[str]:
    """Without the empty cells at its end."""
    cells = row.cells
    return cells[: next((n for n in range(len(cells), 0, -1) if cells[n - 1]), 0)]
