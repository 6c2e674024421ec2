"""Decks as teachers and hosts have them: workbooks, templates, and the exports of other programs."""

import json
import shutil
from base64 import b64encode
from pathlib import Path
from urllib.parse import quote

import pytest

from game.packs.loader import load_copy, load_pack
from game.storage.content import Content
from game.storage.library import stamps_of
from tests.storage.playing import QUICK, match_of, play_a_move
from tests.support.packs import Playing, keys_of, problems_of, write_game
from tools import workbooks

DECKS = Path(__file__).parent / "decks"
EXPECTED = json.loads((DECKS / "expected.json").read_text(encoding="utf-8"))
TREE = ("A tree?", ["Oak"], ["Cup", "Dog"])


def game_with(folder, content, name="d.csv", use="quiz"):
    return write_game(folder, f"decks: {{d: {name}}}\nat: {{3: {{do: [{use}: d]}}}}", {name: content})


def described(pack):
    """Each card's text, its right answers and its wrong ones."""

    def said(keys):
        return [pack.strings[key]["en"] for key in keys]

    return [
        (*said([card.text_key]), said(card.answer_keys[:cut]), said(card.answer_keys[cut:]))
        for card in pack.deck_cards["d"].cards
        for cut in [card.right_answers]
    ]


@pytest.fixture
def read(tmp_path):
    return lambda *deck, **how: described(load_pack(game_with(tmp_path, *deck, **how)))


@pytest.fixture
def refusal(tmp_path):
    return lambda *deck, **how: keys_of(problems_of(game_with(tmp_path, *deck, **how)))


@pytest.fixture
def timers(tmp_path):
    def seconds(*deck, **how):
        return [card.seconds for card in load_pack(game_with(tmp_path, *deck, **how)).deck_cards["d"].cards]

    return seconds


@pytest.mark.parametrize("name", EXPECTED)
def test_a_deck_loads_as_it_is(name, tmp_path):
    use, cards = EXPECTED[name]["use"], EXPECTED[name]["cards"]
    pack = load_pack(game_with(tmp_path, (DECKS / name).read_bytes(), name, use))
    assert [(text, right, sorted(wrong)) for text, right, wrong in described(pack)] == [
        (card["text"], card.get("right", []), sorted(card.get("wrong", []))) for card in cards
    ]
    if use == "draw":
        assert [card.seconds for card in pack.deck_cards["d"].cards] == [card["seconds"] for card in cards]


@pytest.mark.parametrize(
    ("heading", "answers", "right"),
    [
        ("Answer text", "2 1", "2 1"),
        ("Risposta da 1", "2 1", "3 2"),
        ("Svar fra 0", "2 1", "1 1"),
        ("correctAnswerNumber", "2 0", "1 2"),
        ("Correct answer (1-3)", "2 1", "3 2"),
        ("Correct answer(s) - choose at least one", "2 1", "3 2"),
        ("Answer", "b) (C)", "3 3"),
        ("Answer", "Option_B option_a", "3 2"),
    ],
)
def test_how_answers_name_their_options(read, heading, answers, right):
    first, second = answers.split()
    cards = read(f"Question;A;B;C;{heading}\nOne?;2;3;1;{first}\nTwo?;2;1;3;{second}")
    assert [card[1] for card in cards] == [[one] for one in right.split()]


def test_an_index_may_count_from_either(refusal):
    assert refusal("question,A,B,C,answer_index\nA tree?,Cup,Oak,Dog,1") == ["two_readings"]


def test_a_saved_game_keeps_the_answers_that_it_began_with(tmp_path):
    folder = game_with(tmp_path, "Question,A,B,Answer\nTwo?,2,1,2")
    copy = load_copy("mine", folder / "game.yaml", {name: folder / name for name in ("d.csv", "board.tmx")})
    assert described(copy) == [("Two?", ["2"], ["1"])]


