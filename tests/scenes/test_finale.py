"""The stars after a game, and the finale with its picture."""

import threading
from datetime import datetime

import pygame

from game.arcade.input.buttons import Button
from game.scenes.party.finale import FinaleScreen
from game.scenes.party.stars import StarsScreen
from game.storage.pictures import keep_picture
from game.storage.played import Finisher, PlayedGame, Tally
from tests.support import eventually
from tests.support.screen import labels_on, words_on
from tools.finale_tour import faces_of
from tools.tour import ORDINARY

FACES = faces_of(ORDINARY, 3)
GAMES = [
    PlayedGame("1", "oca", (Finisher(1, 2), Finisher(2), Finisher(3))),
    PlayedGame("2", "oca", (Finisher(1), Finisher(2, 1), Finisher(3)), (Tally(3, "sixes", 7),)),
]


def show_stars(driver):
    calls = []
    driver.loop.stage.push(StarsScreen(driver.flow.console, FACES, GAMES, lambda: calls.append("onward")))
    return calls


def show_finale(driver, games=GAMES, by_itself=False):
    """Returns the screen, and a list of the calls that it makes."""
    calls = []

    def picture_taken(path):
        assert threading.current_thread() is threading.main_thread()
        calls.append(path)

    finale = FinaleScreen(
        driver.flow.console, FACES, games, picture_taken, lambda: calls.append("done"), by_itself
    )
    driver.loop.stage.push(finale)
    return finale, calls


def from_left_to_right(driver):
    labels = sorted(labels_on(driver), key=lambda found: found[1].centerx)
    return [face.label for label, _, _ in labels for face in FACES if label.text[1:-1] == face.label]


def test_the_stars_are_paid_the_ranking_changes_and_it_goes_on_by_itself(console):
    driver = console("--mute", "--resolution", "720p")
    calls = show_stars(driver)
    assert from_left_to_right(driver) == ["Anna", "Bo", "Carla"]
    driver.wait(5)
    assert from_left_to_right(driver) == ["Bo", "Anna", "Carla"]
    assert {"Bo is in the lead!", "+5", "6", "4", "2"} <= set(words_on(driver).splitlines())
    assert calls == []
    driver.wait(3)
    assert calls == ["onward"]


def test_under_reduced_motion_nothing_moves_between_one_moment_and_the_next(console):
    driver = console("--mute", "--resolution", "720p")
    driver.flow.console.change(reduced_motion=True)
    finale, _ = show_finale(driver)
    for beat in ("suspense", "reveal", "posing", "picture"):
        driver.until(lambda beat=beat: finale.beat == beat)
        driver.wait(0.5)  # For the lights, which fade.
        before = pygame.image.tobytes(driver.picture(), "RGB")
        driver.wait(0.3)
        assert before == pygame.image.tobytes(driver.picture(), "RGB"), beat


def test_a_press_goes_on_once_but_not_the_press_that_left_the_ending(console):
    driver = console("--mute")
    calls = show_stars(driver)
    driver.press(Button.CONFIRM)
    assert calls == []
    for _ in range(2):
        driver.wait(0.5)
        driver.press(Button.CONFIRM, Button.CONFIRM)
        assert calls == ["onward"]


def test_at_instant_speed_nothing_is_waited_for_and_the_picture_still_comes_first(console, home):
    driver = console("--mute", "--speed", "instant")
    onward = show_stars(driver)
    driver.frame()
    _, calls = show_finale(driver, by_itself=True)
    driver.wait(0.1)
    (picture,) = (home / "pictures").iterdir()
    assert (onward, calls) == (["onward"], [picture, "done"])


def test_the_finale_runs_by_itself_and_rests_on_its_picture(console, home):
    driver = console("--mute", "--resolution", "720p")
    finale, calls = show_finale(driver)
    assert "Golden Wrist" in words_on(driver) and "Carla" not in words_on(driver)
    driver.until(lambda: finale.beat == "reveal")
    driver.wait(1)
    assert {"Carla", "7", "sixes"} <= set(words_on(driver).splitlines())
    driver.wait(9)
    assert "Bo wins the evening!" in words_on(driver)
    (picture,) = eventually(lambda: driver.frame() or calls)
    assert pygame.image.load(picture).size == (1920, 1080)
    driver.wait(30)
    assert all(words in words_on(driver) for words in ("Anna", "Bo", "Carla", "7 sixes", picture.name))
    assert str(picture.parent)[-30:] in words_on(driver)
    assert calls == list((home / "pictures").iterdir())
    driver.choose("done", "done")
    assert calls == [picture, "done"]


def test_mashing_hurries_to_the_picture_and_no_further(console):
    driver = console("--mute")
    finale, calls = show_finale(driver)
    for _ in range(25):
        driver.wait(0.15)
        driver.press(Button.CONFIRM)
    assert finale.beat == "picture" and "done" not in calls


def test_an_evening_with_no_game_still_has_its_picture(console):
    driver = console("--mute")
    finale, calls = show_finale(driver, [], by_itself=True)
    driver.wait(4)
    assert finale.beat == "picture" and "done" not in calls
    driver.wait(4)
    assert calls[0].is_file() and calls[1:] == ["done"]


def test_a_picture_that_cannot_be_written_is_said_so_and_the_evening_still_ends(console, home):
    driver = console("--mute", "--speed", "instant", "--resolution", "720p")
    home.mkdir(exist_ok=True)
    (home / "pictures").write_text("in the way")
    _, calls = show_finale(driver)
    driver.wait(1)
    driver.choose("done")
    assert calls == ["done"] and "could not be saved" in words_on(driver)


def test_a_picture_never_replaces_another(tmp_path):
    taken = datetime(2027, 1, 2, 3, 4, 5)
    names = [keep_picture(tmp_path, bytes(12), (2, 2), taken).name for _ in range(2)]
    assert names == ["2027-01-02-030405.jpg", "2027-01-02-030405-2.jpg"]
