"""Photos straight from a camera, on a board, a card and a box."""

from threading import Event

import pygame
import pytest
from PIL import Image

from game.arcade.background import ahead_of_need
from game.arcade.graphics.map_render import render
from game.arcade.input.buttons import Button
from game.packs.loader import load_pack
from game.scenes.front.lobby import LobbyScreen
from game.scenes.front.shelf import ShelfScreen
from game.scenes.kit.pictures import OwnPicture
from game.scenes.play.scene import TableScene
from game.scenes.race.board.layout import lay_out
from tests.support.packs import problems_of, write_game
from tests.support.photos import COLOURS, FROM_P3, HEIC, drawing, exif
from tools.large_boards import on_a_photo

LARGE = (2400, 1800)
ON_A_CARD = "at: {1: a, 2: a, 3: a, 4: a, 5: a, 6: a}\nsquares: {a: {do: [%s: cards]}}\ndecks: {cards: [%s]}"


@pytest.fixture
def decoder_is_free():
    """Until it is set, any large photo takes as long as it would on the slowest machine."""
    free = Event()
    ahead_of_need(lambda: free.wait(120))  # Not for ever, or a frame that did wait would hang the tests.
    yield free
    free.set()


def corners(surface, area):
    area = pygame.Rect(area).inflate(-8, -8)
    return [tuple(surface.get_at(at))[:3] for at in (area.topleft, area.topright)]


def near(*colours):
    return [pytest.approx(colour, abs=8) for colour in colours]


def drawn_in_a_frame(driver):
    canvas = driver.loop.display.canvas
    canvas.trace = []
    driver.loop.draw()
    sprites, canvas.trace = [sprite for sprite, _ in canvas.trace], None
    return sprites


@pytest.mark.exhaustive
def test_a_board_lies_as_in_tiled_which_ignores_the_cameras_note(console, tmp_path):
    folder = on_a_photo(tmp_path / "game", "photo.jpg", LARGE)
    drawing(*LARGE).save(folder / "photo.jpg", exif=exif(6))
    driver = console("play", str(folder), "--players", "Anna,Bo", "--mute", "--resolution", "1080p")
    driver.await_turn()
    art = driver.top(TableScene).show.scenery.art(driver.loop.display.canvas)
    area = lay_out(driver.top(TableScene).show.board).area
    assert area.width / area.height == pytest.approx(4 / 3, abs=0.01)
    assert corners(art.surface, area) == near(*COLOURS[:2])


def test_a_heic_can_be_a_board(tmp_path):
    folder = on_a_photo(tmp_path, "photo.heic", (128, 192))
    (folder / "photo.heic").write_bytes(HEIC.read_bytes())
    assert not problems_of(folder)
    picture = render(load_pack(folder).maps[0])
    assert corners(picture, picture.get_rect()) == near(*FROM_P3[:2])


@pytest.mark.exhaustive
def test_frames_go_on_and_no_clock_runs_while_a_questions_photo_is_decoded(
    console, tmp_path, decoder_is_free
):
    card = '{text: "Who?", answer: Anna, wrong: [Bo], seconds: 5, picture: who.jpg}'
    drawing(*LARGE).save(write_game(tmp_path / "game", ON_A_CARD % ("quiz", card)) / "who.jpg")
    driver = console("play", str(tmp_path / "game"), "--players", "Anna,Bo", "--mute")
    driver.await_turn()
    driver.draw_every_frame = True
    driver.until(lambda: driver.loop.stage.settled)
    driver.draw_every_frame = False
    driver.press(Button.CONFIRM)
    driver.until(lambda: driver.top(TableScene).show.panel)
    driver.draw_every_frame = True
    driver.until(lambda: driver.loop.display.canvas.is_waiting)
    driver.draw_every_frame = False
    driver.wait(8)
    decoder_is_free.set()
    driver.until(lambda: any(isinstance(one, OwnPicture) for one in drawn_in_a_frame(driver)))
    driver.until(lambda: driver.top(TableScene).countdown)
    assert driver.top(TableScene).countdown.left > 3


@pytest.mark.exhaustive
def test_a_photo_that_is_simply_drawn_is_left_out_until_it_has_come(console, tmp_path, decoder_is_free):
    canvas = console("--mute").loop.display.canvas
    drawing(*LARGE).save(tmp_path / "a.jpg")
    photos = [OwnPicture(tmp_path / "a.jpg", side, side) for side in range(20, 40)]

    def how_many_show():
        canvas.begin_frame()
        canvas.trace = []
        for photo in photos:
            canvas.draw(photo, 0, 0)
        return len(canvas.trace)

    assert how_many_show() == 0 and canvas.is_waiting
    decoder_is_free.set()
    assert any(how_many_show() == len(photos) for _ in range(10_000))


@pytest.mark.exhaustive("the shelf, drawn frame by frame")
def test_the_shelf_can_be_used_before_a_cover_has_come(console, home, decoder_is_free):
    Image.new("RGB", LARGE, "#00ff00").save(write_game(home / "packs" / "ours", "cover: us.jpg") / "us.jpg")
    driver = console("--mute", "--resolution", "1080p")
    driver.wait(0.5)
    driver.choose("play")
    driver.draw_every_frame = True
    driver.until(lambda: driver.loop.stage.settled)
    driver.press(Button.LEFT, Button.LEFT)  # Past the maker's box.
    driver.wait(0.5)
    shelf, screen = driver.top(ShelfScreen), driver.loop.display.canvas.surface

    def shows_the_cover():
        red, green, blue, _ = screen.get_at((shelf.x_of(shelf.index), 400))
        return green - red - blue > 200

    assert shelf.packs[shelf.index].id == "ours" and not shows_the_cover()
    decoder_is_free.set()
    driver.until(shows_the_cover)


def test_a_heavy_game_is_copied_for_its_save_before_its_lobby_opens(console, home):
    folder = write_game(home / "packs" / "ours", "cover: us.bmp")
    drawing(1400, 1000).save(folder / "us.bmp")
    driver = console("--mute")
    driver.wait(0.5)
    driver.choose("play")
    driver.top(ShelfScreen).turn_to("ours")
    driver.choose("play")
    driver.until(lambda: driver.showing(LobbyScreen), seconds=3600)
    copy = driver.top(LobbyScreen).sheet.pack.cover
    assert folder not in copy.parents and copy.read_bytes() == (folder / "us.bmp").read_bytes()