def test_rows_that_can_each_be_read_one_way(read):
    cards = read("Question,A,B,Answer\nA tree?,Cup,Oak,oak\nA pet?,Cat,Pen,A\nTwo?,2,1,2")
    assert [card[1] for card in cards] == [["Oak"], ["Cat"], ["2"]]


@pytest.mark.parametrize("answer", ["1,3", "A and C", "a;c", "[1, 3]", "Oak | Elm", "1 3"])
def test_several_right_options(read, answer):
    assert read(f'Question,A,B,C,Answer\nA tree?,Oak,Cup,Elm,"{answer}"') == [
        ("A tree?", ["Oak", "Elm"], ["Cup"])
    ]


def test_a_decimal_comma_is_not_two_answers(read):
    assert read("Question;A;B;C;Answer\nHalf of 2,6?;1;3;1,3;1,3") == [("Half of 2,6?", ["1,3"], ["1", "3"])]


@pytest.mark.parametrize(
    "deck",
    [
        "Question,Option 1,Option 2,Option 3,Option 4,Answer\nA tree?,Cup,,Oak,Dog,3",
        "Question,Option 4,Option 3,Option 2,Answer\nA tree?,Dog,Oak,Cup,3",
        "Question,A,B,C,Answer\nA tree?,Cup,Oak,Dog,B. Oak",
        "Q,Answer 1,Correct 1,Answer 2,Correct 2,Answer 3,Correct 3\nA tree?,Cup,0,Oak,1,Dog,0",
        ",MCQ,Choices,Correct\n0,A tree?,a) Cup || b) Oak || c) Dog,b",
        'question,answers,correct\nA tree?,"Cup, Oak, Dog",Oak',
        "Question,Answer,Wrong answers,Level,Image\nA tree?,Oak,Cup|Dog,hard,https://example.org/oak.png",
        "```csv\nNo,Question,Answer,Wrong,Wrong,Points\n1,A tree?,Oak,Cup,Dog,5\n2,,,,,\nTotal,,,,,5\n```",
        "| Question | Answer | Wrong 1 | Wrong 2 |\n|---|---|---|---|\n| A tree? | Oak | Cup | Dog |",
        "Question,Question (fr),Answer,Wrong 1,Wrong 2\nA tree?,Un arbre?,Oak,Cup,Dog",
        "Trees\n\nA tree?\na) Cup\nb) Oak\nc) Dog\nRisposta: b",
    ],
)
def test_shapes_of_one_question(read, deck):
    assert read(deck) == [TREE]


@pytest.mark.parametrize(
    ("deck", "key"),
    [
        ("Question,A,B,C,Answer\nA tree?,Cup,Oak,Dog,C. Oak", "not_an_option"),
        ("Question,A,B,C,Answer\nA tree?,Cup,,Oak,B", "not_an_option"),
        ("Question,Answer,Wrnog 1\nA tree?,Oak,Cup", "column"),
        ("Question,Answer,Is correct\nA tree?,Oak,yes\nA tree?,Cup,no", "column_twice"),
        ("Question,Answer 1,Answer 2\nA tree?,Oak,Cup", "no_answer_column"),
        ("Question,Right 1,Right 2,Wrong answers\nA letter?,a,b,1|2|3|4|5", "too_many"),
        ("A tree?,Plants,Oak", "no_answer_column"),
    ],
)
def test_what_could_be_marked_wrongly_is_refused(refusal, deck, key):
    assert refusal(deck) == [key]


def test_a_cell_is_held_to_the_same_as_any_text(read, refusal):
    assert read("Question,Answer\nA\x1btree?,Oak") == [("A tree?", ["Oak"], [])]
    assert refusal("Question,Answer\nA tree?," + "a" * 1001) == ["long_text"]


def test_a_column_of_levels_is_never_passed_over(refusal):
    assert refusal("Text,Spice\nWave,friendly\nKiss,daring", use="draw") == ["column"]
    assert refusal("Text,Level\nWave,\nKiss,hot", use="draw") == ["choice"]


