"""The maker's screens, with the files that people really have."""

import shutil
import threading
from types import SimpleNamespace

import pytest
import soundfile

from game.arcade.input.buttons import Button
from game.making import photos as decoding
from game.scenes.front.shelf import ShelfScreen
from game.scenes.making.box import BoxScreen
from game.scenes.making.cards import CardsScreen
from game.scenes.making.columns import ColumnsScreen
from game.scenes.making.dialogs import Trouble
from game.scenes.making.picker import Picker
from game.scenes.making.squares import SquaresScreen
from game.scenes.party.set_up import SetUp
from game.scenes.play.scene import TableScene
from game.storage.bundles.packing import write_bundle
from game.storage.library import open_game, own_games
from tests.support import photos
from tests.support.making import contents, the_made_game, written
from tests.support.packs import cards_of, write_game
from tests.support.screen import hurry_to_a_press, words_on
from tools.laptop import TRAIL, drawing, tune

NOT_NOW = "drop it on the title screen or the shelf"
slow = pytest.mark.exhaustive("makes a game on screen")


@pytest.fixture
def tasks(files):
    return written(files / "Documents" / "Tasks.txt", "Sing a song.\nHop on one leg.\n")


@pytest.fixture
def sent(files, tmp_path):
    file = files / "Downloads" / "gift.tabellone"
    write_bundle(open_game(write_game(tmp_path / "gift")), file, replace=False)
    return file


def ids_on(laptop):
    return [item.id for item in laptop.driver.menu.items]


@slow
def test_columns_that_were_not_understood_are_assigned(laptop, files):
    rows = "Falsch;Land;Hauptstadt;Seite\nBergen;Norwegen;Oslo;61\nMailand;Italien;Rom;62\n"
    laptop.drop(written(files / "Länder.csv", rows))
    laptop.drop(tune(files / "Waltz.wav"))
    laptop.driver.top(ColumnsScreen)
    laptop.click("column-1", "text", "column-2", "answer", "column-0", "wrong", "next", "next", "shelve")
    pack = the_made_game()
    assert pack.music.file.name == "music.wav"
    cards = cards_of(pack.file.parent)
    assert cards == [["Norwegen", "Oslo", "Bergen"], ["Italien", "Rom", "Mailand"]]


@slow
def test_a_file_that_is_no_use_is_named_and_costs_nothing(laptop, files, tasks):
    laptop.drop(tasks)
    bad = {
        "Speech.docx": (b"PK", "cannot be made from this kind of file"),
        "Empty.txt": (b"", "no cards"),
        "Cut short.jpg": (photos.saved(photos.drawing())[:200], "cannot be read as a picture"),
        "Song.mp3": (b"No music", "MP3"),
        "Book.xlsx": (b"PK\3\4 and no more", "workbook"),
        "Gone.csv": (None, ""),
    }
    for name, (content, cause) in bad.items():
        if content is not None:
            (files / name).write_bytes(content)
        laptop.drop(files / name)
        laptop.driver.top(Trouble)
        words = words_on(laptop.driver)
        assert name in words
        assert cause in words
        laptop.click("done")
    laptop.click("next", "shelve")
    assert cards_of(the_made_game().file.parent) == ["Sing a song.", "Hop on one leg."]


@slow
def test_cards_that_cannot_be_played_as_they_are_get_a_warning(laptop, files):
    rows = f"Question,Answer,Wrong\nTwo and two?,4,5\nDid you like it?,,\nWhy?,{'Because ' * 60},No\n"
    laptop.drop(written(files / "Quiz.csv", rows))
    assert "2 to mend" in words_on(laptop.driver)
    laptop.click("problems")
    words = words_on(laptop.driver)
    assert all(one in words for one in ("Quiz.csv, line 3", "no right answer", "Shorten it to about"))


@slow
@pytest.mark.parametrize("kind", ["tasks", "coppie"])
def test_a_card_that_is_too_long_is_set_aside_even_if_nobody_waited_for_the_warning(laptop, files, kind):
    laptop.drop(written(files / "Tasks.txt", f"Sing a song.\n{'Hop and ' * 60}stop.\n"))
    laptop.driver.choose(kind, "next")
    laptop.settle()
    laptop.click("shelve")
    assert "1 card is too long" in words_on(laptop.driver)
    laptop.click("without")
    assert "Hop and stop." in (the_made_game().file.parent / "too-long.csv").read_text(encoding="utf-8")


