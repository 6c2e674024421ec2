"""The scenery behind the menus."""

from collections.abc import Generator
from dataclasses import dataclass
from functools import cache

import pygame

from game import data
from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.map_art import MapArt, compose
from game.arcade.graphics.scenery import Scenery
from game.scenes.kit import theme
from game.tiled.model import TileMap


@dataclass(frozen=True)
class Place(Scenery):
    """A map with no game on it, large enough to fill the screen."""

    map: TileMap

    def compose(self, canvas: Canvas) -> Generator[None, None, MapArt]:
        if not (self.map.has_art or self.map.background):
            return PIAZZA.compose(canvas)
        screen = pygame.FRect((0, 0), canvas.size)
        scale = max(screen.width / self.map.width, screen.height / self.map.height)
        area = pygame.FRect(0, 0, self.map.width * scale, self.map.height * scale)
        return compose(self.map, canvas.size, area.move_to(center=screen.center), theme.NIGHT)


@dataclass(frozen=True)
class _Piazza(Scenery):
    def compose(self, canvas: Canvas) -> Generator[None, None, MapArt]:
        yield
        return (yield from Place(_read_piazza()).compose(canvas))


@cache
def _read_piazza() -> TileMap:
    # Imported here, so that the title can come up before the map reader has.
    from game.tiled.reader import read_map

    return read_map(data.ROOT / "maps" / "title.tmx")


PIAZZA = _Piazza()