def test_text_that_only_looks_like_an_entity_or_a_list(read):
    cards = read('Question,Answer,Wrong\nR&D &copy &nope; &lt;b&gt;,"[0, 1]","[1, 2]"')
    assert cards == [("R&D &copy &nope; <b>", ["[0, 1]"], ["[1, 2]"])]


def test_the_template_of_quizizz(tmp_path):
    rows = [
        ["Question Text", "Question Type", "Option 1", "Option 2", "Correct Answer", "Time in seconds"],
        ["Text of the question\n\n(required)", "Question Type", "Text for option 1", "", "", "Time"],
        ["Two?", "Multiple Choice", 2, 1, 1, 45, "Count them."],
        ["An oak is a ___", "Fill-in-the-Blank", "tree", "plant"],
        ["", "Multiple Choice", "", "", "", 30],
    ]
    rows[0].append("Answer explanation")
    pack = load_pack(game_with(tmp_path, workbooks.xlsx(rows), "d.xlsx"))
    assert described(pack) == [("Two?", ["2"], ["1"]), ("An oak is a ___", ["tree", "plant"], [])]
    card = pack.deck_cards["d"].cards[0]
    assert (card.seconds, pack.strings[card.explanation_key]) == (45, {"en": "Count them."})


def test_several_answers_and_an_explanation_in_yaml(tmp_path):
    deck = """
    - {text: "A tree?", answer: [Oak, Elm], wrong: [Cup], explanation: Both have leaves.}
    - {text: "Even?", options: [5, 4, 1, 2, 3, 7], answer: [4, 2]}
    """
    pack = load_pack(game_with(tmp_path, deck, "d.yaml"))
    assert described(pack) == [
        ("A tree?", ["Oak", "Elm"], ["Cup"]),
        ("Even?", ["4", "2"], ["5", "1", "3", "7"]),
    ]
    assert pack.strings[pack.deck_cards["d"].cards[0].explanation_key] == {"en": "Both have leaves."}


def test_check_tries_an_explanation_in_its_box(refusal):
    words = "It has leaves and bark, and drops acorns in the autumn. "
    assert refusal(f'Question,Answer,Explanation\nA tree?,Oak,"{(words * 4)[:200]}"') == []
    assert refusal(f'Question,Answer,Explanation\nA tree?,Oak,"{words * 8}"') == ["no_fit"]


def encoded(encode):
    question = {"type": "multiple", "question": "A tree?", "correct_answer": "Oak"}
    wrong = {"incorrect_answers": [encode("Cup"), encode("Dog")]}
    return {"results": [{key: encode(words) for key, words in question.items()} | wrong]}


@pytest.mark.parametrize(
    "deck",
    [
        encoded(quote),
        encoded(lambda words: b64encode(words.encode()).decode()),
        [{"question": {"text": "A tree?"}, "correctAnswer": "Oak", "incorrectAnswers": ["Cup", "Dog"]}],
        {"rounds": {"nature": [{"question": "A tree?", "answers": ["Oak", "Cup", "Dog"], "correct": 0}]}},
        [{"question": "A tree?", "options": {"A": "Cup", "B": "Oak", "C": "Dog"}, "answer": "B"}],
        [
            {
                "q": "A tree?",
                "choices": [{"text": one, "correct": one == "Oak"} for one in ("Cup", "Oak", "Dog")],
            }
        ],
        {"format": 1, "cards": [{"text": {"en": "A tree?"}, "answer": "Oak", "wrong": ["Cup", "Dog"]}]},
    ],
)
def test_json(read, deck):
    assert read(json.dumps(deck, indent="\t"), "d.json") == [TREE]


