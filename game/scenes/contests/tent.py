"""The inside of the big top, where contests are held."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game import data
from game.arcade.graphics.canvas import TOP_LEFT, Canvas, Sprite
from game.arcade.graphics.sprites import Panel, rasterise
from game.scenes.contests.sight import RING, Lane
from game.scenes.kit import theme

ART = data.ASSETS / "contests"
_BENCH = Panel(RING.width + 60, 70, "#8f5540", theme.INK, 14, 5, lip=18, shadow=0)


@dataclass(frozen=True)
class _Tent(Sprite):
    @property
    def is_dear(self) -> bool:
        return True

    def render(self, canvas: Canvas) -> pygame.Surface:
        """With no alpha, so that repainting a patch of it is a plain copy."""
        tent = rasterise(ART / "tent.svg", *canvas.size)
        canvas.pace()
        surface = pygame.Surface(canvas.size, 0, canvas.surface)
        surface.fill(theme.NIGHT)
        canvas.pace()
        surface.blit(tent)
        return surface


TENT = _Tent()
"""It takes several frames' time to rasterise, so it must be prepared."""


def draw_tent(canvas: Canvas, lanes: Sequence[Lane] = ()) -> None:
    """It is opaque, and covers the screen. Given a crowd's lanes, the rows at the back get benches.

    Nothing in it moves, since any rhythm would help those who are counting seconds.
    """
    canvas.draw(TENT, 0, 0, TOP_LEFT)
    for y in sorted({lane.y for lane in lanes})[:-1]:
        canvas.draw(_BENCH, theme.MIDDLE, y + 21)
