"""A game as one file. What the refusals cost in time and memory is in the benchmark."""

import io
import json
import os
import random
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path
from zipfile import ZipFile

import pytest

import game
from game import data
from game.cli import main
from game.language.catalog import Catalog
from game.language.files import SHIPPED
from game.packs.errors import PackError
from game.packs.loader import load_pack, shipped_games
from game.storage.bundles.arrival import Arrival
from game.storage.library import open_game, own_games
from tests.support.packs import HEAD, board, cards_of, keys_of, write_game
from tests.tiled.making import image_layer, png, write
from tools.hostile_zips import GAME, HOSTILE_ZIPS, UTF_8, Entry, write_hostile_zip, zip_of
from tools.workbooks import xlsx


def run(*words):
    return main([str(word) for word in words])


def names_in(file):
    with ZipFile(file) as archive:
        return archive.namelist()


def everything_in(folder):
    return {
        file: file.read_bytes() for file in folder.rglob("*") if file.is_file() and file.suffix != ".lock"
    }


@pytest.fixture
def sent(tmp_path):
    """Packs a game whose only card says these words."""

    def pack(card, name="quiz"):
        folder = write_game(tmp_path / card / name, "decks: {cards: cards.txt}", {"cards.txt": card})
        assert run("pack", folder, "-o", folder.parent) == 0
        return folder.parent / f"{name}.tabellone"

    return pack


def travelled(folder, home):
    """Installed under another name, with the original gone."""
    file = home.parent / "arrived.tabellone"
    assert run("pack", folder, "-o", file) == 0
    shutil.rmtree(folder if folder.is_dir() else folder.parent)
    assert run("install", file) == 0
    return load_pack(home / "packs" / "arrived")


def test_only_what_the_game_uses_is_packed(tmp_path):
    files = {
        "board.tmx": board(more=image_layer("art/lawn.png")),
        "art/lawn.png": png(4, 4),
        "art/draft.png": png(5, 5),
        "decks/cards.txt": "Sing",
        "diary.txt": "Private",
    }
    folder = write_game(
        tmp_path / "a", "decks: {cards: decks/cards.txt}\ncover: assets/covers/oca.png", files
    )
    assert run("pack", folder, "-o", tmp_path / "a") == 0
    file = folder / "a.tabellone"
    assert names_in(file) == ["art/lawn.png", "board.tmx", "decks/cards.txt", "game.yaml"]
    with ZipFile(file) as archive:
        assert all(archive.read(name) == (folder / name).read_bytes() for name in archive.namelist())
    os.utime(folder / "game.yaml", (10**9, 10**9))
    assert run("pack", folder, "-o", tmp_path / "again") == 0
    assert (tmp_path / "again.tabellone").read_bytes() == file.read_bytes()


@pytest.mark.exhaustive
@pytest.mark.parametrize("id", shipped_games())
def test_a_shipped_game_plays_the_same_and_is_not_shadowed(id, tmp_path, home):
    assert run("pack", id, "-o", tmp_path) == run("install", tmp_path / f"{id}.tabellone") == 0
    assert list(own_games()) == [f"{id}-2"]
    copy, original = open_game(f"{id}-2"), open_game(id)
    assert (copy.strings, copy.squares, copy.cards) == (original.strings, original.squares, original.cards)
    assert original.file.is_relative_to(data.CONFIG)


@pytest.mark.parametrize(
    "name",
    ["../mine/real/cards.txt", "{}/real/cards.txt", "link.txt", "REAL\\Cards.txt", "aux.txt", "who?.txt"],
)
def test_a_name_that_works_only_here_works_there_too(name, tmp_path, home):
    folder = tmp_path / "mine"
    files = dict.fromkeys(("real/cards.txt", "aux.txt", "who?.txt"), "Sing")
    write_game(folder, f"decks: {{cards: '{name.format(folder)}'}}", files)
    (folder / "link.txt").symlink_to(folder / "real" / "cards.txt")
    assert cards_of(travelled(folder, home).file.parent) == ["Sing"]


