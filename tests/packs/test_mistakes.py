"""Each kind of mistake is named, with its file and its line or object."""

import re

import pytest
import yaml

from game import data
from game.cli import main
from tests.support.packs import board, keys_of, problems_of, write_game
from tests.tiled.making import item, objects, png_header
from tools.workbooks import record, xls_of

DRAW = "at: {3: {do: [draw: d]}}\n"
QUIZ = "at: {3: {do: [quiz: d]}}\n"
COUPLES = "players: {couples: yes}\n"
ENDING = "{everybody: wins, title: Hooray, text: Done}"
PARTNERS = "format: 1\nextends: partners\n"
WALL = "at:\n" + "".join(f"  {n}: {{do: [jump: 0]}}\n" for n in range(5, 11))


def deck(*cards):
    return f"decks: {{d: {{cards: [{', '.join(cards)}]}}}}\n"


# What follows HEAD in game.yaml, and the line that is wrong.
IN_THE_GAME = {
    "no_file": ("cover: box.png", 3),
    "outside": ("decks: {d: ../cards.txt}", 3),
    "tab": ("players:\n\tmin: 2", 4),
    "yaml": ("title: a: b", 3),
    "documents": ("---\ntitle: Two", 4),
    "alias": ("title: *bold", 3),
    "brace": ("tagline:\n  {player}: sing", 4),
    "number_sign": ("title: We are #1", 3),
    "twice": ("dice: 1\n\ndice: 2", 5),
    "unknown_key": ("dise: 2", 3),
    "missing": ("meter:\n  top: 3", 3),
    "choice": ("finish: exact", 3),
    "shape": ("dice: two", 3),
    "too_low": ("dice: 0", 3),
    "too_high": ("dice: 9", 3),
    "too_few": ("special_throws: [{throw: [], title: A}]", 3),
    "too_many": ("at: {3: {do: [" + "skip, " * 13 + "]}}", 3),
    "long_text": ("tagline: " + "a" * 1001, 3),
    "empty_text": ("title: {en: ' '}", 3),
    "language": ("title: {fra: Jeu}", 3),
    "broken_off": ("title: {en: Hello, you}", 3),
    "color": ("road: bleu", 3),
    "effect": ("at: {3: {do: [trow_again]}}", 3),
    "effect_value": ("at: {3: {do: [move]}}", 3),
    "one_effect": ("at: {3: {do: [{move: 1, skip: 1}]}}", 3),
    "zero": ("at: {3: {do: [move: 0]}}", 3),
    "perform": ("at: {3: {do: [perform]}}", 3),
    "needs_couples": ("meeting: swap", 3),
    "needs_few": ("at: {3: {do: [agree: d]}}\nplayers: {max: 9}\n" + deck("Why"), 3),
    "needs_meter": ("at: {3: {do: [meter: 1]}}", 3),
    "no_counter": ("counters: {tickets: 🎟️}\nat: {3: {do: [gain: {tikets: 2}]}}", 4),
    "amount": ("counters: {tickets: 🎟️}\nat: {3: {do: [gain: 3 tickets]}}", 4),
    "same_icon": ("counters:\n  red:\n  blue:", 5),
    "needs_prize": ("at: {3: {do: [move_prize]}}", 3),
    "no_condition": ("at: {3: {do: [if: {then: [skip]}]}}", 3),
    "two_limits": ("round_limit: 5\nminutes: 20", 4),
    "not_in_a_team": (
        f"round_limit: 5\nendings: {{finish: {ENDING}, meter: {ENDING}}}\nmeter: {{title: A, top: 3}}",
        3,
    ),
    "no_last_round": ("before_last_round: [skip]", 3),
    "no_teams": ("players: {teams: yes}\nstarter: chosen", 3),
    "endings": (f"endings: {{finish: {ENDING}}}\nplayers: {{max: 4}}", 3),
    "no_top": ("meter: {title: Stars, top: {2: 5}}\nplayers: {max: 3}", 3),
    "min_max": ("players: {min: 5, max: 3}", 3),
    "throw": ("special_throws: [{throw: doubles, title: Twins}]", 3),
    "option_taken": ("options: {board: {title: Board}}", 3),
    "no_base": ("extends: copie", 3),
    "extends_loop": ("extends: game.yaml", 3),
    "map_or_boards": ("boards: {a: board.tmx}", 3),
    "no_deck": (DRAW, 3),
    "file_or_cards": ("decks: {d: {title: Dares}}", 3),
    "empty_deck": (deck(), 3),
    "no_friendly": (deck("{text: Dare, level: romantic}"), 3),
    "two_letters": (deck("Love") + COUPLES + "at: {3: {do: [declare: d]}}", 3),
    "two_uses": (deck("Sing") + "at:\n  3: {do: [draw: d]}\n  4: {do: [quiz: d]}", 6),
    "text_or_questions": (deck("Sing", "{icon: 🎲}"), 3),
    "out_of_place": (deck("{text: Why, answer: Because}") + DRAW, 3),
    "no_answer": (deck("Why") + QUIZ, 3),
    "no_choices": (
        deck("{text: Why, answer: Because}") + "after_each_round: [quiz: {deck: d, who: everybody}]",
        3,
    ),
    "not_an_option": (deck("{text: Why, answer: Rome, options: [Oslo, Bern]}") + QUIZ, 3),
    "answer_twice": (deck("{text: Why, answer: Rome, wrong: [Rome]}") + QUIZ, 3),
    "seconds": (deck("{text: {en: Hop for 10 seconds, it: Salta per 20 secondi}}") + DRAW, 3),
    "placeholder": (deck("'Sing, {plaier}'") + DRAW, 3),
    "no_placeholders": ("title: 'For {player}'", 3),
    "like_loop": ("squares: {a: b, b: a}", 3),
    "at_number": ("at: {three: plain}", 3),
    "no_square": ("at: {3: {do: [jump: 21]}}", 3),
    "endless_deck": (deck("{text: Again, do: [draw: d]}") + DRAW, 3),
    "no_fit": (deck("Sing " * 190) + DRAW, 3),
    "icon": ("squares: {a: {icon: star}}", 3),
}
# All of game.yaml.
IN_A_WHOLE_FILE = {
    "newer": ("title: Later\nformat: 2", 2),
    "no_format": ("map: board.tmx\ntitle: Old", 1),
    "no_keys": ("Just some words", 1),
}
# A deck's file.
IN_A_SHEET = {
    "workbook": (b"PK\x03\x04" + bytes(40), None),
    "encoding": (b"\xef\xbb\xbftext\ncaff\xc3\xa8\n\x01\x02\xff", 3),
    "no_header": ("Sing,20\nDance,30", 1),
    "column": ("Dares\ntext,secnds\nSing,20", 2),
    "column_twice": ("text,question\nSing,Why", 1),
    "stray_cell": ("text,level\nSing,friendly\nHop, skip, and jump", 3),
    "no_text": ("text,move\nSing,1\n,2", 3),
    "quotes": ('text\nSing\n"Dance\nHop', 3),
}
# A quiz deck's file, its content, and the line that is wrong.
IN_A_QUIZ = {
    "no_answer_column": ("d.csv", "Country,Capital\nItaly,Rome", 1),
    "unread_options": ("d.csv", "Question,Left,Middle,Answer\nA tree?,Cup,Oak,B", 1),
    "two_readings": ("d.csv", "Question,A,B,Answer\nOne?,1,2,1\nTwo?,2,1,2", 3),
    "mixed_readings": ("d.csv", "Question,A,B,Answer\nTree?,Cup,Oak,Oak\nPet?,Cat,Pen,A\nVowel?,B,A,A", 4),
    "aiken": ("d.txt", "A tree?\nA. Cup\nB. Oak\nA pet?\nA. Cat\nB. Pen\nANSWER: A", 4),
    "json": ("d.json", '[\n{"question": "Why?" "answer": "So"}]', 2),
    "no_records": ("d.json", '{"response_code": 1, "results": []}', None),
    "password": ("d.xls", xls_of(b"", shared=record(0x2F, bytes([1, 0, 1, 0, 1, 0]))), None),
}
# The map, what follows HEAD, and the object that is wrong.
IN_THE_MAP = {
    "kind": (board(kinds={4: "lader"}), "squares: {ladder: {}}", 104),
    "no_path": (board().replace("path", "road"), "", None),
    "short_path": (board(range(2)), "", None),
    "many_places": (board(more=objects(*(item(id=n, name=n) for n in range(1, 5)), name="places")), "", 4),
    "unnumbered": (board([0, 1, 2, "end"]), "", 103),
    "repeat": (board([0, 1, 2, 2, 3]), "", 103),
    "gap": (board([0, 1, 4, 5]), "", 102),
    "no_start": (board([1, 2, 3, 4]), "", 100),
    "unreachable": (board(), WALL, 110),
    "no_ending": (board(onward={20: [0]}), "", None),
    "bad_next": (board(onward={4: [5, "nine"]}), "", 104),
    "many_ways": (board(onward={4: ["5, 6, 7, 8, 9"]}), "", 104),
    "no_next": (board(kinds={10: "finish"}, onward={4: [5, 11]}), "", 120),
    "no_way_there": (board(onward={4: [9]}), "", 105),
    "dead_end": (board(), "dice: 2\nfinish: stay", 119),
    "loop": (board(), "chain: yes\nat: {3: {do: [move: 2]}, 5: {do: [move: -2]}}", 103),
}
# The deck of a game that extends Partners: what to replace in the shipped one.
IN_PARTNERS = {
    "card_uses": ("steps: [2]", "steps: [0]"),
    "only_use": ("swaps: true", "swaps: true, enters: true"),
    "card_name": ("swap: ", "my swap: "),
    "few_cards": (r"count: \d+", "count: 1"),
    "endless_deal": (r"count: 4(?=.*enters)\b", "count: 0"),
}
# With the limits, the command line, the saves and the kiosk.
TESTED_ELSEWHERE = {
    *(
        "enough",
        "big_file",
        "big_pack",
        "not_inherited",
        "add_or_replace",
        "nothing_added",
        "file_as_card",
        "big_deck",
        "many_pictures",
        "many_values",
        "deep",
        "many_columns",
        "many_squares",
        "big_workbook",
        "passed_over",
        "no_reader",
    ),
    *("no_game", "unreadable", "changed", "pin", "kiosk_option", "too_bold", "needs_free_text", "layer"),
}


