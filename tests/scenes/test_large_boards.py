"""A hundred squares, and maps that are not the shape of the screen."""

import pygame
import pytest
from msgspec.structs import replace

from game.arcade.graphics.label import Label
from game.authoring.pictures import board_picture
from game.packs.loader import load_pack
from game.scenes.board.layout import STAGE
from game.scenes.kit import theme
from game.scenes.play.scene import TableScene
from game.scenes.race.board.art import RaceBoard
from game.scenes.race.board.layout import lay_out
from game.scenes.race.board.numbers import marks_on
from tests.support.packs import write_game
from tests.support.photos import drawing
from tests.support.screen import labels_on
from tests.tiled.making import item, objects, tmx
from tools.large_boards import on_a_photo, on_tiles


@pytest.fixture(params=["tiles", (600, 800), (1200, 350)], ids=str)
def folder(request, tmp_path):
    if request.param == "tiles":
        return on_tiles(tmp_path / "game")
    made = on_a_photo(tmp_path / "game", "photo.jpg", request.param)
    drawing(*request.param).save(made / "photo.jpg")
    return made


def test_every_square_shows_its_number_with_nothing_over_it(console, folder):
    canvas = console("--mute", "--resolution", "1080p").loop.display.canvas
    (board,) = load_pack(folder).boards.values()
    picture = board_picture(RaceBoard(board), (1920, 1080))
    for number, (spot, look) in enumerate(zip(lay_out(board).squares, board.looks, strict=True)):
        label, x, y, _ = marks_on(look, number, spot)[-1]
        assert isinstance(label, Label) and label.text == str(number)
        assert label.style.size >= theme.SMALLEST_TEXT
        digits = canvas.picture(label).flattened()
        ink = pygame.mask.from_threshold(digits, label.style.color, (8, 8, 8, 255))
        ink = ink.overlap_mask(pygame.mask.from_surface(digits, 254), (0, 0))
        place = picture.subsurface(digits.get_rect(center=(x, y)).inflate(8, 8))
        shown = pygame.mask.from_threshold(place, label.style.color, (8, 8, 8, 255))
        best = max(shown.overlap_area(ink, (across, down)) for across in range(9) for down in range(9))
        assert best == ink.count() > 0, number


def test_however_many_share_a_square_they_leave_its_neighbours_clear(console, folder):
    driver = console("play", str(folder), "--bots", "6", "--mute")
    show = driver.top(TableScene).show
    layout = lay_out(show.board)
    room = pygame.FRect(0, 0, layout.pitch * 1.12, layout.pitch * 1.12).move_to(center=layout.squares[44][:2])
    for count in range(1, 11):
        tokens = tuple(replace(show.standing.tokens[0], id=id, square=44) for id in range(count))
        stands = show.pieces.stands(replace(show.standing, tokens=tokens)).values()
        assert len(set(stands)) == count
        for x, y, zoom in stands:
            assert room.contains(pygame.FRect(0, 0, *[show.pieces.size * zoom] * 2).move_to(midbottom=(x, y)))


def test_no_name_lies_over_the_squares(console, tmp_path):
    driver = console("play", str(on_tiles(tmp_path / "game")), "--players", "Anna,Bo", "--mute")
    squares = lay_out(driver.await_turn().show.board).squares
    labels = labels_on(driver)
    assert any("Anna" in label.text for label, _, _ in labels)
    assert not [label.text for label, area, _ in labels if any(area.collidepoint(one[:2]) for one in squares)]


def test_the_screen_round_the_map_takes_its_colours(folder):
    (board,) = load_pack(folder).boards.values()
    picture = board_picture(RaceBoard(board), (1920, 1080))
    around = {tuple(picture.get_at((x, y))) for x in (20, 300, 1900) for y in (20, 1060)}
    assert len(around) > 2 and tuple(pygame.Color(theme.NIGHT)) not in around


@pytest.mark.parametrize("game", ["coppie", "venner", "oca", "giostra"])
def test_no_shipped_board_is_crowded(game):
    assert not any(lay_out(board).is_crowded for board in load_pack(game).boards.values())


def test_a_drawing_is_shown_whole_though_its_path_runs_along_the_bottom(tmp_path):
    path = (item(id=n + 1, name=n, x=20 + 120 * n, y=600, width=100, height=90) for n in range(8))
    folder = write_game(
        tmp_path, files={"board.tmx": tmx(objects(*path), width=10, height=7, tilewidth=100, tileheight=100)}
    )
    (board,) = load_pack(folder).boards.values()
    assert STAGE.inflate(2, 2).contains(lay_out(board).area)
