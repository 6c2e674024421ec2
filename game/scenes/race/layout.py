"""Where a race's squares fall on the screen."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.arcade.graphics.canvas import HEIGHT, WIDTH
from game.packs.pack import Board
from game.scenes.play.layout import STAGE, Spot, spot_of


class BoardLayout(NamedTuple):
    area: pygame.FRect
    squares: tuple[Spot, ...]
    places: tuple[Spot, ...]


@lru_cache(maxsize=8)
def lay_out(board: Board) -> BoardLayout:
    """The map fills the screen, unless that would hide a square: then all of it goes on the stage."""
    whole = pygame.FRect(0, 0, board.map.width, board.map.height)
    layout = _within(board, whole.fit(pygame.FRect(0, 0, WIDTH, HEIGHT)))
    if all(STAGE.collidepoint(spot.x, spot.y) for spot in layout.squares + layout.places):
        return layout
    return _within(board, whole.fit(STAGE))


def _within(board: Board, area: pygame.FRect) -> BoardLayout:
    squares, places = (
        tuple(spot_of(shape, board.map, area) for shape in group) for group in (board.squares, board.places)
    )
    return BoardLayout(area, squares, places)