def test_files_that_differ_only_by_case_stay_apart(tmp_path, home):
    folder = write_game(tmp_path / "mine", "decks: {a: x.txt, b: X.txt}", {"x.txt": "Sing", "X.txt": "Hop"})
    there = travelled(folder, home).file.parent
    assert (cards_of(there, "a"), cards_of(there, "b")) == (["Sing"], ["Hop"])


@pytest.mark.parametrize("name", ["../art/a.png", "../../mine/art/a.png", "{}/art/a.png"])
def test_so_does_a_picture_of_a_map(name, tmp_path, home):
    folder = tmp_path / "mine"
    files = {"maps/b.tmx": board(more=image_layer(name.format(folder))), "art/a.png": png(4, 4)}
    pack = travelled(write_game(folder, "", files, head="format: 1\nmap: maps/b.tmx\n"), home)
    assert list(pack.maps[0].pictures) == [pack.file.parent / "art" / "a.png"]


def test_no_path_to_this_console_is_needed(tmp_path, home):
    goose = data.CONFIG / "games" / "oca" / "pictures" / "goose.svg"
    cover = os.path.relpath(data.ASSETS / "covers" / "oca.png", tmp_path / "mine")
    folder = write_game(tmp_path / "mine", f"cover: {cover}", {"board.tmx": board(more=image_layer(goose))})
    pack = travelled(folder, home)
    assert "cover: assets/covers/oca.png" in pack.file.read_text()
    assert list(pack.maps[0].pictures) == [pack.file.parent / "goose.svg"]


@pytest.mark.exhaustive
def test_a_file_of_any_name_that_extends_its_neighbour(tmp_path, home):
    files = {"board.tmx": board(more=image_layer("a.png")), "a.png": png(4, 4), "short.tmx": board(range(9))}
    folder = write_game(tmp_path / "mine", "decks: {cards: [Sing]}", files)
    write(folder, {"short.yaml": "format: 1\nextends: game.yaml\nmap: short.tmx"})
    pack = travelled(folder / "short.yaml", home)
    assert (pack.squares, cards_of(pack.file.parent)) == ((8,), ["Sing"])
    assert (pack.file.parent / "a.png").exists()


def test_a_name_that_cannot_be_mended_is_told(tmp_path, capsys):
    book = xlsx([["Text", "Picture"], ["Sing", "../mine/a.png"]])
    folder = write_game(tmp_path / "mine", "decks: {cards: a.xlsx}", {"a.xlsx": book, "a.png": png(4, 4)})
    assert run("pack", folder, "-o", tmp_path) == 2
    assert "“../mine/a.png” in a way that works only on this computer" in capsys.readouterr().err


def test_a_broken_game_is_not_packed_and_no_file_is_overwritten(tmp_path, capsys):
    out = tmp_path / "out.tabellone"
    assert run("pack", write_game(tmp_path / "a", "dise: 2"), "-o", out) == 2
    assert not out.exists()
    out.write_text("Mine")
    assert run("pack", "oca", "-o", out) == 2
    assert out.read_text() == "Mine"
    assert "--replace" in capsys.readouterr().err
    assert run("pack", "oca", "-o", out, "--replace") == 0
    assert "game.yaml" in names_in(out)


@pytest.mark.exhaustive
def test_any_command_takes_the_file(sent, tmp_path, capsys):
    file, printed = sent("Sing"), []
    for one in (file, file.with_suffix("")):
        capsys.readouterr()
        assert run("simulate", one, "--games", "3", "--seed", "1", "--json") == 0
        printed.append(json.loads(capsys.readouterr().out) | {"seconds": 0})
    assert printed[0] == printed[1]
    assert run("check", file) == run("render", file, "-o", tmp_path / "a.png") == 0
    assert run("new", tmp_path / "copy", "--from", file) == 0
    assert cards_of(tmp_path / "copy") == ["Sing"]
    assert game.load_game(file).id == "quiz"
    assert own_games() == {}
    shutil.copy(sent("Hop"), file)
    assert cards_of(open_game(file).file.parent) == ["Hop"]