def found(folder):
    return [
        (key, one.file.name, one.line or one.object) for one in problems_of(folder) for key in keys_of([one])
    ]


def test_the_pack_that_these_spoil_is_sound(tmp_path):
    assert found(write_game(tmp_path, deck("Sing") + DRAW)) == []


@pytest.mark.parametrize("key", IN_THE_GAME)
def test_in_the_game(key, tmp_path):
    game, line = IN_THE_GAME[key]
    assert found(write_game(tmp_path, game)) == [(key, "game.yaml", line)]


@pytest.mark.parametrize("key", IN_A_WHOLE_FILE)
def test_in_a_whole_file(key, tmp_path):
    game, line = IN_A_WHOLE_FILE[key]
    assert found(write_game(tmp_path, game, head="")) == [(key, "game.yaml", line)]


@pytest.mark.parametrize("key", IN_A_SHEET)
def test_in_a_sheet(key, tmp_path):
    content, line = IN_A_SHEET[key]
    assert found(write_game(tmp_path, DRAW + "decks: {d: d.csv}", {"d.csv": content})) == [
        (key, "d.csv", line)
    ]


@pytest.mark.parametrize("key", IN_A_QUIZ)
def test_in_a_quiz(key, tmp_path):
    name, content, line = IN_A_QUIZ[key]
    assert found(write_game(tmp_path, QUIZ + f"decks: {{d: {name}}}", {name: content})) == [(key, name, line)]


