"""A hand at any angle. It is painted directly, because a picture for each angle would be too many."""

from dataclasses import dataclass

import pygame

from game.arcade.graphics.canvas import Canvas
from game.scenes.kit import theme

_LINE = 4


@dataclass(frozen=True)
class _Shape:
    corners: tuple[tuple[int, int], ...]
    color: str
    opaque = False

    @property
    def bounds(self) -> pygame.Rect:
        across, down = zip(*self.corners, strict=True)
        return pygame.Rect(min(across), min(down), max(across) - min(across) + 1, max(down) - min(down) + 1)

    def paint(self, surface: pygame.Surface, x: int, y: int, alpha: int) -> None:
        pygame.draw.polygon(surface, self.color, [(x + across, y + down) for across, down in self.corners])


def on_the_dial(hub: pygame.Vector2, turns: float, distance: float) -> pygame.Vector2:
    return hub + pygame.Vector2(0, -distance).rotate(360 * turns)


def draw_hand(
    canvas: Canvas, hub: pygame.Vector2, turns: float, length: float, width: float, color: str
) -> None:
    for line, paint in ((_LINE, theme.INK), (0, color)):
        root, tip, end = width / 2 + line, width / 6 + line, -length - line
        outline = ((-root, 0), (-tip, end), (tip, end), (root, 0))
        corners = (hub + pygame.Vector2(corner).rotate(360 * turns) for corner in outline)
        canvas.paint(_Shape(tuple((canvas.pixels(x), canvas.pixels(y)) for x, y in corners), paint))
