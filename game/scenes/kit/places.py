"""The scenery behind the menus."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

import pygame

from game import data
from game.arcade.backstage import aside
from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.scenery import Scenery
from game.scenes.kit import theme

if TYPE_CHECKING:  # The title comes up before any of the code for maps has been imported.
    from game.arcade.graphics.map_art import MapArt
    from game.tiled.model import TileMap


@dataclass(frozen=True)
class Place(Scenery):
    """A map with no game on it, large enough to fill the screen."""

    map: TileMap

    def compose(self, canvas: Canvas) -> Generator[None, None, MapArt]:
        from game.arcade.graphics.map_art import compose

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
        with aside():
            piazza = Place(_read_piazza())
        return (yield from piazza.compose(canvas))


@cache
def _read_piazza() -> TileMap:
    """With all that drawing it will import, which would hold up a frame of the title."""
    import game.arcade.graphics.map_art
    import game.pictures.photos  # noqa: F401
    from game.tiled.reader import read_map

    return read_map(data.ROOT / "maps" / "title.tmx")


PIAZZA = _Piazza()
