"""How the screen is shared during a race, and where a board's squares fall on it."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.arcade.graphics.canvas import HEIGHT, WIDTH
from game.packs.pack import Board
from game.scenes.kit import theme
from game.tiled.model import Shape

ROSTER = pygame.FRect(theme.SAFE_LEFT, theme.SAFE_TOP, 344, theme.SAFE_BOTTOM - theme.SAFE_TOP)
STATUS = pygame.FRect(460, 918, theme.SAFE_RIGHT - 460, theme.SAFE_BOTTOM - 918)
STAGE = pygame.FRect(STATUS.left, 110, STATUS.width, STATUS.top - 110)
"""What the roster, the hints and the status bar leave free."""
TOP_ROW_Y = theme.SAFE_TOP + 26
BUTTONS_Y = 858


class Spot(NamedTuple):
    x: float
    y: float
    width: float
    height: float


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
    scale = area.width / board.map.width

    def spot(shape: Shape) -> Spot:
        return Spot(
            area.x + shape.x * scale, area.y + shape.y * scale, shape.width * scale, shape.height * scale
        )

    return BoardLayout(area, tuple(map(spot, board.squares)), tuple(map(spot, board.places)))
