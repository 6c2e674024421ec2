"""A pack adds cards to a deck that it inherits."""

import shutil
from pathlib import Path

import pytest

from game.packs import limits
from game.packs.loader import load_pack
from game.scenes.play.scene import TableScene
from game.storage.content import Content
from tests.support.packs import HEAD, cards_of, keys_of, problems_of, write_game

DECKS = Path(__file__).parent / "decks"
BASE = HEAD + (
    "players: {max: 4}\n"
    "decks: {cards: [Sing], quiz: [{text: 'Capital?', answer: Rome}]}\n"
    "squares: {task: {help: Perform it., do: [draw: cards]}}\n"
    "at: {3: task, 4: {do: [quiz: quiz]}}"
)


def adding(folder, decks, files=None, base="base.yaml"):
    """The decks are on line 3."""
    head = f"format: 1\nextends: {base}\n"
    return write_game(folder, f"decks: {decks}", {"base.yaml": BASE} | (files or {}), head)


@pytest.mark.parametrize(
    ("added", "content"),
    [
        ("[Hop, {text: Bow}]", ""),
        ("{cards: [Hop, Bow]}", ""),
        ("ours.txt", "Hop\nBow\n"),
        ("ours.csv", "Text;Seconds\nHop;5\nBow;"),
        ("ours.yaml", "- Hop\n- Bow"),
        ("ours.json", '[{"text": "Hop"}, {"text": "Bow"}]'),
    ],
)
def test_the_inherited_cards_stay(tmp_path, added, content):
    folder = adding(tmp_path, f"{{Cards: {{add: {added}}}}}", {added: content} if content else {})
    assert cards_of(folder) == ["Sing", "Hop", "Bow"]
    assert not problems_of(folder)


@pytest.mark.parametrize("name", ["kahoot.xlsx", "aiken.txt", "answer-by-letter.csv", "trivia-database.json"])
def test_a_quiz_file_is_read_as_it_is_alone_also_in_a_saved_game(tmp_path, name):
    alone = adding(tmp_path / "alone", f"{{quiz: {name}}}")
    added = adding(tmp_path / "added", f"{{quiz: {{add: {name}}}}}")
    for folder in (alone, added):
        shutil.copy(DECKS / name, folder)
    assert cards_of(added, "quiz") == [["Capital?", "Rome"], *cards_of(alone, "quiz")]
    pack, content = load_pack(added), Content(tmp_path / "content")
    manifest = content.store(pack)
    shutil.rmtree(added)
    assert content.load(manifest).deck_cards == pack.deck_cards


@pytest.mark.parametrize(
    ("between", "last", "cards"),
    [
        ("{add: hop.txt}", "{add: [Bow]}", ["Sing", "Hop", "Bow"]),
        ("{add: [Hop]}", "{title: Dares}", ["Sing", "Hop"]),
        ("{add: [Hop]}", "{add: }", ["Sing", "Hop"]),
        ("{add: [Hop]}", "[Bow]", ["Bow"]),
        ("{add: [Bow]}", "hop.txt", ["Hop"]),
        ("hop.txt", "{add: [Bow]}", ["Hop", "Bow"]),
    ],
)
def test_through_several_levels(tmp_path, between, last, cards):
    files = {"between.yaml": f"format: 1\nextends: base.yaml\ndecks: {{cards: {between}}}", "hop.txt": "Hop"}
    assert cards_of(adding(tmp_path, f"{{cards: {last}}}", files, "between.yaml")) == cards


@pytest.mark.exhaustive
def test_a_deck_may_still_be_called_add(tmp_path):
    folder = adding(tmp_path, "{add: [Hop], cards: [Bow]}")
    assert (cards_of(folder, "add"), cards_of(folder)) == (["Hop"], ["Bow"])


def test_added_declarations_take_the_symbols_of_the_deck(tmp_path, coppie):
    decks = "{dichiarazioni: {add: [One, Two, {text: Three, symbol: 🔥, level: daring}]}}"
    old = coppie.deck_cards["dichiarazioni"].cards
    *kept, one, two, three = (
        load_pack(adding(tmp_path, decks, base="coppie")).deck_cards["dichiarazioni"].cards
    )
    assert (tuple(kept), three.symbol) == (old, "🔥")
    assert len({one.symbol, two.symbol} & {card.symbol for card in old}) == 2


@pytest.mark.parametrize(
    ("added", "help"), [("Hop", "Perform it."), ("{text: Wind, do: [move: 2]}", "Draw a card.")]
)
def test_inherited_help_stays_while_it_is_true_of_every_card(tmp_path, added, help):
    pack = load_pack(adding(tmp_path, f"{{cards: {{add: [{added}]}}}}"))
    assert pack.catalog("en").say(pack.boards["main"].looks[3].help) == help


@pytest.mark.parametrize(
    ("decks", "content", "key", "where"),
    [
        ("{crads: {add: [Hop]}}", "", "not_inherited", ("game.yaml", 3)),
        ("{cards: {add: [Hop], cards: [Bow]}}", "", "add_or_replace", ("game.yaml", 3)),
        ("{cards: {add: [Hop], file: a.txt}}", "Bow", "add_or_replace", ("game.yaml", 3)),
        ("{cards: {Add: [Hop]}}", "", "unknown_key", ("game.yaml", 3)),
        ("{cards: {add: b.txt}}", "", "no_file", ("game.yaml", 3)),
        ("{cards: {add: a.txt}}", "\n", "nothing_added", ("game.yaml", 3)),
        ("{cards: {add: [a.txt]}}", "Hop", "file_as_card", ("game.yaml", 3)),
        (
            "\n  cards:\n    add:\n    - Hop\n    - {text: Who, answer: Me}",
            "",
            "out_of_place",
            ("game.yaml", 7),
        ),
        ("{cards: {add: a.txt}}", "Hop\nToast {chosen}", "placeholder", ("a.txt", 2)),
        ("{quiz: {add: [Hop]}}", "", "no_answer", ("game.yaml", 3)),
        ("{quiz: {add: a.txt}}", "Hop", "no_answer_column", ("a.txt", 1)),
    ],
)
def test_a_mistake_is_one_problem_at_its_line(tmp_path, decks, content, key, where):
    (problem,) = problems = problems_of(adding(tmp_path, decks, {"a.txt": content}))
    assert (keys_of(problems), (problem.file.name, problem.line)) == ([key], where)


def test_a_pack_that_extends_nothing_has_nothing_to_add_to(tmp_path):
    folder = write_game(tmp_path, "decks: {cards: {add: [Hop]}}\nat: {3: {do: [draw: cards]}}")
    assert keys_of(problems_of(folder)) == ["not_inherited"]


def test_the_limits_hold_for_the_whole_deck(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "CARDS", 3)
    assert not problems_of(adding(tmp_path, "{cards: {add: a.txt}}", {"a.txt": "Hop\nBow"}))
    folder = adding(tmp_path, "{cards: {add: a.txt}}", {"a.txt": "Hop\nBow\nWave"})
    assert keys_of(problems_of(folder)) == ["big_deck"]
    monkeypatch.setattr(limits, "PACK_BYTES", 5)
    assert keys_of(problems_of(folder)) == ["big_pack"]


def test_watching_follows_the_added_file(tmp_path, console):
    folder = adding(tmp_path / "ours", "{cards: {add: a.txt}}", {"a.txt": "Hop"})
    driver = console("play", str(folder), "--watch", "--players", "Anna,Bo", "--mute")
    (folder / "a.txt").write_text("Hop\nBow")
    driver.wait(1)
    assert len(driver.top(TableScene).table.pack.deck_cards["cards"].cards) == 3