def test_ankis_own_columns_markup_and_clozes(read):
    deck = "#separator:Semicolon\n#html:true\n#guid column:1\n#tags column:4\n"
    deck += 'g1;"Water<br>in short";H<sub>2</sub>O[sound:a.mp3];tag\ng2;{{c1::Oslo::town}} is in Norway;;'
    assert read(deck, "d.txt") == [("Water in short", ["H₂O"], []), ("… is in Norway", ["Oslo"], [])]


@pytest.mark.parametrize("between", ["\t", ",", " - "])
def test_quizlet_quotes_nothing_and_may_teach_the_word_card(read, between):
    pairs = [('"Hello" twice', "ciao ciao"), ("dog", "cane"), ("card", "carta"), ("cat", "gatto")]
    cards = read("\n".join(between.join(pair) for pair in pairs), "d.txt")
    assert cards == [(term, [meaning], []) for term, meaning in pairs]


def test_a_deck_that_only_another_decks_card_makes_a_quiz(tmp_path):
    game = "decks: {d: d.txt, luck: {cards: [{text: Quiz!, do: [quiz: d]}]}}\nat: {3: {do: [draw: luck]}}"
    assert described(load_pack(write_game(tmp_path, game, {"d.txt": "dog\tcane"}))) == [("dog", ["cane"], [])]


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_numbers_and_times_are_as_the_workbook_shows_them(read, kind):
    cards = read((DECKS / f"formats.{kind}").read_bytes(), f"d.{kind}")
    assert " | ".join(right for _, (right,), _ in cards) == (
        "25% | 12.5% | 2.50 | 3 | 007 | 1,234,567 | €4.50 | 4.50 kr. | -3 | (3) | 3/4 | 1 1/2 | 12 km | "
        "0.3 | 123456789012 | 0.00001 | 6.02E+23 | 9:15 | 09:15 | 9:15 PM | 03:59 | 36:00 | 20/07/1969 | "
        "20 July 1969 | 2-Jan | 2026-12-24 18:00 | TRUE | 1,234.50"
    )


def test_the_first_visible_sheet_that_holds_cards(read):
    headings = ["Question", "Answer", "Wrong", "Wrong"]
    old, notes = [headings, ["Old?", "Yes"]], [["How to fill in"], ["Question", "What is asked"]]
    sheets = old, notes, [], [headings], [headings, ["A tree?", "Oak", "Cup", "Dog"]], old
    assert read(workbooks.xlsx(*sheets, hidden=1), "d.xlsx") == [TREE]


def test_a_file_is_read_as_what_it_is_whatever_its_name(read):
    rows = [["Question", "Answer", "Wrong", "Wrong"], ["A tree?", "Oak", "Cup", "Dog"]]
    assert read(workbooks.ods(rows), "d.csv") == read("\n".join(map("\t".join, rows)), "d.xls") == [TREE]


