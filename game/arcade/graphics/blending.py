"""Tiled's blend modes, by the formulas of the SVG compositing specification."""

import math
from collections.abc import Callable

import pygame
from PIL import Image, ImageChops, ImageMath
from PIL.ImageChops import add, invert, multiply, subtract

# So that a large picture is not in memory many times over.
_STRIP = 128


def _table(curve: Callable[[float], float]) -> list[int]:
    return [round(255 * max(0, curve(level / 255))) for level in range(256)] * 3


_BELOW_HALF, _ABOVE_HALF = _table(lambda c: 1 - 2 * c), _table(lambda c: 2 * c - 1)
_ROOM_TO_DARKEN = _table(lambda c: c * (1 - c))
_ROOM_TO_LIGHTEN = _table(lambda c: (((16 * c - 12) * c + 4) * c if c <= 0.25 else math.sqrt(c)) - c)


def _soft_light(under: Image.Image, over: Image.Image) -> Image.Image:
    """Pillow's own has another curve."""
    darker = multiply(over.point(_BELOW_HALF), under.point(_ROOM_TO_DARKEN))
    lighter = multiply(over.point(_ABOVE_HALF), under.point(_ROOM_TO_LIGHTEN))
    return add(subtract(under, darker), lighter)


def _dodge(under: Image.Image, over: Image.Image) -> Image.Image:
    bands = [
        ImageMath.lambda_eval(lambda it: it["a"] * 255 / it["max"](255 - it["b"], 1), a=a, b=b).convert("L")
        for a, b in zip(under.split(), over.split(), strict=True)
    ]
    return Image.merge("RGB", bands)


_FORMULAS: dict[str, Callable[[Image.Image, Image.Image], Image.Image]] = {
    "multiply": multiply,
    "screen": ImageChops.screen,
    "overlay": ImageChops.overlay,
    "darken": ImageChops.darker,
    "lighten": ImageChops.lighter,
    "color-dodge": _dodge,
    "color-burn": lambda under, over: invert(_dodge(invert(under), invert(over))),
    "hard-light": ImageChops.hard_light,
    "soft-light": _soft_light,
    "difference": ImageChops.difference,
    "exclusion": lambda under, over: add(multiply(under, invert(over)), multiply(over, invert(under))),
}


def blend(
    surface: pygame.Surface, source: pygame.Surface, corner: tuple[int, int], mode: str, opacity: int
) -> None:
    """Like a blit. `surface` must be opaque or premultiplied, and `source` have ordinary alpha.

    `opacity` is that of its layer, which that alpha already includes.
    """
    area = source.get_rect(topleft=corner).clip(surface.get_clip())
    for top in range(area.top, area.bottom, _STRIP):
        strip = area.clip(area.left, top, area.width, _STRIP)
        part = source.subsurface(strip.move(-corner[0], -corner[1]))
        if mode == "add":
            surface.blit(
                _added(surface.subsurface(strip), part, opacity), strip, special_flags=pygame.BLEND_RGBA_ADD
            )
        else:
            mixed = _mixed(surface.subsurface(strip), part, mode)
            surface.blit(mixed.premul_alpha(), strip, special_flags=pygame.BLEND_PREMULTIPLIED)


def _added(beneath: pygame.Surface, source: pygame.Surface, opacity: int) -> pygame.Surface:
    """As in Tiled, a layer that is half opaque takes a colour at most half the way to white."""
    room = pygame.Surface(source.size, pygame.SRCALPHA)
    room.fill("white")
    room.blit(beneath, special_flags=pygame.BLEND_RGBA_SUB)
    room.fill((opacity,) * 4, special_flags=pygame.BLEND_RGBA_MULT)
    room.blit(source.copy().premul_alpha(), special_flags=pygame.BLEND_RGBA_MIN)
    return room


def _mixed(beneath: pygame.Surface, source: pygame.Surface, mode: str) -> pygame.Surface:
    """The source in the colours that it takes on there. Over nothing, it keeps its own."""
    under = Image.frombytes("RGBa", beneath.size, pygame.image.tobytes(beneath, "RGBA")).convert("RGBA")
    over = Image.frombytes("RGBA", source.size, pygame.image.tobytes(source, "RGBA"))
    mixed = over.convert("RGB")
    mixed.paste(_FORMULAS[mode](under.convert("RGB"), mixed), mask=under)
    mixed.putalpha(over.getchannel("A"))
    return pygame.image.frombytes(mixed.tobytes("raw", "BGRA"), mixed.size, "BGRA")
