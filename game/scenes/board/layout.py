"""How the screen is shared during a game."""

from typing import NamedTuple

import pygame

from game.scenes.kit import theme
from game.tiled.model import Shape, TileMap

ROSTER = pygame.FRect(theme.SAFE_LEFT, theme.SAFE_TOP, 344, theme.SAFE_BOTTOM - theme.SAFE_TOP)
STATUS = pygame.FRect(460, 918, theme.SAFE_RIGHT - 460, theme.SAFE_BOTTOM - 918)
STAGE = pygame.FRect(STATUS.left, 110, STATUS.width, STATUS.top - 110)
"""What the roster, the hints and the status bar leave free."""
TOP_ROW_Y = theme.SAFE_TOP + 26
CORNER = pygame.FRect(theme.SAFE_RIGHT - 460, theme.SAFE_TOP - 1, 460, 66)
"""What the tags and the hints leave of the top row."""
MARGIN = pygame.FRect(theme.SAFE_RIGHT - 1300, 4, 1300, 44)
"""Above it. Nothing else is ever there, because a TV may crop it."""
BUTTONS_Y = 858


class Spot(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def spot_of(shape: Shape, tile_map: TileMap, area: pygame.FRect) -> Spot:
    """Where a map's object falls when the map fills `area`."""
    scale = area.width / tile_map.width
    return Spot(area.x + shape.x * scale, area.y + shape.y * scale, shape.width * scale, shape.height * scale)