def _as_made_by(system):
    deck = "Blåbær ø/perché.txt"
    files = {"game.yaml": f"{HEAD}title: A\ndecks: {{cards: {deck}}}", "board.tmx": board(), deck: "Sing"}

    def entries(spelled, flags=0):
        return [Entry(spelled(name), content.encode(), flags) for name, content in files.items()]

    def litter(*names):
        return [Entry(name, b"") for name in names]

    made = {
        "Explorer": entries(lambda name: f"quiz/{name}".encode("cp850"))
        + litter(b"quiz/Thumbs.db", b"quiz/desktop.ini"),
        "PowerShell": entries(lambda name: f"quiz/{name}".replace("/", "\\").encode(), UTF_8)
        + litter(b"quiz\\empty\\"),
        "Finder": entries(lambda name: unicodedata.normalize("NFD", f"quiz/{name}").encode())
        + litter(b"quiz/", b"quiz/.DS_Store", b"quiz/Icon\r", b"quiz/._a", b"__MACOSX/quiz/._game.yaml"),
        "tar": entries(lambda name: f"./{name}".encode()) + litter(b"./"),
    }
    made["a second zip"] = [Entry(b"quiz.tabellone", zip_of(made["tar"])), *litter(b"__MACOSX/._quiz")]
    return zip_of(made[system])


@pytest.mark.parametrize("name", ["quiz.tabellone", "quiz.ZIP", "quiz.tabellone.zip", "quiz (1).tabellone"])
@pytest.mark.parametrize("system", ["Explorer", "PowerShell", "Finder", "tar", "a second zip"])
def test_zips_as_people_make_them(system, name, tmp_path, home):
    (tmp_path / name).write_bytes(_as_made_by(system))
    assert run("install", tmp_path / name) == 0
    folder = home / "packs" / "quiz"
    wanted = ("game.yaml", "board.tmx", "Blåbær ø/perché.txt")
    assert set(everything_in(home)) == {folder / one for one in wanted}
    assert cards_of(folder) == cards_of(open_game(tmp_path / name).file.parent) == ["Sing"]


@pytest.mark.parametrize(
    ("name", "id"), [(".hidden", "hidden"), ("__x", "x"), ("CON", "_CON"), ("OCA", "OCA-2"), ("Who?.", "Who")]
)
def test_any_name_gives_a_place_on_the_shelf(name, id, tmp_path):
    (tmp_path / "a.zip").write_bytes(zip_of([Entry(f"{name}/game.yaml".encode(), GAME)]))
    assert run("install", tmp_path / "a.zip") == 0
    assert list(own_games()) == [id]


@pytest.mark.parametrize("name", HOSTILE_ZIPS)
def test_a_hostile_file_is_refused_by_name_and_leaves_nothing(name, tmp_path, home):
    file = write_hostile_zip(name, tmp_path)
    for take in (Arrival, open_game):
        with pytest.raises(PackError) as refusal:
            take(file)
        assert keys_of(refusal.value.problems) == [f"bundle.{HOSTILE_ZIPS[name][0]}"]
    assert all(refusal.value.told(Catalog(code)).isprintable() for code in SHIPPED)
    assert set(tmp_path.rglob("*")) == {file, home, home / "packs", home / "opened"}


@pytest.mark.exhaustive
def test_any_damage_gives_a_message_or_the_game(sent, tmp_path):
    whole, chance, refused = sent("Sing").read_bytes(), random.Random(1), 0
    for _ in range(300):
        spoilt = bytearray(whole)
        for _ in range(2):
            spoilt[chance.randrange(-260, 60)] = chance.choice((0, 255, chance.randrange(256)))
        (tmp_path / "a.zip").write_bytes(spoilt)
        try:
            arrival = Arrival(tmp_path / "a.zip")
        except PackError:
            refused += 1
        else:
            assert cards_of(arrival.pack.file.parent) == ["Sing"]
            arrival.close()
    assert 100 < refused < 300


