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
from game.tiled.reader import read_map


@dataclass(frozen=True)
class Place(Scenery):
    """A map with no game on it, large enough to fill the screen."""

    map: TileMap

    def compose(self, canvas: Canvas) -> Generator[None, None, MapArt]:
        screen = pygame.FRect((0, 0), canvas.size)
        scale = max(screen.width / self.map.width, screen.height / self.map.height)
        area = pygame.FRect(0, 0, self.map.width * scale, self.map.height * scale)
        return compose(self.map, canvas.size, area.move_to(center=screen.center), theme.NIGHT)


@cache
def piazza() -> Place:
    return Place(read_map(data.ROOT / "maps" / "title.tmx"))
