"""Draws a Tiled map. Scenery is composed once; afterwards only a tile that changes frame is repainted."""

import math
from collections import Counter
from collections.abc import Generator, Iterable, Mapping, Sequence
from heapq import nlargest
from itertools import chain

import pygame

from game.arcade.backstage import pause
from game.arcade.graphics.filters import softened
from game.arcade.graphics.map_images import Image, load
from game.arcade.graphics.map_patches import Item, Patch, moving_areas, paint, patches_of, pieces_under
from game.arcade.graphics.map_placing import Look, Placer, Spot
from game.arcade.graphics.picture import Doubled, Paint, Part, Picture
from game.arcade.memory import return_freed_memory
from game.tiled import model

# Tiles that fall due together, as water does, take turns. That delay does not show, and a late frame would.
_SHARE_REPAINTED_A_FRAME = 0.025
_CLOCKS_A_FRAME = 1000
_STAMPS_A_STEP = 1000
_BLENDED_STAMPS_A_STEP = 50
_MOST_LARGE = 12
_PIXELS_OF_LATER_FRAMES = 16 * 1920 * 1080
_WIDEST_STILL = 2880
"""Past this it is kept at half the size, which its blur hides."""


class MapArt:
    def __init__(self, surface: pygame.Surface, window: pygame.Rect, patches: Sequence[Patch]) -> None:
        self.surface = surface
        self.window = window
        """The part of the surface that the map covers."""
        self._patches = patches
        self._shade: str | None = None
        self._softened: dict[tuple[str, int], pygame.Surface] = {}
        self._parts: dict[object, Paint] = {}

    def darken(self, shade: str) -> None:
        """For good, which spares doing it wherever a frame is repainted."""
        self._shade = shade
        self.surface.fill(shade, special_flags=pygame.BLEND_RGB_MULT)

    def part(self, area: pygame.Rect, softening: tuple[str, int] | None = None) -> Paint:
        """An area, lying where it belongs. With a shade and a blur, it is from a softened still."""
        key = (tuple(area), softening)
        if key not in self._parts:
            source = self.still(*softening) if softening else self.surface
            self._parts[key] = (
                Picture([(source.subsurface(area), *area.topleft)], *area.size)
                if source.size == self.surface.size
                else Doubled(source, area.copy())
            )
        return self._parts[key]

    def still(self, shade: str, blur: int) -> pygame.Surface:
        if (shade, blur) not in self._softened:
            if self.surface.width > _WIDEST_STILL:
                half = [(side + 1) // 2 for side in self.surface.size]
                still = softened(pygame.transform.scale(self.surface, half), shade, blur // 2)
            else:
                still = softened(self.surface.copy(), shade, blur)
            self._softened[shade, blur] = still
        return self._softened[shade, blur]

    def animate(self, seconds: float) -> list[pygame.Rect]:
        """Returns where the surface has changed."""
        now, changed, clocks_left = int(seconds * 1000), [], _CLOCKS_A_FRAME
        allowance = self.surface.width * self.surface.height * _SHARE_REPAINTED_A_FRAME
        due = [patch for patch in self._patches if not patch.holds[0] <= now < patch.holds[1]]
        for patch in sorted(due, key=lambda patch: patch.holds[1]):
            if patch.advance(now):
                self.surface.set_clip(patch.rect)
                paint(self.surface, patch.stack)
                if self._shade:
                    self.surface.fill(self._shade, patch.rect, pygame.BLEND_RGB_MULT)
                changed.append(patch.rect)
                allowance -= patch.cost
            if (clocks_left := clocks_left - len(patch.clocks)) < 0 or allowance < 0:
                break
        self.surface.set_clip(None)
        return changed


def compose(
    tile_map: model.TileMap,
    size: tuple[int, int],
    area: pygame.FRect,
    ground: str,
    inserts: Mapping[str, Sequence[Part]] = {},
) -> Generator[None, None, MapArt]:
    """In short steps. The map fills `area` of a picture of `size`; an insert goes at the layer it names."""
    placer = Placer(tile_map, size, area)
    placed: list[list[Spot]] = []
    for layer in tile_map.layers:
        placed.append([])
        for start in range(0, len(layer.stamps), _STAMPS_A_STEP):
            if start:
                yield
            placed[-1] += placer.place(layer, layer.stamps[start : start + _STAMPS_A_STEP])
    large = _large_and_still(placed, size)
    frames = yield from _frames((look for look in placer.looks.values() if look not in large), size)
    ground = tile_map.background or ground
    surface = pygame.Surface(size, 0, pygame.Surface((1, 1)).convert())
    pause()
    surface.fill(ground)
    # Of several layers by that name, the last one with objects is the one that is meant.
    numbered = sorted(enumerate(tile_map.layers), key=lambda pair: bool(pair[1].shapes))
    insert_at = {layer.name: index for index, layer in numbered}
    moving = moving_areas(
        [_item(frames[look], look, xy) for look, *xy in chain(*placed) if len(frames.get(look, ())) > 1],
        placer.window,
        size,
    )
    items: list[Item] = []
    for index, (layer, spots) in enumerate(zip(tile_map.layers, placed, strict=True)):
        surface.set_clip(placer.window)
        at_once = _STAMPS_A_STEP if layer.mode == model.NORMAL else _BLENDED_STAMPS_A_STEP
        for count, (look, *xy) in enumerate(spots, 1):
            pause()
            pictures = frames.get(look) or (yield from _frames([look], size))[look]
            paint(surface, [item := _item(pictures, look, xy, layer.mode)])
            items += pieces_under(moving, item) if look in large else [item]
            del pictures, item
            if look in large:
                return_freed_memory()
            if count % at_once == 0:
                yield
        surface.set_clip(None)
        if insert_at[layer.name] == index and (parts := inserts.get(layer.name)):
            items += (Item(part.get_rect(topleft=(x, y)), [part]) for part, x, y in parts)
            for item in items[-len(parts) :]:
                pause()
                paint(surface, [item])
    return MapArt(surface, placer.window, (yield from patches_of(items, placer.window, size, ground)))


def _item(frames: list[pygame.Surface], look: Look, center: list[int], mode: str = model.NORMAL) -> Item:
    return Item(frames[0].get_rect(center=center), frames, look.ends, mode, look.images[0].opacity)


def _large_and_still(placed: Iterable[Sequence[Spot]], size: tuple[int, int]) -> set[Look]:
    """These are loaded only as they are painted. A few pools of light can be as large as four screens."""

    def pixels(look: Look) -> int:
        return math.prod(look.images[0].size)

    uses = Counter(look for look, *_ in chain(*placed))
    once = (look for look, count in uses.items() if count == 1 and len(look.images) == 1)
    return set(nlargest(_MOST_LARGE, (look for look in once if pixels(look) > math.prod(size) / 16), pixels))


def _frames(
    looks: Iterable[Look], size: tuple[int, int]
) -> Generator[None, None, dict[Look, list[pygame.Surface]]]:
    """An animation that there is no room for is left with its first frame."""
    room = _PIXELS_OF_LATER_FRAMES * max(1, size[0] * size[1] / (1920 * 1080))
    wanted, images = {}, dict[Image, pygame.Surface]()
    for look in looks:
        width, height = look.images[0].size
        pixels = (width + height) ** 2 / 2 if look.images[0].rotation % 90 else width * height
        # Even the smallest surface takes some room.
        needed = (len(look.images) - 1) * (pixels + 200)
        wanted[look], room = (look.images, room - needed) if needed <= room else (look.images[:1], room)
    yield from load(dict.fromkeys(image for some in wanted.values() for image in some), images)
    return {look: [images[image] for image in some] for look, some in wanted.items()}
