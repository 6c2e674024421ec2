"""Draws a Tiled map. Scenery is composed once; afterwards only a tile that changes frame is repainted."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby
from pathlib import Path
from typing import NamedTuple

import pygame

from game.arcade.graphics.filters import softened
from game.arcade.graphics.picture import Part, Picture
from game.tiled import model

# Tiles that fall due together, as water does, take turns. That delay does not show, and a late frame would.
_SHARE_REPAINTED_A_FRAME = 0.025


@dataclass(eq=False)
class _Item:
    rect: pygame.Rect
    frames: list[pygame.Surface]
    ends: list[int] = field(default_factory=list)
    """When each frame ends, in milliseconds."""
    shown: int = 0
    holds: tuple[int, int] = (0, 0)
    """From when until when the frame that is shown is the right one."""

    @property
    def animated(self) -> bool:
        return len(self.frames) > 1 and self.ends[-1] > 0


class MapArt:
    def __init__(self, surface: pygame.Surface, animated: Sequence[tuple[_Item, list[_Item]]]) -> None:
        """Each animated item comes with all that must be painted to show it."""
        self.surface = surface
        self._animated = animated
        self._softened: dict[tuple[str, int], pygame.Surface] = {}
        self._parts: dict[object, Picture] = {}

    def part(self, area: pygame.Rect, softening: tuple[str, int] | None = None) -> Picture:
        """An area, lying where it belongs. With a shade and a blur, it is from a softened still."""
        key = (tuple(area), softening)
        if key not in self._parts:
            if softening and softening not in self._softened:
                self._softened[softening] = softened(self.surface, *softening)
            source = self._softened[softening] if softening else self.surface
            self._parts[key] = Picture([(source.subsurface(area), *area.topleft)], *area.size)
        return self._parts[key]

    def animate(self, seconds: float) -> list[pygame.Rect]:
        """Returns where the surface has changed."""
        now, changed = int(seconds * 1000), []
        allowance = self.surface.width * self.surface.height * _SHARE_REPAINTED_A_FRAME
        due = [pair for pair in self._animated if not pair[0].holds[0] <= now < pair[0].holds[1]]
        for item, stack in sorted(due, key=lambda pair: pair[0].holds[1]):
            into = now % item.ends[-1]
            frame = bisect_right(item.ends, into)
            item.holds = (now - into + (item.ends[frame - 1] if frame else 0), now - into + item.ends[frame])
            if frame != item.shown:
                item.shown = frame
                self.surface.set_clip(item.rect)
                _paint(self.surface, stack)
                changed.append(item.rect)
                if (allowance := allowance - item.rect.width * item.rect.height) < 0:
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
    placed = [[_place(stamp, layer, area, tile_map) for stamp in layer.stamps] for layer in tile_map.layers]
    images: dict[_Image, pygame.Surface] = {}
    yield from _load({image for layer in placed for _, frames, _ in layer for image in frames}, images)
    items = []
    for layer, stamps in zip(tile_map.layers, placed, strict=True):
        for centre, wanted, ends in stamps:
            frames = [images[image] for image in wanted]
            items.append(_Item(frames[0].get_rect(center=centre), frames, ends))
        items += [_Item(part.get_rect(topleft=(x, y)), [part]) for part, x, y in inserts.get(layer.name, ())]
    ground = tile_map.background or ground
    surface = pygame.Surface(size).convert()
    surface.fill(ground)
    _paint(surface, items)
    rects, animated = [item.rect for item in items], []
    for item in items:
        if item.animated and item.rect.colliderect(surface.get_rect()):
            yield
            touching = [items[index] for index in item.rect.collidelistall(rects)]
            animated.append((item, _stack(item.rect, touching, ground)))
    return MapArt(surface, animated)


def _paint(surface: pygame.Surface, items: Sequence[_Item], left: int = 0, top: int = 0) -> None:
    surface.fblits([(item.frames[item.shown], (item.rect.x - left, item.rect.y - top)) for item in items])


def _stack(rect: pygame.Rect, items: Sequence[_Item], ground: str) -> list[_Item]:
    """What lies still between the animated items is merged, so that the large originals can be dropped."""
    stack = [_Item(rect, [pygame.Surface(rect.size).convert()])]
    stack[0].frames[0].fill(ground)
    for animated, group in groupby(items, key=lambda item: item.animated):
        run = list(group)
        if animated:
            stack += run
            continue
        if len(stack) > 1:
            covered = run[0].rect.unionall([item.rect for item in run]).clip(rect)
            stack.append(_Item(covered, [pygame.Surface(covered.size, pygame.SRCALPHA)]))
        _paint(stack[-1].frames[0], run, *stack[-1].rect.topleft)
    return stack


class _Image(NamedTuple):
    picture: model.Picture
    size: tuple[int, int]
    rotation: float
    opacity: float


def _place(
    stamp: model.Stamp, layer: model.Layer, area: pygame.FRect, tile_map: model.TileMap
) -> tuple[tuple[int, int], list[_Image], list[int]]:
    scale = area.width / tile_map.width
    # Edges are rounded, not sizes, so that neighbouring tiles never leave a seam.
    left, right = round(area.x + stamp.x * scale), round(area.x + (stamp.x + stamp.width) * scale)
    top, bottom = round(area.y + stamp.y * scale), round(area.y + (stamp.y + stamp.height) * scale)
    rect = pygame.Rect(left, top, max(1, right - left), max(1, bottom - top))
    images = [_Image(frame.picture, rect.size, stamp.rotation, layer.opacity) for frame in stamp.frames]
    return rect.center, images, list(accumulate(frame.milliseconds for frame in stamp.frames))


def _load(wanted: set[_Image], into: dict[_Image, pygame.Surface]) -> Iterator[None]:
    """File by file, so that only one of the large originals is in memory at a time."""
    by_file: defaultdict[Path, list[_Image]] = defaultdict(list)
    for image in wanted:
        by_file[image.picture.file].append(image)
    for file, images in by_file.items():
        original = pygame.image.load(file)
        original = original if original.get_bitsize() == 32 else original.convert_alpha()
        yield
        into.update((image, _fitted(original, image)) for image in images)
        del original
        yield


def _fitted(source: pygame.Surface, image: _Image) -> pygame.Surface:
    picture = image.picture
    if picture.area:
        source = source.subsurface(pygame.Rect(picture.area).clip(source.get_rect()))
    if picture.transpose:
        source = pygame.transform.flip(pygame.transform.rotate(source, -90), True, False)
    source = pygame.transform.smoothscale(source, image.size).convert_alpha()
    if picture.flip_x or picture.flip_y:
        source = pygame.transform.flip(source, picture.flip_x, picture.flip_y)
    if image.rotation:
        source = pygame.transform.rotozoom(source, -image.rotation, 1)
    if image.opacity < 1:
        source.fill((255, 255, 255, round(255 * image.opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return source
