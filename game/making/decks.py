"""Reads a deck that nobody has said anything about, to find out what it is."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from game.making.columns import Columns, columns_of
from game.packs import limits
from game.packs.deck_files import deck_source
from game.packs.errors import Origin, PackError, Report
from game.packs.reading import SHEETS, is_workbook, read_bytes, text_of
from game.packs.schema.decks import CardSpec, DeckFile
from game.packs.sheets.cards import Cards
from game.packs.sheets.reader import Sheet, read_sheet
from game.problems import Problem

DECK_FILES = (*SHEETS, ".json", ".yaml", ".yml")
_BULLET = re.compile(r"^(?:\d{1,3}[.)]|[-–*•])\s+(?=\S)")
_ABOUT_COLUMNS = ("check.column", "check.column_twice", "check.two_readings", "check.mixed_readings")


@dataclass(frozen=True, eq=False)
class Deck:
    file: Path
    is_quiz: bool
    cards: tuple[CardSpec, ...]
    problems: tuple[Problem, ...]
    """Why rows were left out, or why there are no cards."""
    passed_over: tuple[str, ...] = ()
    """The headings of columns that were not read."""
    columns: Columns | None = None
    """If the file's own headings would not do."""
    content: bytes | None = None
    """That of the file, if a pack can have it as it is."""

    @property
    def needs_columns(self) -> bool:
        return not self.cards or any(problem.words.key in _ABOUT_COLUMNS for problem in self.problems)


def read_deck(file: Path) -> Deck:
    """It blocks. Raises `PackError` if the file cannot be opened."""
    content = read_bytes(file)
    quiz = _read(file, quiz=True)
    if quiz.cards and not _is_only_a_list(file, content, quiz):
        deck = quiz
    else:
        deck = _read(file, quiz=False)
        if any(card.answer for card in deck.cards):  # A quiz, whose answers are not understood.
            return quiz
    if deck.cards:
        return deck
    with suppress(PackError):
        if (columns := columns_of(file)) and len(columns.roles) == 1:
            return read_columns(file, columns)
    return deck


def read_columns(file: Path, columns: Columns) -> Deck:
    return _read(file, columns.has_answers, columns)


def _is_only_a_list(file: Path, content: bytes, quiz: Deck) -> bool:
    """“Anna, sing a song” on every line reads like Quizlet's terms and definitions.

    So does a list that Word has saved, with a tab after each number or bullet.
    """
    if is_workbook(content) or file.suffix.lower() != ".txt" or any(card.wrong for card in quiz.cards):
        return False
    lines = [line.strip() for line in text_of(content, file).split("\n") if line.strip()]
    bare = [_BULLET.sub("", line) for line in lines]
    if any("\t" in line for line in bare):
        return False
    return any("\t" in line for line in lines) or all(", " in line for line in lines)


def _read(file: Path, quiz: bool, columns: Columns | None = None) -> Deck:
    report = Report()
    try:
        if columns:
            table = columns.table()
            sheet: Sheet | None = Sheet(Cards(table, quiz, report).read(False), table.headings.origin)
        else:
            sheet = read_sheet(file, quiz, False, report)
        source, cards = deck_source(file, sheet, report), list[CardSpec]()
        written = source.validate(DeckFile).cards
        for number, card in enumerate(written):
            if quiz and (flaw := _flaw_of(card, source.origin("cards", number))):
                report.add(flaw)
            else:
                cards += _one_by_one(card)
    except PackError as error:
        return Deck(file, quiz, (), error.problems or report.problems, columns=columns)
    cards = _without_bullets(cards)
    empty = (Origin(file).problem("making.no_cards"),) * (not cards)
    unread = (str(dict(remark.words.args)["name"]) for remark in (sheet.remarks if sheet else ()))
    deck = Deck(file, quiz, tuple(cards), report.problems or empty, tuple(unread), columns)
    return deck if columns or deck.problems or cards != written else replace(deck, content=read_bytes(file))


def _one_by_one(card: CardSpec) -> list[CardSpec]:
    """Only Venner could use a card with several questions."""
    asked = ({"questions": [], "text": one.text, "options": one.options} for one in card.questions)
    return [card.model_copy(update=one) for one in asked] or [card]


def _without_bullets(cards: list[CardSpec]) -> list[CardSpec]:
    """The cards are shuffled, so a list's numbers would only confuse. A lone “1. maj” is no such number."""

    def bare(card: CardSpec) -> CardSpec:
        text = card.text and {code: _BULLET.sub("", words) for code, words in card.text.items()}
        return card.model_copy(update={"text": text})

    bared = list(map(bare, cards))
    changed = sum(one.text != card.text for one, card in zip(bared, cards, strict=True))
    return bared if changed > max(1, len(cards) / 2) else cards


def _flaw_of(question: CardSpec, origin: Origin) -> Problem | None:
    """What a pack would be refused for, such as a poll among the questions."""
    if not question.answer or (question.options and question.wrong):
        return origin.problem("making.no_answer")
    if len(question.answer) + len(question.wrong) > limits.CHOICES:
        return origin.problem("check.too_many", name="options", bound=limits.CHOICES)
    twice = (words for one in question.answer for words in one.values() if one in question.wrong)
    return next((origin.problem("check.answer_twice", value=words) for words in twice), None)
