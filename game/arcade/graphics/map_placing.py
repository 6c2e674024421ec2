"""Where a map's stamps fall on a surface, and which images they need."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

import pygame

from game.arcade.graphics.map_images import WHOLE, Image
from game.tiled import model

# Of a stamp that is so many times the surface's size, only the part that shows is made.
_OVERSIZE = 1.25


@dataclass(eq=False)
class Look:
    """What stamps that are alike have in common."""

    images: list[Image]
    ends: list[int]
    """When each frame ends, in milliseconds."""


Spot = tuple[Look, int, int]
"""With its centre."""


class Placer:
    def __init__(self, tile_map: model.TileMap, size: tuple[int, int], area: pygame.FRect) -> None:
        """The map fills `area` of a surface of `size`."""
        self._scale, self._left, self._top = area.width / tile_map.width, area.x, area.y
        self._largest = size[0] * _OVERSIZE, size[1] * _OVERSIZE
        left, top = max(0, self._pixel(area.left)), max(0, self._pixel(area.top))
        right, bottom = min(size[0], self._pixel(area.right)), min(size[1], self._pixel(area.bottom))
        self.window = pygame.Rect(left, top, max(1, right - left), max(1, bottom - top))
        """As in Tiled, no art shows beyond the map."""
        self.looks: dict[object, Look] = {}

    def place(self, layer: model.Layer, stamps: tuple[model.Stamp, ...]) -> Iterator[Spot]:
        scale, window, pixel = self._scale, self.window, self._pixel
        # Scaling softens slanting edges, and the ground would show between them unless they overlapped.
        overlap = 1 if layer.interlocking and scale != 1 else 0
        for x, y, width, height, frames, rotation, opacity in stamps:
            # Edges are rounded, not sizes, so that neighbouring tiles never leave a seam.
            left, top = pixel(self._left + x * scale) - overlap, pixel(self._top + y * scale) - overlap
            across = max(1, pixel(self._left + (x + width) * scale) + overlap - left)
            down = max(1, pixel(self._top + (y + height) * scale) + overlap - top)
            x, y, cut = left + across // 2, top + down // 2, WHOLE
            if across > self._largest[0] or down > self._largest[1]:
                if (part := self._showing(x, y, across, down, rotation)) is None:
                    continue
                x, y, across, down, cut = part
            reach = across + down
            if not (
                window.x - reach < x < window.right + reach and window.y - reach < y < window.bottom + reach
            ):
                continue
            key = (id(frames), across, down, rotation, opacity * layer.opacity, layer.tint, cut, overlap)
            if (look := self.looks.get(key)) is None:
                colour = (*layer.tint, round(255 * opacity * layer.opacity))
                rest = ((across, down), rotation, colour, cut, scale > 1.5, bool(overlap))
                ends = list(accumulate(frame.milliseconds for frame in frames))
                moving = frames if ends[-1] else frames[:1]
                look = self.looks[key] = Look([Image(frame.picture, *rest) for frame in moving], ends)
            yield look, x, y

    @staticmethod
    def _pixel(edge: float) -> int:
        """Halves go up, as in Tiled. To the even number, a tile's size would depend on where it is."""
        return math.floor(edge + 0.5)

    def _showing(
        self, x: int, y: int, width: int, height: int, degrees: float
    ) -> tuple[int, int, int, int, tuple[float, float, float, float]] | None:
        """The centre, size and cut of the part of a stamp that is in the window."""
        window = self.window
        corners = [
            pygame.Vector2(across - x, down - y).rotate(-degrees)
            for across in (window.left, window.right)
            for down in (window.top, window.bottom)
        ]
        across, down = [corner.x for corner in corners], [corner.y for corner in corners]
        left, right = max(-width / 2, min(across)), min(width / 2, max(across))
        top, bottom = max(-height / 2, min(down)), min(height / 2, max(down))
        if left >= right or top >= bottom:
            return None
        centre = pygame.Vector2((left + right) / 2, (top + bottom) / 2).rotate(degrees)
        cut = (left / width + 0.5, top / height + 0.5, right / width + 0.5, bottom / height + 0.5)
        return int(x + centre.x), int(y + centre.y), math.ceil(right - left), math.ceil(bottom - top), cut
