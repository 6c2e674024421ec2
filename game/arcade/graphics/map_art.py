"""Draws a Tiled map. Scenery is composed once; afterwards only a tile that changes frame is repainted."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path

import pygame

from game.arcade.graphics.filters import softened
from game.tiled.model import Picture, Stamp, TileMap


@dataclass(eq=False)
class _Item:
    rect: pygame.Rect
    frames: list[pygame.Surface]
    ends: list[int] = field(default_factory=list)
    """When each frame ends, in milliseconds."""
    shown: int = 0


class MapArt:
    def __init__(
        self,
        tile_map: TileMap,
        size: tuple[int, int],
        area: pygame.FRect,
        ground: str,
        inserts: Mapping[str, pygame.Surface] | None = None,
    ) -> None:
        """The map fills `area` of a picture of `size`. An insert is drawn at the layer that it names."""
        pictures = _Pictures(area, tile_map)
        items = []
        for layer in tile_map.layers:
            items += [pictures.item(stamp, layer.opacity) for stamp in layer.stamps]
            if insert := (inserts or {}).get(layer.name):
                items.append(_Item(insert.get_rect(), [insert]))
        self._ground = tile_map.background or ground
        self.surface = pygame.Surface(size).convert()
        self._repaint(self.surface.get_rect(), items)
        self._shades: dict[tuple[str, int], pygame.Surface] = {}
        rects = [item.rect for item in items]
        self._animated = [
            (item, [items[index] for index in item.rect.collidelistall(rects)])
            for item in items
            if len(item.frames) > 1 and item.ends[-1]
        ]

    def shaded(self, color: str, blur: int = 0) -> pygame.Surface:
        """A darkened still. It is made once, because darkening every frame would double the cost of one."""
        if (color, blur) not in self._shades:
            self._shades[color, blur] = softened(self.surface, color, blur)
        return self._shades[color, blur]

    def animate(self, seconds: float) -> None:
        for item, touching in self._animated:
            frame = bisect_right(item.ends, int(seconds * 1000) % item.ends[-1])
            if frame != item.shown:
                item.shown = frame
                self._repaint(item.rect, touching)

    def _repaint(self, rect: pygame.Rect, items: list[_Item]) -> None:
        self.surface.set_clip(rect)
        self.surface.fill(self._ground)
        self.surface.fblits([(item.frames[item.shown], item.rect.topleft) for item in items])
        self.surface.set_clip(None)


class _Pictures:
    """Loads and scales each picture once. The large originals are dropped with this object."""

    def __init__(self, area: pygame.FRect, tile_map: TileMap) -> None:
        self._area = area
        self._scale = area.width / tile_map.width
        self._files: dict[Path, pygame.Surface] = {}
        self._scaled: dict[tuple[object, ...], pygame.Surface] = {}

    def item(self, stamp: Stamp, opacity: float) -> _Item:
        # Edges are rounded, not sizes, so that neighbouring tiles never leave a seam.
        left, right = (round(self._area.x + x * self._scale) for x in (stamp.x, stamp.x + stamp.width))
        top, bottom = (round(self._area.y + y * self._scale) for y in (stamp.y, stamp.y + stamp.height))
        rect = pygame.Rect(left, top, max(1, right - left), max(1, bottom - top))
        frames = [self._get(frame.picture, rect.size, stamp.rotation, opacity) for frame in stamp.frames]
        ends = list(accumulate(frame.milliseconds for frame in stamp.frames))
        return _Item(frames[0].get_rect(center=rect.center), frames, ends)

    def _get(
        self, picture: Picture, size: tuple[int, int], rotation: float, opacity: float
    ) -> pygame.Surface:
        key = (picture, size, rotation, opacity)
        if key not in self._scaled:
            if picture.file not in self._files:
                self._files[picture.file] = pygame.image.load(picture.file).convert_alpha()
            image = self._files[picture.file]
            if picture.area:
                image = image.subsurface(pygame.Rect(picture.area).clip(image.get_rect()))
            if picture.transpose:
                image = pygame.transform.flip(pygame.transform.rotate(image, -90), True, False)
            image = pygame.transform.flip(image, picture.flip_x, picture.flip_y)
            image = pygame.transform.smoothscale(image, size)
            if rotation:
                image = pygame.transform.rotozoom(image, -rotation, 1)
            image.set_alpha(round(255 * opacity))
            self._scaled[key] = image
        return self._scaled[key]
