"""A piece in a hat is drawn, browsed, played and saved like any other."""

import pygame
import pytest

from game.arcade.graphics.canvas import Canvas
from game.arcade.input.buttons import Button
from game.rules.partners.board import LANE
from game.scenes.kit.characters import POSES, Character, Emblem
from game.table.pieces import CHARACTERS, PIECE_COLORS, PIECES, character_of, seat_colors
from tests.support.hats import remember
from tests.support.screen import words_on

HATTED = PIECES[len(CHARACTERS) :]


@pytest.mark.exhaustive
def test_a_hat_shows_its_colour_changes_the_outline_and_stays_inside_the_picture(console):
    console()
    canvas = Canvas(pygame.Surface((1920, 1080)))

    def outline(piece):
        return pygame.mask.from_surface(canvas.picture(Emblem(piece, 100)).flattened(), 60)

    looks = set()
    for piece in HATTED:
        for pose in POSES:
            picture = canvas.picture(Character(piece, 240, pose)).flattened()
            looks.add(pygame.image.tobytes(picture, "RGBA"))
            assert pygame.Rect(1, 1, 238, 238).contains(picture.get_bounding_rect(40)), (piece, pose)
            hat = pygame.mask.from_threshold(
                picture.subsurface(0, 0, 240, 90), PIECE_COLORS[piece], (4, 4, 4)
            )
            assert hat.count() > 1000, (piece, pose)
        hatted, bare = outline(piece), outline(character_of(piece))
        shared = hatted.overlap_area(bare, (0, 0))
        assert shared / (hatted.count() + bare.count() - shared) < 0.86, piece
    assert len(looks) == 24 * len(POSES)


def test_a_lobby_offers_the_twelve_and_the_hat_that_one_came_in(console):
    remember(console(), "oca", "fox-crown", "frog")
    driver = console("play", "oca")
    driver.choose("couple-0")
    driver.go_to("piece")
    editor, offered = driver.loop.stage.scenes[-1], []
    for _ in range(12):
        driver.press(Button.RIGHT)
        offered.append(editor.entry.piece)
    assert offered == ["fox", *CHARACTERS[2:], "fox-crown"]
    assert "King Fox" in words_on(driver)


@pytest.mark.exhaustive
def test_twins_at_partners_keep_their_names_and_colours_through_a_save(console):
    pieces = ["fox", "fox-crown", "fox-pirate", "owl"]
    remember(console(), "partners", *pieces)
    driver = console("play", "partners", "--mute")
    driver.choose("start", "next")
    driver.await_turn()
    driver = console("--mute")
    driver.choose("continue")
    scene = driver.await_turn()
    assert [one.piece for one in scene.table.people] == pieces
    assert [one.label for one in scene.table.people] == ["Fox", "King Fox", "Pirate Fox", "Owl"]
    picture, colors = driver.picture(), seat_colors(pieces)
    for seat, own in enumerate(colors):
        spot = scene.show.board.spot(seat, LANE[0])
        square = picture.subsurface(spot.x - 25, spot.y - 15, 50, 30)
        found = [one for one in colors if pygame.mask.from_threshold(square, one, (25, 25, 25)).count() > 100]
        assert found == [own]
