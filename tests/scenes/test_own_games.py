"""Users' packs on the shelf and on the screen, and `--watch`."""

import pytest

from game.arcade.input.buttons import Button
from game.scenes.board.layout import STAGE
from game.scenes.front.lobby import LobbyScreen
from game.scenes.front.problems import ProblemsOverlay
from game.scenes.play.ending import LastScreen
from game.scenes.play.scene import TableScene
from game.scenes.race.board.layout import lay_out
from tests.support import edit
from tests.support.packs import board, write_game
from tests.support.screen import SAFE, play_to_the_end, words_on
from tests.tiled.making import image_layer, item, objects, png, tmx
from tools.own_packs import stock_the_shelf

TWO = ("--players", "Anna,Bo", "--seed", "1", "--mute")


def turn_to(driver, title):
    for _ in range(9):
        driver.wait(0.5)
        if title in words_on(driver):
            return
        driver.press(Button.RIGHT)
    raise AssertionError(f"{title} is not on the shelf")


@pytest.mark.exhaustive
def test_a_broken_pack_shows_as_such_and_stops_nothing_else(console, home):
    stock_the_shelf(home, "en")
    driver = console("--mute")
    driver.wait(0.5)
    driver.choose("play")
    turn_to(driver, "4 problems")
    driver.press(Button.CONFIRM)
    assert "game.yaml, line 4\nUnknown key “dise”.\nDid you mean “dice”?" in words_on(driver)
    driver.wait(0.5)
    driver.press(Button.BACK)
    turn_to(driver, "A race round the garden")
    driver.press(Button.CONFIRM)
    driver.top(LobbyScreen)


@pytest.mark.parametrize("game", ["oca", "garden party", "snakes"])
def test_it_plays_to_its_ending(console, home, game):
    stock_the_shelf(home, "en")
    driver = console("play", game, *TWO, "--speed", "instant")
    play_to_the_end(driver)
    driver.top(LastScreen)


@pytest.mark.parametrize(
    "grid",
    [
        {"width": 300, "height": 4},
        {"width": 3, "height": 200},
        {"width": 6, "height": 6, "orientation": "isometric", "tilewidth": 20},
        {"width": 9, "height": 9, "orientation": "hexagonal", "staggeraxis": "y", "staggerindex": "odd"},
    ],
)
def test_a_board_of_any_shape_is_fitted_to_the_tv(console, tmp_path, grid):
    across, down = grid["width"] * 10, grid["height"] * 10
    corners = [(0, 0), (across, 0), (across, down), (0, down)]
    path = objects(*(item(id=n + 1, x=x, y=y) for n, (x, y) in enumerate(corners)))
    files = {"board.tmx": tmx(image_layer("photo.png") + path, **grid), "photo.png": png(across, down)}
    spots = lay_out(
        console("play", str(write_game(tmp_path, "", files)), *TWO).await_turn().show.board
    ).squares
    assert all(SAFE.collidepoint(spot[:2]) and spot.x > STAGE.left for spot in spots)
    assert max(max(spot[axis] for spot in spots) - min(spot[axis] for spot in spots) for axis in (0, 1)) > 350


def test_watch_reloads_on_save_and_shows_errors_on_screen(console, tmp_path):
    folder = write_game(tmp_path / "pack")
    driver = console("play", str(folder), "--watch", *TWO)
    driver.await_turn()
    driver.play_a_press()
    squares = [token.square for token in driver.await_turn().show.standing.tokens]

    edit(folder / "game.yaml", "map:", "dise: 2\nmap:")
    driver.until(lambda: driver.showing(ProblemsOverlay), 2)
    assert "Did you mean “dice”?" in words_on(driver)

    edit(folder / "game.yaml", "dise: 2", "dice:  2")
    (folder / "board.tmx").write_text(board(range(31)))
    driver.until(lambda: driver.showing(TableScene), 2)
    race = driver.await_turn()
    assert (race.show.board.race.dice, race.show.board.race.track.goal) == (2, 30)
    assert [token.square for token in race.show.standing.tokens] == squares != [0, 0]


def test_watch_starts_on_a_broken_pack_and_plays_it_once_mended(console, tmp_path):
    folder = write_game(tmp_path / "pack", "dise: 2")
    driver = console("play", str(folder), "--watch", *TWO)
    driver.top(ProblemsOverlay)
    edit(folder / "game.yaml", "dise: 2", "")
    driver.until(lambda: driver.showing(TableScene), 2)