@slow
@pytest.mark.parametrize("kind", ["mp3", "ogg", "wav", "flac"])
def test_a_cover_music_and_pieces_go_into_the_game(laptop, files, tasks, kind):
    song = files / "Music" / f"Our song.{kind}"
    soundfile.write(song, *soundfile.read(tune(files / "tune.wav")))
    shutil.copy(photos.HEIC, files / "Pictures" / "Anna.heic")
    photos.drawing().save(files / "Pictures" / "Bo.png")
    laptop.drop(tasks, files / "Pictures" / "Bo.png")
    laptop.click("next", "music", f"Music/{song.name}", "pieces", "Pictures/Anna.heic", "Pictures/Bo.png")
    laptop.click("use", "shelve")
    pack = the_made_game()
    assert [piece.name for piece in pack.pieces] == ["Anna", "Bo"]
    assert (pack.cover.name, pack.music.file.read_bytes()) == ("cover.jpg", song.read_bytes())


@slow
def test_music_that_comes_first_is_acknowledged_and_can_be_taken_out(laptop, files, tasks):
    laptop.drop(tune(files / "Waltz.wav"))
    assert "The music is in the game." in words_on(laptop.driver)
    laptop.click("Documents/Tasks.txt", "next")
    assert "Waltz" in words_on(laptop.driver)
    laptop.click("music", "without", "shelve")
    assert not list(the_made_game().file.parent.glob("music.*"))


@slow
def test_squares_are_dragged_undone_and_kept_from_a_slip(laptop, files):
    laptop.drop(drawing(files / "Trail.png", (1000, 700)))
    for place in TRAIL[:9]:
        assert ("next" in ids_on(laptop)) == (place == TRAIL[8])
        laptop.click_at(*laptop.on_the_picture(*place))
    laptop.press(Button.BACK)
    laptop.drag(laptop.on_the_picture(*TRAIL[0]), laptop.on_the_picture(0.1, 0.1))
    laptop.click("clear", "undo")
    laptop.press(Button.PAUSE)
    laptop.click("no", "next", "shelve")
    (path,) = (layer for layer in the_made_game().maps[0].layers if layer.name == "path")
    centres = [(one.x, one.y) for one in path.shapes]
    assert centres == [pytest.approx((x * 1000, y * 700), abs=3) for x, y in ((0.1, 0.1), *TRAIL[1:8])]


@slow
def test_a_second_game_of_the_same_name_leaves_the_first_alone(laptop, tasks, home):
    laptop.drop(tasks)
    laptop.click("next", "shelve")
    first = contents(home / "packs" / "tasks")
    laptop.drop(written(tasks, "Whistle.\n"))
    laptop.click("next", "shelve")
    assert sorted(one.name for one in (home / "packs").iterdir()) == ["tasks", "tasks-2"]
    assert contents(home / "packs" / "tasks") == first
    assert (laptop.driver.top(ShelfScreen).game.id, cards_of(home / "packs" / "tasks-2")) == (
        "tasks-2",
        ["Whistle."],
    )


@slow
def test_a_disk_that_refuses_loses_nothing(laptop, tasks, home):
    laptop.drop(tasks)
    laptop.click("next")
    home.mkdir(exist_ok=True)
    in_the_way = written(home / "packs", "")
    laptop.click("shelve")
    assert "The disk refused" in words_on(laptop.driver)
    in_the_way.unlink()
    laptop.click("done", "shelve")
    assert the_made_game().id == "tasks"


@slow
@pytest.mark.parametrize("card", ["غنِّ أغنية لأصدقائك", "唱一首歌给大家听"], ids=["Arabic", "Chinese"])
def test_a_list_and_its_name_can_be_in_any_script(laptop, files, card):
    laptop.drop(written(files / f"{card}.txt", f"{card}\n"))
    assert card in words_on(laptop.driver)
    laptop.click("next", "shelve")
    pack = laptop.driver.top(ShelfScreen).game
    assert (pack.catalog("en").say(pack.title), cards_of(pack.file.parent)) == (card, [card])


