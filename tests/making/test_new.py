"""`new --deck` and `new --picture`."""

import json
import os
import subprocess

import pytest
from PIL import Image

from game import data
from game.cli import main
from game.packs.loader import load_pack
from tests.support import needs, photos, quick
from tests.support.making import contents, written
from tests.support.packs import Playing, cards_of, problems_of

DECKS = data.ROOT / "tests" / "packs" / "decks"
EXPECTED = json.loads((DECKS / "expected.json").read_text(encoding="utf-8"))
QUIZZES = ["kahoot.csv", "blooket.csv", "aiken.txt", "quizlet.txt", "trivia-database.json", "quizizz.xlsx"]


def new(folder, *arguments):
    return main(["new", str(folder), *map(str, arguments)])


@pytest.mark.parametrize("name", quick(1, QUIZZES, "a further kind of deck"))
def test_a_deck_with_answers_becomes_a_quiz(name, tmp_path):
    assert new(tmp_path / "quiz", "--deck", DECKS / name) == 0
    made = [(text, right) for text, right, *_ in cards_of(tmp_path / "quiz")]
    assert made == [(card["text"], card["right"][0]) for card in EXPECTED[name]["cards"]]
    assert Playing(load_pack(tmp_path / "quiz")).throw(1).prompt.kind == "quiz"


def test_a_list_becomes_tasks_whatever_its_commas_and_braces(tmp_path):
    lines = "Anna, sing a song\n{holder}, hug {partner}\nBo, say {cheese}\n"
    assert new(tmp_path / "game", "--deck", written(tmp_path / "list.txt", lines)) == 0
    cards = [card.replace("\u2060", "") for card in cards_of(tmp_path / "game")]
    assert cards == ["Anna, sing a song", "{player}, hug {other}", "Bo, say {cheese}"]
    assert not problems_of(tmp_path / "game")
    assert Playing(load_pack(tmp_path / "game")).throw(1).prompt.kind == "card"


@pytest.mark.parametrize(
    ("lines", "cards"),
    [
        ("1. Sing.\n2) Hop.\n10. Spin.\n", ["Sing.", "Hop.", "Spin."]),
        ("•\tSing.\n•\tHop.\n", ["Sing.", "Hop."]),
        ("1.\tSing.\n2.\tHop.\n", ["Sing.", "Hop."]),
        ("- Sing.\n- Hop.\nSpin.\n", ["Sing.", "Hop.", "Spin."]),
        ("1. maj er en fridag.\nSyng.\n", ["1. maj er en fridag.", "Syng."]),
    ],
)
def test_a_list_loses_its_numbers_and_bullets(lines, cards, tmp_path):
    assert new(tmp_path / "game", "--deck", written(tmp_path / "list.txt", lines)) == 0
    assert cards_of(tmp_path / "game") == cards


def test_it_says_what_was_left_out_and_what_is_too_long(tmp_path, capsys):
    rows = f"Question,Answer,Wrong\nTwo and two?,4,5\nDid you like it?,,\nWhy?,{'Because ' * 60},No\n"
    assert new(tmp_path / "game", "--deck", written(tmp_path / "quiz.csv", rows)) == 0
    said = capsys.readouterr().out
    assert all(one in said for one in ("Left out: ", "quiz.csv, line 3", "Shorten it"))
    assert [card[0] for card in cards_of(tmp_path / "game")] == ["Two and two?"]
    assert not problems_of(tmp_path / "game")
    assert "too-long.csv" in said
    assert ("Because " * 60).strip() in (tmp_path / "game" / "too-long.csv").read_text(encoding="utf-8")


def test_a_photo_becomes_an_upright_board_with_a_path(tmp_path):
    photos.drawing(900, 600).save(tmp_path / "photo.jpg", exif=photos.exif(6))
    assert new(tmp_path / "race", "--picture", tmp_path / "photo.jpg") == 0
    assert not problems_of(tmp_path / "race")
    with Image.open(tmp_path / "race" / "board.jpg") as board:
        assert (board.size, dict(board.getexif())) == ((600, 900), {})
    assert Playing(load_pack(tmp_path / "race")).throw(3).squares == [5, 0]
    assert main(["simulate", str(tmp_path / "race"), "--games", "5"]) == 0


@pytest.mark.exhaustive("runs Tiled")
@needs("tmxrasterizer")
@pytest.mark.parametrize("pictured", [True, False])
def test_tiled_opens_the_board(pictured, tmp_path):
    photos.drawing(900, 600).save(tmp_path / "photo.png")
    picture = ["--picture", tmp_path / "photo.png"] * pictured
    assert new(tmp_path / "race", "--deck", DECKS / "kahoot.csv", *picture) == 0
    assert not problems_of(tmp_path / "race")
    drawn = []
    for hidden in ([], ["--hide-layer=path"]):
        command = ["tmxrasterizer", *hidden, tmp_path / "race" / "board.tmx", tmp_path / "tiled.png"]
        subprocess.run(command, check=True, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
        drawn.append(Image.open(tmp_path / "tiled.png").convert("RGB"))
    assert drawn[0] != drawn[1]
    if pictured:
        assert drawn[1].getpixel((5, 5)) == pytest.approx(photos.COLOURS[0], abs=4)


@pytest.mark.parametrize(
    ("flag", "name", "content", "cause"),
    [
        ("--deck", "empty.txt", "", "empty.txt"),
        ("--deck", "long.txt", "Sing and " * 60, "Shorten it"),
        ("--deck", "gone.csv", None, "gone.csv"),
        ("--deck", "länder.csv", "Land;Hauptstadt;Falsch\nPeru;Lima;Quito\n", "länder.csv"),
        ("--picture", "photo.jpg", "No photo", "cannot be read as a picture"),
    ],
)
def test_a_bad_file_is_refused_and_nothing_is_written(flag, name, content, cause, tmp_path, capsys):
    if content is not None:
        written(tmp_path / name, content)
    assert new(tmp_path / "game", flag, tmp_path / name) == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "game").exists()


def test_a_folder_that_is_in_use_is_left_alone(tmp_path):
    deck = written(tmp_path / "list.txt", "Sing.\n")
    before = contents(tmp_path)
    assert new(tmp_path, "--deck", deck) == 2
    assert new(tmp_path / "game", "--deck", deck, "--from", "oca") == 2
    assert contents(tmp_path) == before
