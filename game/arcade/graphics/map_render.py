"""A map's art as a still picture, pixel for pixel as Tiled draws it. It needs no window."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path

import pygame
from PIL import Image as Pillow

from game.arcade.graphics.blending import blend
from game.arcade.graphics.map_images import Image, decode, load
from game.arcade.graphics.map_placing import Placer
from game.pictures.photos import NotAPicture, read_photo
from game.problems import Problem, words
from game.tiled import limits, model
from game.tiled.pictures import picture_header

_MOST_PIXELS = limits.PICTURE_SIDE**2
_TRIAL = (256, 256)
_STRIP = 128

_Centred = tuple[Image, int, int, str]
"""With its blend mode."""


def render(tile_map: model.TileMap, as_played: bool = False) -> pygame.Surface:
    """At its own size, unless that has more pixels than the largest picture.

    By default it is what Tiled 1.8 exports and rasterises without smoothing, and that export draws a
    repeating image once. `as_played` smooths and repeats as the game does.
    """
    scale = min(1, math.sqrt(_MOST_PIXELS / (tile_map.width * tile_map.height)))
    area = pygame.FRect(0, 0, tile_map.width * scale, tile_map.height * scale)
    surface = pygame.Surface((max(1, int(area.width)), max(1, int(area.height))), pygame.SRCALPHA)
    if tile_map.background:
        surface.fill(tile_map.background)
    placer = Placer(tile_map, surface.size, area)
    for batch in _batches(_placed(tile_map, placer, as_played, scale)):
        images: dict[Image, pygame.Surface] = {}
        for _ in load(dict.fromkeys(image for image, *_ in batch), images):
            pass
        _paint(surface, batch, images)
    if not tile_map.background:
        _unmultiply(surface)
    return surface


def unreadable_pictures(files: Iterable[Path]) -> list[Problem]:
    """Decodes each, one at a time. `TileMap.pictures` gives a map's."""
    problems: list[Problem] = []
    for file in dict.fromkeys(files):
        try:
            header = picture_header(file)
        except model.MapError as error:
            problems += error.problems
            continue
        if not (_can_be_read(file) if header.photo else decode(file, _TRIAL)):
            problems.append(Problem(file, words("map.damaged_picture")))
    return problems


def _can_be_read(photo: Path) -> bool:
    try:
        read_photo(photo, max(_TRIAL))
    except NotAPicture:
        return False
    return True


def _paint(surface: pygame.Surface, batch: list[_Centred], images: dict[Image, pygame.Surface]) -> None:
    straight = {image: images[image] for image, _, _, mode in batch if mode != model.NORMAL}
    # pygame's ordinary blit gives the wrong colour where what lies beneath is translucent.
    for image in images:
        images[image] = images[image].premul_alpha()
    for image, x, y, mode in batch:
        corner = images[image].get_rect(center=(x, y)).topleft
        if mode == model.NORMAL:
            surface.blit(images[image], corner, special_flags=pygame.BLEND_PREMULTIPLIED)
        else:
            blend(surface, straight[image], corner, mode, image.opacity)


def _unmultiply(surface: pygame.Surface) -> None:
    for top in range(0, surface.height, _STRIP):
        strip = surface.subsurface(0, top, surface.width, min(_STRIP, surface.height - top))
        straight = Pillow.frombytes("RGBa", strip.size, pygame.image.tobytes(strip, "RGBA")).convert("RGBA")
        strip.fill((0, 0, 0, 0))
        strip.blit(pygame.image.frombytes(straight.tobytes(), strip.size, "RGBA"))


def _placed(tile_map: model.TileMap, placer: Placer, as_played: bool, scale: float) -> Iterator[_Centred]:
    for layer in tile_map.layers:
        for stamp in layer.stamps if as_played else layer.unrepeated or layer.stamps:
            for look, x, y in placer.place(layer, (stamp,)):
                if as_played or scale < 1 or _is_plain(stamp):
                    yield look.images[0], x, y, layer.mode
                else:
                    yield from _between_pixels(stamp, look.images[0], placer.window, layer.mode)


def _is_plain(stamp: model.Stamp) -> bool:
    """Whether it needs no resampling of ours. Only a tile has an area, and only a tile is ever scaled."""
    picture = stamp.frames[0].picture
    if picture.area is None or picture.svg_size:
        return True
    size = picture.area[:1:-1] if picture.transpose else picture.area[2:]
    return not stamp.rotation and size == (stamp.width, stamp.height)


def _between_pixels(stamp: model.Stamp, image: Image, window: pygame.Rect, mode: str) -> Iterator[_Centred]:
    cos, sin = math.cos(math.radians(stamp.rotation)), math.sin(math.radians(stamp.rotation))
    x, y = stamp.x + stamp.width / 2, stamp.y + stamp.height / 2
    across = (abs(stamp.width * cos) + abs(stamp.height * sin)) / 2
    down = (abs(stamp.width * sin) + abs(stamp.height * cos)) / 2
    left, top = max(window.left, math.floor(x - across)), max(window.top, math.floor(y - down))
    right, bottom = min(window.right, math.ceil(x + across)), min(window.bottom, math.ceil(y + down))
    if left < right and top < bottom and min(stamp.width, stamp.height) > 0.01:
        rect = pygame.Rect(left, top, right - left, bottom - top)
        x, y, width, height = left - x, top - y, stamp.width, stamp.height
        # Where a pixel's centre is on the very edge, Tiled leaves it out at the top and the left.
        middle = 0.5 - 1e-9
        affine = (
            *(cos / width, sin / width, (x * cos + y * sin) / width + middle),
            *(-sin / height, cos / height, (y * cos - x * sin) / height + middle),
        )
        yield image._replace(size=rect.size, affine=affine), *rect.center, mode


def _batches(placed: Iterable[_Centred]) -> Iterator[list[_Centred]]:
    """So that the images in memory together are never much more than the largest picture."""
    batch, seen, pixels = [], set(), 0
    for centred in placed:
        batch.append(centred)
        if (image := centred[0]) not in seen:
            seen.add(image)
            pixels += image.size[0] * image.size[1]
        if pixels > _MOST_PIXELS:
            yield batch
            batch, seen, pixels = [], set(), 0
    yield batch