@pytest.mark.parametrize("key", IN_THE_MAP)
def test_in_the_map(key, tmp_path):
    content, game, id = IN_THE_MAP[key]
    assert found(write_game(tmp_path, game, {"board.tmx": content})) == [(key, "board.tmx", id)]


@pytest.mark.parametrize("key", IN_PARTNERS)
def test_in_the_deck_of_partners(key, tmp_path):
    old, new = IN_PARTNERS[key]
    shipped = (data.CONFIG / "games" / "partners" / "deck.yaml").read_text(encoding="utf-8")
    changed = re.sub(old if "\\" in old else re.escape(old), new, shipped)
    assert changed != shipped
    folder = write_game(tmp_path, "deck: mine.yaml", {"mine.yaml": changed}, head=PARTNERS)
    assert key in keys_of(problems_of(folder))


def test_partners_needs_its_own_layers(tmp_path):
    assert set(keys_of(problems_of(write_game(tmp_path, "map: board.tmx", head=PARTNERS)))) == {"layer"}


def test_every_kind_of_mistake_has_a_test():
    messages = yaml.safe_load((data.CONFIG / "languages" / "check" / "en.yaml").read_text(encoding="utf-8"))
    tested = {
        *IN_THE_GAME,
        *IN_A_WHOLE_FILE,
        *IN_A_SHEET,
        *IN_A_QUIZ,
        *IN_THE_MAP,
        *IN_PARTNERS,
        *TESTED_ELSEWHERE,
    }
    assert {key for key, message in messages.items() if "what" in message} == tested


