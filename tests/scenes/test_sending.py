"""Sending a game and taking one in, with no terminal."""

import shutil

import pygame
import pytest

from game.arcade.input.buttons import Button
from game.cli import main
from game.scenes.front.lobby import LobbyScreen
from game.scenes.front.problems import ProblemsOverlay
from game.scenes.front.sending import Saved
from game.scenes.front.shelf import ShelfScreen
from game.scenes.front.title import TitleScreen
from game.scenes.installing import Offer
from game.scenes.party.shelf import PartyShelf
from game.scenes.play.scene import TableScene
from game.storage.library import own_games
from tests.support.packs import write_game
from tests.support.screen import hurry_to_a_press, words_on
from tools.sending_tour import finish_errand


@pytest.fixture
def sent(tmp_path):
    def pack(title, color="red"):
        folder = write_game(tmp_path / title / "quiz", f"\ntitle: {title}\ncover: cover.png")
        cover = pygame.Surface((40, 40))
        cover.fill(color)
        pygame.image.save(cover, folder / "cover.png")
        assert main(["pack", str(folder), "-o", str(folder.parent)]) == 0
        return folder.parent / "quiz.tabellone"

    return pack


def drop(driver, file, *answers):
    driver.drop(file)
    finish_errand(driver)
    for answer in answers:
        driver.choose(answer)
        finish_errand(driver)


def chosen(driver):
    shelf = driver.top(ShelfScreen)
    return shelf.stock[shelf.index].id


def ids_on(driver):
    return [item.id for item in driver.menu.items]


def test_a_dropped_game_is_shown_and_then_shelved(console, sent):
    driver, file = console("--mute"), sent("Wedding")
    drop(driver, file)
    assert "Wedding" in words_on(driver)
    driver.press(Button.CONFIRM)  # Too soon to have been an answer.
    driver.top(Offer)
    assert own_games() == {}
    driver.choose("install")
    finish_errand(driver)
    assert chosen(driver) == "quiz"
    driver.press(Button.LEFT)
    drop(driver, file, "show")
    assert (chosen(driver), list(own_games())) == ("quiz", ["quiz"])
    driver.choose("play")
    driver.top(LobbyScreen)


def test_a_game_that_tabellone_is_opened_with_arrives_as_a_dropped_one(console, sent):
    driver = console("open", str(sent("Wedding")), "--mute")
    driver.frame()
    finish_errand(driver)
    driver.choose("install")
    finish_errand(driver)
    assert (chosen(driver), list(own_games())) == ("quiz", ["quiz"])


def test_cancelling_leaves_nothing(console, sent, home):
    driver = console("--mute")
    drop(driver, sent("Wedding"), "cancel")
    driver.top(TitleScreen)
    assert list((home / "packs").iterdir()) == []


@pytest.mark.exhaustive
def test_a_namesake_is_kept_or_replaced_as_asked(console, sent):
    driver = console("--mute")
    drop(driver, sent("First"), "install")
    drop(driver, sent("Second"))
    assert ids_on(driver) == ["keep_both", "replace", "cancel"]
    driver.choose("keep_both")
    finish_errand(driver)
    assert chosen(driver) == "quiz-2"
    driver.picture()
    drop(driver, sent("Third", "blue"), "replace")
    driver.wait(1)
    assert (chosen(driver), list(own_games())) == ("quiz", ["quiz", "quiz-2"])
    picture, shelf = driver.picture(), driver.top(ShelfScreen)
    x, y = driver.loop.display.canvas.rect(pygame.FRect(shelf.x_of(shelf.index), 400, 1, 1)).topleft
    red, _, blue, _ = picture.get_at((x, y))
    assert blue > 200 > red


def test_a_party_goes_on_at_the_new_game(console, sent):
    driver = console("party", "--players", "Anna,Bo", "--mute")
    driver.choose("ready")
    drop(driver, sent("Wedding"), "install")
    driver.wait(1)
    driver.top(PartyShelf)
    assert chosen(driver) == "quiz"
    assert "send" not in ids_on(driver)


def test_a_bad_file_shows_its_problems(console, tmp_path):
    driver, file = console("--mute"), tmp_path / "photo.tabellone"
    file.write_text("No zip")
    drop(driver, file)
    driver.top(ProblemsOverlay)
    assert "This file is damaged, or is not a game." in words_on(driver)
    driver.choose("close")
    driver.top(TitleScreen)


def test_a_kiosk_offers_neither(console, sent, home):
    assert main(["install", str(sent("Wedding"))]) == 0
    (home / "kiosk.yaml").write_text("games: {quiz: {}}")
    driver = console("kiosk", "--mute")
    driver.wait(1)
    driver.drop(sent("Other"))
    assert (chosen(driver), ids_on(driver)) == ("quiz", ["play"])


@pytest.mark.exhaustive
def test_an_own_game_is_saved_on_the_desktop(console, sent, tmp_path, monkeypatch):
    file, desktop = sent("Wedding"), tmp_path / "Desktop"
    desktop.mkdir()
    (desktop / "quiz.tabellone").write_text("Another")
    driver = console("--mute")
    driver.flow.games.open_shelf()
    assert "send" not in ids_on(driver)
    drop(driver, file, "install")
    with monkeypatch.context() as patch:
        patch.delenv("TABELLONE_HOME")
        patch.setattr("platformdirs.user_desktop_path", lambda: desktop)
        for _ in range(2):
            driver.choose("send")
            finish_errand(driver)
            assert driver.top(Saved).file == desktop / "quiz (2).tabellone"
            assert "Saved on your desktop" in words_on(driver)
            driver.choose("done")
    assert [one.read_bytes() for one in sorted(desktop.iterdir())] == [file.read_bytes(), b"Another"]


@pytest.mark.parametrize("installed", [True, False])
def test_a_saved_game_outlives_its_file(installed, console, sent, home):
    file = sent("First")
    if installed:
        assert main(["install", str(file)]) == 0
    driver = console("play", "quiz" if installed else str(file), "--players", "A,B", "--seed", "1", "--mute")
    hurry_to_a_press(driver)
    driver.press(Button.CONFIRM)
    hurry_to_a_press(driver)
    standing = driver.top(TableScene).table.match.view().standing
    console("--mute")
    assert main(["install", str(sent("Second")), "--replace"]) == 0
    for gone in (file.parent, home / ("replaced" if installed else "opened")):
        shutil.rmtree(gone)
    table = console("resume", "--mute").await_turn().table
    assert table.match.view().standing == standing
    assert table.pack.catalog("en").say(table.pack.title) == "First"


def test_a_party_keeps_a_file_on_its_list(console, sent):
    file = sent("Wedding")
    console("party", "--players", "Anna,Bo", "--games", str(file), "--mute").choose("ready")
    file.unlink()
    console("--mute")
    driver = console("resume", "--mute")
    driver.choose("ready")
    assert chosen(driver) == "quiz"
