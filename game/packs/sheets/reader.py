"""Tells what kind of deck a file holds, and reads it."""

from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.packs import limits
from game.packs.errors import Origin, PackError, Report
from game.packs.reading import SHEETS, is_workbook, read_bytes, text_of
from game.packs.sheets import delimited
from game.packs.sheets.aiken import aiken_table
from game.packs.sheets.cards import Cards
from game.packs.sheets.flashcards import anki_table, quizlet_table
from game.packs.sheets.layout import Layout, is_no_card
from game.packs.sheets.records import json_table
from game.packs.sheets.table import (
    Row,
    Table,
    are_questions_and_answers,
    as_pairs,
    names_answers,
    possible_headings,
)
from game.packs.tree import Items
from game.packs.workbooks.opening import sheets_of
from game.problems import Problem

_LISTS = (".txt", ".text")
# A save keeps its copy of a .json file as .data.
_JSON = (".json", ".data")


class Sheet(NamedTuple):
    cards: Items
    origin: Origin
    remarks: tuple[Problem, ...] = ()


def read_sheet(file: Path, quiz: bool, text_first: bool, report: Report) -> Sheet | None:
    """Nothing, for a deck in YAML. Raises `PackError` if its shape is unclear."""
    raw, suffix = read_bytes(file), file.suffix.lower()
    if is_workbook(raw):
        table: Table | None = _first_with_cards(raw, file, quiz)
    elif suffix in _JSON:
        table = json_table(text_of(raw, file), file)
    elif suffix in SHEETS:
        text = text_of(raw, file)
        if (table := _table_in(text, file, quiz)) is None:
            return Sheet(_listed(text, file), Origin(file, 1))
    else:
        return None
    if table is None:
        return None
    cards, origin = Cards(table, quiz, report), table.headings.origin
    remarks = tuple(origin.problem("check.passed_over", name=heading) for heading in cards.passed_over)
    return Sheet(cards.read(text_first), origin, remarks)


def _table_in(text: str, file: Path, quiz: bool) -> Table | None:
    """Nothing, for a plain list."""
    may_be_list = file.suffix.lower() in _LISTS
    if quiz and text.lstrip().startswith(("{", "[")) and '"question"' in text.lower():
        return json_table(text, file)
    if table := anki_table(text, file) or (quiz and may_be_list and aiken_table(text, file)):
        return table
    table = delimited.table_in(text, file, quiz, may_be_list)
    if quiz and not (table and names_answers(table.headings)):
        table = aiken_table(text, file) or table or _pairs_in(text, file)
    if table is None and (quiz or not may_be_list) and text.strip(delimited.DELIMITERS + " \n"):
        raise PackError(Origin(file, 1).problem("check.no_answer_column" if quiz else "check.no_header"))
    return table


def _pairs_in(text: str, file: Path) -> Table | None:
    if file.suffix.lower() in _LISTS or "\t" in text:
        return quizlet_table(text, file)
    for delimiter in delimited.DELIMITERS:
        if are_questions_and_answers(delimited.first_rows(text, delimiter, file)):
            return as_pairs(delimited.rows(text, delimiter, file), Origin(file, 1))
    return None


def _listed(text: str, file: Path) -> Items:
    cards, last = Items(), text.rstrip("\t;, \n").count("\n") + 1
    for origin, line in delimited.lines(text, file):
        if line.strip() and not is_no_card(line, origin.line == last):
            if len(cards) == limits.CARDS:
                raise PackError(origin.problem("check.too_many", name="cards", bound=limits.CARDS))
            cards.put(line, origin)
    return cards


def _first_with_cards(raw: bytes, file: Path, quiz: bool) -> Table:
    """Failing that, the first with headings, so that what it lacks can be named."""
    first = None
    with closing(sheets_of(raw, file)) as sheets:
        for sheet in sheets:
            rows = [Row(Origin(file, number), cells) for number, cells in sheet]
            if table := _table_of(rows, quiz):
                if (not quiz or names_answers(table.headings)) and _holds_cards(table, quiz):
                    return table
                first = first or table
    if first is None:
        raise PackError(Origin(file, 1).problem("check.no_answer_column" if quiz else "check.no_header"))
    return first


def _table_of(rows: list[Row], quiz: bool) -> Table | None:
    if found := list(possible_headings(rows, quiz)):
        _, headings = max(found, key=lambda one: one[0])
        return Table(headings, rows[rows.index(headings) + 1 :])
    return as_pairs(rows, rows[0].origin) if quiz and are_questions_and_answers(rows) else None


def _holds_cards(table: Table, quiz: bool) -> bool:
    """A row that would be reported counts: it is a card with a mistake in it."""
    trial = Report()
    try:
        return bool(Layout(table._replace(rows=islice(table.rows, 300)), quiz, trial).rows or len(trial))
    except PackError:
        return True