def test_a_damaged_picture(tmp_path):
    (problem,) = problems_of(write_game(tmp_path, "cover: box.png", {"box.png": png_header(10, 10)}))
    assert problem.file.name == "box.png"


@pytest.mark.parametrize(
    ("effect", "hint"),
    [
        ("mvoe: 2", "Did you mean “move”?"),
        ("vove", "Did you mean “vote”?"),
        ("sing", "Choose from: perform, agree, buy, contest, declare, draw, for, gain, hold,"),
    ],
)
def test_an_unknown_effect_gets_the_likeliest_hint(tmp_path, capsys, effect, hint):
    assert main(["check", str(write_game(tmp_path, f"at: {{3: {{do: [{effect}]}}}}"))]) == 2
    assert hint in capsys.readouterr().err


def test_check_lists_all_at_once_and_exits_2(tmp_path, capsys):
    game = "dise: 2\ndecks: {a: gone.txt, b: b.txt, d: d.txt}\n" + DRAW
    files = {
        "b.txt": "",
        "d.txt": "Sing\nHop, {plaier}\n" + "Sing " * 190,
        "board.tmx": board([0, 1, 1, 2, 3, 5], {1: "x"}),
    }
    assert main(["check", str(write_game(tmp_path, game, files))]) == 2
    told = capsys.readouterr().err
    for words in (
        "game.yaml, line 3: Unknown key “dise”. Did you mean “dice”?",
        "game.yaml, line 4: There is no file “gone.txt”",
        "b.txt, line 1: The deck “b” is empty. Add a card.",
        "d.txt, line 2: {plaier} names nobody on this card. Did you mean “{player}”?",
        "d.txt, line 3: The text",
        "board.tmx, object 101: Unknown kind of square “x”",
        "board.tmx, object 102: This object and object 101 are both named 1",
        "board.tmx, object 105: “path” has a gap",
    ):
        assert words in told


def test_a_game_that_is_not_there(capsys):
    assert main(["check", "ocka"]) == 2
    assert "There is no game “ocka”. Did you mean “oca”?" in capsys.readouterr().err
