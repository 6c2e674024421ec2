"""A deck's file as bare rows and columns, so that somebody can say what each column holds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from game.packs import limits
from game.packs.errors import Origin, PackError
from game.packs.reading import SHEETS, is_workbook, read_bytes, text_of
from game.packs.sheets import delimited
from game.packs.sheets.columns import LETTERS, column_called, slip_for, ways_of_template
from game.packs.sheets.records import json_table
from game.packs.sheets.table import ROWS_ABOVE_HEADINGS, Row, Table, filled, possible_headings
from game.packs.workbooks.opening import sheets_of

UNUSED, AS_HEADED = "unused", "as_headed"
_HEADINGS = {
    "text": "Text",
    "answer": "Correct answer",
    "answer_number": "Answer from 1",
    "answer_text": "Answer text",
    "wrong": "Wrong",
    "options": "Option",
    "explanation": "Explanation",
    "seconds": "Seconds",
    "level": "Level",
    UNUSED: "#",
}
ROLES = tuple(_HEADINGS)
"""What a column can be said to hold. One that is `AS_HEADED` holds what its own heading says."""
_NUMBERED = ("answer", "wrong", "options")
_ANSWERS = ("answer", "answer_number", "answer_text")
_LONGEST_HEADING = 30


@dataclass(frozen=True)
class Columns:
    rows: tuple[Row, ...]
    """All equally long, and with no empty column. The first may be the headings."""
    roles: tuple[str, ...]
    headed: bool

    @property
    def cards(self) -> tuple[Row, ...]:
        return self.rows[self.headed :]

    @property
    def has_text(self) -> bool:
        return self._has("text")

    @property
    def has_answers(self) -> bool:
        return self._has("answer")

    def _has(self, field: str) -> bool:
        return any(
            (column := column_called(heading)) and column.field == field for heading in self._headings()
        )

    def assigned(self, position: int, role: str) -> "Columns":
        """A role that only one column can have is taken from the column that had it."""

        def clashes(other: str) -> bool:
            if role in _ANSWERS:
                return other in _ANSWERS and not role == other == "answer"
            return other == role and role not in (*_NUMBERED, AS_HEADED)

        roles = [UNUSED if clashes(other) else other for other in self.roles]
        roles[position] = role
        return replace(self, roles=tuple(roles))

    def table(self) -> Table:
        """Under headings that a pack understands."""
        rows = [Row(row.origin, [*row.cells]) for row in self.cards]
        return Table(Row(self.rows[0].origin, list(self._headings())), rows)

    def _headings(self) -> Iterator[str]:
        so_far = Counter[str]()
        for role, own in zip(self.roles, self.rows[0].cells, strict=True):
            so_far[role] += 1
            number = f" {so_far[role]}" * (role in _NUMBERED and self.roles.count(role) > 1)
            yield own if role == AS_HEADED else _HEADINGS[role] + number


def columns_of(file: Path) -> Columns | None:
    """With a first guess at each. Nothing, if the file is no table. Raises `PackError`."""
    rows = _rows_of(file)
    if not rows:
        return None
    if known := list(possible_headings(rows, quiz=True)):
        first = rows.index(max(known, key=lambda one: one[0])[1])
    else:  # Below any title.
        usual = min(2, Counter(len(filled(row)) for row in rows).most_common(1)[0][0])
        below = (n for n, row in enumerate(rows[:ROWS_ABOVE_HEADINGS]) if sum(map(bool, row.cells)) >= usual)
        first = next(below, 0)
    used = sorted({n for row in rows[first:] for n, cell in enumerate(row.cells) if cell})
    rows = [Row(origin, [cells[n] if n < len(cells) else "" for n in used]) for origin, cells in rows[first:]]
    headed = bool(known) or (len(used) > 1 and len(rows) > 1 and all(map(_is_a_name, rows[0].cells)))
    return Columns(tuple(rows), _guessed(rows, headed), headed)


def _is_a_name(cell: str) -> bool:
    return len(cell) < _LONGEST_HEADING and not (cell.isdecimal() or cell.endswith(("?", ".", "!")))


def _is_a_number(cell: str) -> bool:
    return any(map(str.isdecimal, cell)) and not any(map(str.isalpha, cell))


def _rows_of(file: Path) -> list[Row]:
    raw, suffix = read_bytes(file), file.suffix.lower()
    if is_workbook(raw):
        with closing(sheets_of(raw, file)) as sheets:
            rows = ([Row(Origin(file, number), cells) for number, cells in sheet] for sheet in sheets)
            return max(rows, key=lambda one: (any(possible_headings(one, quiz=True)), len(one)), default=[])
    if suffix == ".json":
        table = json_table(text_of(raw, file), file)
        return [table.headings, *table.rows] if table else []
    if suffix not in SHEETS:
        return []
    text = text_of(raw, file)
    for delimiter in delimited.DELIMITERS:
        if _parts_cells(delimiter, text, file):
            with suppress(PackError):
                return list(islice(delimited.rows(text, delimiter, file, strict=False), limits.CARDS + 2))
    lines = islice(delimited.lines(text, file), limits.CARDS + 2)
    return [Row(origin, [_unquoted(line.strip())]) for origin, line in lines]


def _parts_cells(delimiter: str, text: str, file: Path) -> bool:
    """And does not merely occur in sentences."""
    rows = delimited.first_rows(text, delimiter, file)
    if any(score[0] for score, _ in possible_headings(rows, quiz=True)):  # It names a question and an answer.
        return True
    widths = [len(row.cells) for row in rows]
    in_sentences = delimiter != "\t" and text.count(f"{delimiter} ") == text.count(delimiter)
    if in_sentences:
        return len(set(widths)) == 1 and widths[0] > 1
    return 2 * sum(width > 1 for width in widths) > len(widths)


def _unquoted(line: str) -> str:
    """A spreadsheet with one column still quotes a cell that has a comma."""
    is_quoted = len(line) > 1 and line[0] == line[-1] == '"' and '"' not in line[1:-1].replace('""', "")
    return line[1:-1].replace('""', '"') if is_quoted else line


def _guessed(rows: Sequence[Row], headed: bool) -> tuple[str, ...]:
    headings = rows[0].cells
    roles = [_role_called(heading) if headed else None for heading in headings]
    if ways_of_template(headings):
        roles = ["answer_number" if role == "answer" else role for role in roles]
    columns = [[row.cells[n] for row in rows[headed:] if row.cells[n]] for n in range(len(headings))]
    unknown = [n for n, role in enumerate(roles) if role is None and columns[n]]
    has_text = headed and any((one := column_called(cell)) and one.field == "text" for cell in headings)
    if unknown and not has_text and "text" not in roles:
        wordy = (n for n in unknown if not all(map(_is_a_number, columns[n])))
        asking = (n for n in unknown if columns[n][0].endswith("?"))
        text = next(asking, next(wordy, unknown[0]))
        roles[text], unknown = "text", [n for n in unknown if n > text]
    if unknown and not {*_ANSWERS} & {*roles}:
        marks = {*LETTERS, *"123456"}
        picks_one = len(unknown) > 2 and all(cell.lower() in marks for cell in columns[unknown[-1]])
        roles[unknown.pop(-1 if picks_one else 0)] = "answer"
    answers = [cell.lower() for n, role in enumerate(roles) if role in _ANSWERS for cell in columns[n]]
    are_options = all(len(cell) == 1 for cell in answers) and len(unknown) > 1
    if not (are_options or any(map(_is_a_number, answers))):  # A page or a chapter is no wrong answer.
        unknown = [n for n in unknown if not all(map(_is_a_number, columns[n]))]
    if not {"wrong", "options"} & {*roles}:
        for n in unknown[: limits.CHOICES - (not are_options)]:
            roles[n] = "options" if are_options else "wrong"
    return tuple(role or UNUSED for role in roles)


def _role_called(heading: str) -> str | None:
    column = column_called(heading) or column_called(slip_for(heading) or "")
    if column is None:
        return None
    if not column.field:
        return UNUSED
    is_plain = column.field in ROLES and not (column.language or column.ways)
    return column.field if is_plain else AS_HEADED
