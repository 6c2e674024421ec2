"""Which columns of a table are read, and which of its rows are cards."""

import re
from collections.abc import Iterable

from game.packs import limits
from game.packs.errors import PackError, Report, suggest
from game.packs.sheets.columns import INSTRUCTIONS, LISTS, Column, Columns, column_called, slip_for
from game.packs.sheets.table import Row, Table, filled
from game.packs.timers import seconds_of
from game.rules.people import LEVELS

_NUMBERING = re.compile(r"(?:q|#)?\d+(?:[.):]0?)?", re.IGNORECASE)
_TOTAL = re.compile(
    r"(?:(?:grand |sub)?totals?|totale|sum|somma|i alt)(?: (?:questions|cards|domande|spørgsmål))?"
    r"[\s:=]*(?:\d+ ?\w*)?",
    re.IGNORECASE,
)
_FIGURE = re.compile(r"[-+\d\s.,:%]*(?: \w+)?|=.*")
_RULE = re.compile(r":?-{3,}:?")
_ONLY_IN_A_QUIZ = ("explanation", "type")
_FILLED_IN_ADVANCE = ("seconds", "minutes", "level", "type")
"""A template has these on its unused rows too."""


def is_no_card(line: str, is_last: bool) -> bool:
    """For a plain list, in which a card may be any word or number."""
    line = line.strip()
    numbered = line[-1] in ".)" and _NUMBERING.fullmatch(line)
    return bool(line.startswith("```") or numbered or (is_last and _TOTAL.fullmatch(line)))


class Layout:
    def __init__(self, table: Table, quiz: bool, report: Report) -> None:
        self._headings, self._quiz, self._report = table.headings, quiz, report
        self.columns = self._by_headings()
        self.rows = self._cards(table.rows)
        for position in [position for position in self.columns if self._means_something_else(position)]:
            del self.columns[position]
        self.unread = {
            position: heading
            for position, heading in enumerate(table.headings.cells)
            if heading and position not in self.columns
        }
        self._check_unread()

    def having(self, *fields: str) -> Columns:
        return {position: column for position, column in self.columns.items() if column.field in fields}

    def cells(self, position: int) -> list[str]:
        """Those of one column that hold anything."""
        return [row.cells[position] for row in self.rows if row.cells[position]]

    def _by_headings(self) -> Columns:
        origin, headings = self._headings
        named = {
            n: column for n, cell in enumerate(headings) if (column := column_called(cell)) and column.field
        }
        if not self._quiz:
            named = {
                n: column
                for n, column in named.items()
                if column.field not in _ONLY_IN_A_QUIZ and not (column.guessed and column.field == "answer")
            }
        self._tell_answers_from_options(named)
        plain = {column[:3] for column in named.values() if not column.guessed}
        columns: Columns = {}
        for position, column in named.items():
            if column.guessed and column[:3] in plain:
                continue
            if column[:3] not in [one[:3] for one in columns.values()]:
                columns[position] = column
            elif column.field in ("wrong", "options") and not column.number:
                columns[position] = column._replace(number=f"{position:03}")
            elif column.field != "type":
                self._report.add(origin.problem("check.column_twice", name=headings[position]))
        return columns

    def _tell_answers_from_options(self, named: Columns) -> None:
        """“Answers” beside “Correct” holds the options, and “A” beside “Q” the answer."""
        listed = {n: column for n, column in named.items() if column.field in LISTS}
        for position, column in listed.items():
            heading, fields = self._headings.cells[position].lower(), [one.field for one in listed.values()]
            if heading in ("answers", "risposte") and fields.count("answer") > 1 and "options" not in fields:
                named[position] = Column("options")
            elif heading == "a" and fields.count("options") == 1 and "answer" not in fields:
                named[position] = Column("answer", language=column.language)

    def _cards(self, rows: Iterable[Row]) -> list[Row]:
        headings, cards = filled(self._headings), list[Row]()
        texts = list(self.having("text"))
        telling = [n for n, column in self.columns.items() if column.field not in _FILLED_IN_ADVANCE]
        unnamed = [n for n, heading in enumerate(headings) if not heading]
        for row in rows:
            cells = filled(row)
            if cells == headings or self._is_furniture(cells):
                continue
            cells += [""] * (len(headings) - len(cells))
            # The rows may be numbered in a column of their own, before the text.
            strays = [
                cells[n]
                for n in unnamed
                if not (n < min(telling, default=0) and _NUMBERING.fullmatch(cells[n]))
            ]
            if stray := next(filter(None, strays + cells[len(headings) :]), None):
                self._report.add(row.origin.problem("check.stray_cell", value=stray))
                continue
            said = [cells[n] for n in telling if cells[n]]
            only_numbered = len(said) == 1 and _NUMBERING.fullmatch(said[0])
            if said and not any(cells[n] for n in texts):
                self._report.add(row.origin.problem("check.no_text", value=said[0]))
            elif said and not (only_numbered and (self._quiz or said[0][-1] in ".)")):
                if len(cards) == limits.CARDS:
                    raise PackError(row.origin.problem("check.too_many", name="cards", bound=limits.CARDS))
                cards.append(Row(row.origin, cells))
        if cards and not self._quiz and _TOTAL.fullmatch("".join(cards[-1].cells)):
            cards.pop()
        return cards

    def _is_furniture(self, cells: list[str]) -> bool:
        """A code fence, the rule under a Markdown table's headings, a template's instructions, or a total."""
        first, *rest = [cell for cell in cells if cell] or ["```"]
        if _TOTAL.fullmatch(first):
            texts = [cells[n] for n in self.having("text") if n < len(cells)]
            if any(text not in ("", first) and not text.isdecimal() for text in texts):
                return False
            # Alone, the word may be a card of a game of charades.
            alone = not rest and not self._quiz and first.isalpha()
            return not alone and all(_FIGURE.fullmatch(cell) for cell in rest)
        if first.startswith("```") and not rest:
            return "\n" not in first
        return bool(INSTRUCTIONS.match(first) or (rest and all(map(_RULE.fullmatch, (first, *rest)))))

    def _means_something_else(self, position: int) -> bool:
        column = self.columns[position]
        if column.field == "seconds" and column.guessed:
            return not any(seconds_of(cell) is not None for cell in self.cells(position))
        if column.field == "level" and self._quiz:
            # How hard it is. Only in a quiz: elsewhere a daring card would pass for friendly.
            cells = self.cells(position)
            return bool(cells) and not any(cell.lower() in LEVELS for cell in cells)
        if column.field == "picture":
            cells = self.cells(position)
            return bool(cells) and all(cell.startswith(("http://", "https://")) for cell in cells)
        return False

    def _check_unread(self) -> None:
        origin = self._headings.origin
        for position, heading in list(self.unread.items()):
            if column_called(heading) is None:
                holds_levels = any(cell.lower() in LEVELS[1:] for cell in self.cells(position))
                holds_levels &= all(cell.lower() in LEVELS for cell in self.cells(position))
                if meant := "level" if holds_levels else slip_for(heading):
                    self._report.add(
                        origin.problem("check.column", name=heading, hint=suggest(meant, [meant]))
                    )
                    del self.unread[position]