def test_a_game_with_a_mistake_is_not_installed(tmp_path, home, capsys):
    file = tmp_path / "a.zip"
    file.write_bytes(zip_of([Entry(b"game.yaml", GAME + b"dise: 2")]))
    assert run("install", file) == run("check", file) == 2
    assert capsys.readouterr().err.count(f"{file / 'game.yaml'}, line 4") == 2
    assert everything_in(home) == {}


def test_nothing_is_overwritten_without_a_word(sent, home, capsys):
    first, second = sent("Sing"), sent("Hop")
    assert run("install", first) == 0
    before = everything_in(home)
    assert run("install", first) == 0
    assert "already on the shelf" in capsys.readouterr().out
    assert run("install", second) == 2
    assert "--keep-both or --replace" in capsys.readouterr().err
    assert everything_in(home) == before
    assert run("install", second, "--keep-both") == run("install", second) == 0
    assert [cards_of(file.parent) for file in own_games().values()] == [["Sing"], ["Hop"]]
    assert run("install", sent("Bow", "QUIZ"), "--replace") == 0
    assert [cards_of(file.parent) for file in own_games().values()] == [["Bow"], ["Hop"]]
    assert [cards_of(old) for old in (home / "replaced").iterdir()] == [["Sing"]]


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("typed", "cards"),
    [("1\n", ["Sing", "Hop"]), ("yes\n2\n", ["Hop"]), ("3\n", ["Sing"]), ("\n", ["Sing"]), ("", ["Sing"])],
)
def test_at_a_terminal_it_asks(typed, cards, sent, monkeypatch):
    monkeypatch.setattr(sys, "stdin", Terminal(typed))
    assert run("install", sent("Sing")) == run("install", sent("Hop")) == 0
    assert [cards_of(file.parent)[0] for file in own_games().values()] == cards


def test_a_link_on_the_shelf_is_not_followed(sent, tmp_path, home):
    theirs = sent("Sing").with_suffix("")
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "quiz").symlink_to(theirs)
    before = everything_in(theirs)
    assert run("install", sent("Hop"), "--replace") == 0
    assert everything_in(theirs) == before
    assert cards_of(home / "packs" / "quiz") == ["Hop"]


_KILLED = """
import os, sys
from game.cli import main

left = int(sys.argv[2])
def die(event, arguments):
    global left
    if event == "os.rename" and os.environ["TABELLONE_HOME"] in str(arguments[0]) and not (left := left - 1):
        os._exit(9)
sys.addaudithook(die)
main(["install", sys.argv[1], "--replace"])
"""


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("rename", "shelved", "kept"), [(1, "Sing", []), (2, "Sing", []), (3, "Hop", ["Sing"])]
)
def test_a_kill_never_loses_the_old_game(rename, shelved, kept, sent, home):
    assert run("install", sent("Sing")) == 0
    command = [sys.executable, "-c", _KILLED, str(sent("Hop")), str(rename)]
    assert subprocess.run(command, cwd=data.ROOT, check=False).returncode == 9
    assert {id: cards_of(file.parent) for id, file in own_games().items()} == {"quiz": [shelved]}
    assert [cards_of(old)[0] for old in home.glob("replaced/*")] == kept


def test_what_is_no_file_or_cannot_be_written_is_told(sent, tmp_path, home, capsys):
    file = sent("Sing")
    assert run("install", tmp_path / "none.tabellone") == run("install", tmp_path) == 2
    home.write_text("In the way")
    assert run("install", file) == run("check", file) == run("pack", "oca", "-o", Path(home, "a")) == 2
    assert capsys.readouterr().err.count("could not be read or written") == 3
