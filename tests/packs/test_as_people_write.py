"""Spreadsheets as people save them, and YAML as people type it."""

import codecs
import csv
import io

import pytest

from game.packs.loader import load_pack
from tests.support.packs import Playing, board, cards_of, keys_of, problems_of, write_game

QUIZ = [
    ["Più, o meno?", "No", "yes"],
    ['Say "hej"; smile', "12:30", "07"],
    ["Rødgrød € two\nlines", "+2", "=1+1"],
]
READ = [[" ".join(cell.split()) for cell in row] for row in QUIZ]
ENCODINGS = {
    "utf-8": b"",
    "utf-8-sig": b"",
    "utf-16": b"",
    "utf-16-be": codecs.BOM_UTF16_BE,
    "utf-16-le": b"",
    "cp1252": b"",
}


def sheet(rows, delimiter=",", ending="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().replace("\r\n", "\n").replace("\n", ending)


@pytest.fixture
def read(tmp_path):
    def cards(content, name="cards.csv", use="quiz", language="en"):
        game = f"decks: {{cards: {name}}}\nat: {{3: {{do: [{use}: cards]}}}}"
        return cards_of(write_game(tmp_path, game, {name: content}), language=language)

    return cards


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("delimiter", ",;\t")
def test_any_delimiter_encoding_and_line_ending(read, delimiter, encoding):
    for ending in ("\n", "\r\n", "\r"):
        text = sheet([["text", "answer", "wrong"], *QUIZ], delimiter, ending)
        assert read(ENCODINGS[encoding] + text.encode(encoding)) == READ


@pytest.mark.parametrize("name", ["cards.CSV", "cards.tsv", "cards.txt"])
def test_a_title_empty_rows_stray_spaces_and_headers_in_any_case_or_order(read, name):
    rows = [
        ["Our quiz, for 4B", "", "", ""],
        [],
        [" WRONG ", "Notes", "Question", "answer "],
        ["", "", "", ""],
    ]
    rows += [[f" {wrong}", "easy", f"{text}  ", answer, ""] for text, answer, wrong in QUIZ]
    assert read(sheet([*rows, [], []], "\t" if name == "cards.tsv" else ";"), name) == READ


def test_excels_line_that_names_the_separator(read):
    assert read("sep=;\n" + sheet([["Domanda", "Risposta", "Sbagliata"], *QUIZ], ";")) == READ


def test_options_with_the_answer_as_a_letter(read):
    assert read("question,A,B,C,answer\nCapital?,Oslo,Rome,Bern,b") == [["Capital?", "Rome", "Oslo", "Bern"]]


def test_a_column_for_each_language(read):
    assert read("English,Dansk\nSing,Syng\nHop,", use="draw", language="da") == ["Syng", "Hop"]


def test_a_single_column_may_hold_commas(read):
    assert read("Text\nHop, skip; and jump\nSing", use="draw") == ["Hop, skip; and jump", "Sing"]


def test_plain_text_has_a_card_on_each_line(read):
    text = 'Question\r\n\r\n  Hop, "skip": jump \r\n# one\r\nnull'
    assert read(text.encode("utf-16"), "cards.txt", "draw") == [
        "Question",
        'Hop, "skip": jump',
        "# one",
        "null",
    ]


def test_a_spreadsheet_can_give_effects(tmp_path):
    files = {"cards.csv": 'text;move;do\nRun;+3;"throw_again"'}
    race = Playing(load_pack(write_game(tmp_path, "decks: {d: cards.csv}\nat: {3: {do: [draw: d]}}", files)))
    race.throw(3)
    assert (race.squares[0], race.standing.turn) == (6, 0)


def test_yaml_cards_stay_as_written(read):
    words = ["No", "yes", "12:30", "07", "+2", "1e3", "null", "~", "2026-12-25", "0x10", "1_000", "on"]
    assert read("".join(f"- {{text: '{word}?', answer: {word} }}\n" for word in words), "cards.yaml") == [
        [f"{word}?", word] for word in words
    ]


def test_kinds_stay_as_written_and_match_in_any_case(tmp_path):
    game = "squares: {+2: {do: [move: 2]}, -4: {}, 07: {}, 7: {}, No: {}, Big Leap: {}}"
    kinds = dict(enumerate(["+2", "-4", "07", "7", "NO", "big leap"], 1))
    (one,) = load_pack(write_game(tmp_path, game, {"board.tmx": board(kinds=kinds)})).boards.values()
    assert one.race.track.kinds[1:7] == ("+2", "-4", "07", "7", "no", "big leap")


def test_kinds_that_differ_only_in_case_are_one_kind_twice(tmp_path):
    assert keys_of(problems_of(write_game(tmp_path, "squares:\n  Inn: {}\n  inn: {}"))) == ["twice"]


def test_paths_saved_on_windows(tmp_path):
    folder = write_game(tmp_path, "decks: {cards: .\\Decks\\Cards.TXT}", {"decks/cards.txt": "Sing"})
    assert cards_of(folder) == ["Sing"]


def test_one_language_is_enough(tmp_path):
    pack = load_pack(write_game(tmp_path, "title: {it: La gara}"))
    assert {pack.catalog(code).say(pack.title) for code in ("en", "it", "da")} == {"La gara"}