def test_frames_go_on_while_a_photo_is_decoded_and_it_can_be_called_off(laptop, files, monkeypatch):
    decode, may_finish = decoding.read_photo, threading.Event()
    monkeypatch.setattr(decoding, "read_photo", lambda *how: may_finish.wait(60) and decode(*how))
    driver = laptop.driver
    driver.drop(photos.HEIC)
    driver.wait(1)
    assert "Reading portrait.heic" in words_on(driver)
    driver.press(Button.BACK)
    may_finish.set()
    laptop.settle()
    driver.top(Picker)
    laptop.drop(photos.HEIC)
    area = driver.top(SquaresScreen).area
    assert area.height > area.width


@slow
def test_a_list_in_a_folder_on_a_stick_is_picked_with_the_keys_alone(laptop, tmp_path, monkeypatch):
    stick = tmp_path / "media" / "KINGSTON"
    (stick / "Wedding").mkdir(parents=True)
    written(stick / "Wedding" / "Toasts.txt", "Toast the bride.\n")
    mounted = SimpleNamespace(mountpoint=str(stick), opts="rw,removable")
    monkeypatch.setattr("psutil.disk_partitions", lambda all: [mounted])
    monkeypatch.setattr("game.making.finding._WHERE_STICKS_ARE", (str(stick.parent),))
    for id in ("play", "make", "stick-KINGSTON", "KINGSTON/Wedding", "Wedding/Toasts.txt", "next", "shelve"):
        laptop.driver.choose(id)
        laptop.settle()
    assert cards_of(the_made_game().file.parent) == ["Toast the bride."]


def test_a_game_that_was_sent_can_be_picked(laptop, sent):
    laptop.click("play", "make", "Downloads/gift.tabellone", "install")
    assert laptop.driver.top(ShelfScreen).game.id == "gift"


def test_a_game_that_is_dropped_does_not_end_the_making_of_another(laptop, tasks, sent):
    laptop.drop(tasks)
    laptop.drop(sent)
    laptop.driver.top(CardsScreen)
    assert NOT_NOW in words_on(laptop.driver)
    laptop.click("next")
    laptop.driver.top(BoxScreen)
    assert own_games() == {}


def test_a_drop_in_the_middle_of_a_game_changes_nothing(open_laptop, tasks, sent):
    driver = open_laptop("play", "oca", "--players", "Anna,Bo", "--seed", "1").driver
    hurry_to_a_press(driver)
    driver.press(Button.CONFIRM)
    hurry_to_a_press(driver)
    race = driver.top(TableScene)
    before = race.table.match.state
    driver.drop(tasks, sent)
    driver.wait(0.5)
    assert NOT_NOW in words_on(driver)
    assert (driver.loop.stage.top, race.table.match.state, own_games()) == (race, before, {})


@slow
def test_a_party_makes_a_game_and_goes_on_with_it(open_laptop, tasks):
    laptop = open_laptop("party", "--players", "Anna,Bo,Carla")
    evening = laptop.driver.flow.games.evening
    laptop.drop(tasks)
    assert NOT_NOW in words_on(laptop.driver)
    laptop.click("ready")
    laptop.drop(tasks)
    laptop.click("next", "play")
    laptop.driver.top(SetUp)
    laptop.click("start")
    games = laptop.driver.flow.games
    assert (games.evening, games.session.table.pack.id) == (evening, "tasks")
    assert {person.name for person in games.session.table.people} == {"Anna", "Bo", "Carla"}


def test_a_kiosk_offers_none_of_it(open_laptop, tasks, sent, home):
    home.mkdir(exist_ok=True)
    written(home / "kiosk.yaml", "games: {oca: {}}")
    laptop = open_laptop("kiosk")
    laptop.driver.wait(1)
    shelf = laptop.driver.top(ShelfScreen)
    laptop.drop(tasks, sent)
    assert (laptop.driver.loop.stage.top, ids_on(laptop), own_games()) == (shelf, ["play"], {})
    assert [one.id for one in shelf.stock] == ["oca"]