def test_an_installation_that_cannot_read_workbooks_says_so(refusal, tmp_path, monkeypatch):
    (tmp_path / "python_calamine.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert refusal(workbooks.xlsx([["Question", "Answer"]]), "d.xlsx") == ["no_reader"]


def test_a_sum_may_be_a_topic_or_a_question(read):
    cards = read("Topic,Question,Answer\nSum,2 + 2,4\nCoins,Total?,12\nTotal,2,16")
    assert cards == [("2 + 2", ["4"], []), ("Total?", ["12"], [])]


def test_json_that_spells_an_emoji_in_two_halves(read):
    assert read(json.dumps(["Sing 🎤"]), "d.json", "draw") == [("Sing 🎤", [], [])]


def test_a_quiz_is_timed_by_its_column_and_never_by_its_text(timers):
    rows = ["How far in 20 seconds?,Far,", "A?,a,20", "B?,b,0:45", "C?,c,1 min", "D?,d,15.0", "E?,e,30s"]
    assert timers("\n".join(["Question,Answer,Time limit", *rows])) == [0, 20, 45, 60, 15, 30]
    assert timers("Question,Answer,Time (min)\nA?,a,2") == [120]
    assert timers((DECKS / "kahoot.csv").read_bytes()) == [20, 20, 20, 20, 30]


def test_timers_in_a_cards_text(timers):
    seconds = {
        "Blink for 1.5 seconds": 2,
        "Balla per 1,5 minuti": 90,
        "Dans i 1½ minut": 90,
        "Hum for 1 min 30 s": 90,
        "Hum for 1 minute and 15 seconds": 75,
        "Run for 1:30 min": 90,
        "A 2-minute speech": 120,
        "Hop for 30s.": 30,
        "In the next 2 minutes, hop for 10 seconds": 10,
        "Sing a hit of the 80s.": 0,
        "Dance in 80s style": 0,
        "Say what you did 5 minutes ago": 0,
        "Whisper for 30 minutes": 0,
        "Name 3 sections and 2 minerals": 0,
    }
    assert timers("\n".join(seconds), "d.txt", "draw") == list(seconds.values())


def test_what_is_no_card_in_a_plain_list(read):
    cards = read("```\n1. Sing\n2.\n42\n```\nTotal: 2", "d.txt", "draw")
    assert [card[0] for card in cards] == ["1. Sing", "42"]


def test_a_deck_written_as_a_list(tmp_path):
    assert described(load_pack(write_game(tmp_path, "decks: {d: [Sing, Dance]}"))) == [
        ("Sing", [], []),
        ("Dance", [], []),
    ]


@pytest.mark.parametrize(
    "deck", ["[[Sing]]", "{cards: {a: b}}", "{file: [a.txt]}", "~", "[]", "{title: [a]}", "a" * 201]
)
@pytest.mark.parametrize("use", ["draw", "quiz"])
def test_a_deck_of_the_wrong_shape_is_reported(deck, use, tmp_path):
    game = f"decks: {{d: {deck}}}\nat: {{3: {{do: [{use}: d]}}}}"
    assert {problem.line for problem in problems_of(write_game(tmp_path, game))} == {3}


@pytest.mark.parametrize(
    "name", ["kahoot.xlsx", "formats.xls", "workbook.ods", "trivia-database.json", "aiken.txt"]
)
def test_a_save_keeps_the_deck_when_its_file_is_gone(name, tmp_path):
    pack = load_pack(game_with(tmp_path / "pack", (DECKS / name).read_bytes(), name))
    content = Content(tmp_path / "content")
    manifest = content.store(pack)
    (tmp_path / "pack" / name).unlink()
    copy = content.load(manifest)
    assert copy.deck_cards == pack.deck_cards
    assert Playing(copy).throw(3).prompt.kind == "quiz"


def test_a_game_with_such_decks_is_resumed(tmp_path, console):
    names = {"a": "kahoot.xlsx", "b": "trivia-database.json", "c": "aiken.txt"}
    at = {n: {"do": [{"quiz": "abc"[n % 3]}]} for n in range(1, 20)}
    files = {name: (DECKS / name).read_bytes() for name in names.values()}
    folder = write_game(tmp_path / "pack", f"decks: {names}\nat: {at}", files)
    driver = console("play", str(folder), "--players", "Anna,Bo", "--seed", "1", *QUICK)
    play_a_move(driver)
    asked = match_of(driver).state
    assert asked.prompts[0].kind == "quiz"
    shutil.rmtree(folder)
    driver = console("resume", *QUICK)
    assert match_of(driver).state == asked
    play_a_move(driver)
    assert match_of(driver).state != asked


def test_a_workbook_that_is_open_in_a_spreadsheet_has_not_changed(tmp_path):
    folder = game_with(tmp_path, (DECKS / "workbook.xlsx").read_bytes(), "d.xlsx")
    before = stamps_of(folder)
    for lock in ("~$d.xlsx", ".~lock.d.xlsx#"):
        (folder / lock).write_text("Anna")
    assert stamps_of(folder) == before
    assert not problems_of(folder)
