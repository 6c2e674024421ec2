"""Light and colour over large areas. They are painted directly, because pictures of them would be huge."""

import math
from dataclasses import dataclass, field

import pygame

from game.arcade.graphics.canvas import Canvas, Sprite

_POOL_RINGS = 40
_FULLY_LIT = 0.55


@dataclass(frozen=True)
class Wash:
    """A flat colour, or with `rays` a sunburst of two."""

    area: tuple[int, ...]
    color: str
    rays: str = ""
    degrees: float = 0
    opaque = True

    @property
    def bounds(self) -> pygame.Rect:
        return pygame.Rect(self.area)

    def paint(self, surface: pygame.Surface, x: int, y: int, alpha: int) -> None:
        area, clip = self.bounds.move(x, y), surface.get_clip()
        surface.set_clip(area.clip(clip))
        surface.fill(self.color)
        hub, reach = pygame.Vector2(area.center), pygame.Vector2(math.hypot(*area.size) * 0.52, 0)
        for angle in range(0, 360, 36) if self.rays else ():
            tips = (hub + reach.rotate(self.degrees + angle + edge) for edge in (0, 18))
            pygame.draw.polygon(surface, self.rays, (hub, *tips))
        surface.set_clip(clip)


@dataclass(frozen=True)
class _Veil:
    """Multiplies all beneath it by a colour, except in the hole, where a pool of light does that."""

    size: tuple[int, int]
    color: tuple[int, ...]
    hole: pygame.Rect | None = field(default=None, compare=False)
    """Not compared, so that a moving light repaints its own surroundings and not the whole screen."""
    opaque = False

    @property
    def bounds(self) -> pygame.Rect:
        return pygame.Rect((0, 0), self.size)

    def paint(self, surface: pygame.Surface, x: int, y: int, alpha: int) -> None:
        clip = surface.get_clip()
        hole = self.hole.move(x, y).clip(clip) if self.hole else None
        areas = [clip]
        if hole:
            areas = [
                pygame.Rect(clip.left, clip.top, clip.width, hole.top - clip.top),
                pygame.Rect(clip.left, hole.bottom, clip.width, clip.bottom - hole.bottom),
                pygame.Rect(clip.left, hole.top, hole.left - clip.left, hole.height),
                pygame.Rect(hole.right, hole.top, clip.right - hole.right, hole.height),
            ]
        for area in filter(None, areas):
            surface.fill(self.color, area, special_flags=pygame.BLEND_RGB_MULT)


@dataclass(frozen=True)
class _Pool(Sprite):
    """White in the middle, and the veil's colour at the edge."""

    color: tuple[int, ...]
    width: float

    def render(self, canvas: Canvas) -> pygame.Surface:
        small = pygame.Surface((4 * _POOL_RINGS, 4 * _POOL_RINGS), 0, canvas.surface)
        small.fill(self.color)
        for ring in range(_POOL_RINGS - 1, 0, -1):
            light = min(1, (1 - ring / _POOL_RINGS) / (1 - _FULLY_LIT))
            color = pygame.Color(self.color).lerp("white", light * light * (3 - 2 * light))
            pygame.draw.circle(small, color, small.get_rect().center, 2 * ring)
        size = (canvas.pixels(self.width), canvas.pixels(self.width * 0.86))
        return pygame.transform.smoothscale(small, size)


@dataclass(frozen=True)
class _Light:
    pool: pygame.Surface
    place: tuple[int, int]
    opaque = False

    @property
    def bounds(self) -> pygame.Rect:
        return self.pool.get_rect(center=self.place)

    def paint(self, surface: pygame.Surface, x: int, y: int, alpha: int) -> None:
        surface.blit(self.pool, self.bounds.move(x, y), special_flags=pygame.BLEND_RGB_MULT)


def _tint(color: str, amount: float) -> tuple[int, ...]:
    return tuple(pygame.Color("white").lerp(color, min(1, amount)))[:3]


def dim(canvas: Canvas, color: str, amount: float = 1) -> None:
    """Darkens all that has been drawn so far."""
    if amount > 0:
        canvas.paint(_Veil(canvas.size, _tint(color, amount)))


def light_pool(color: str, amount: float, width: float) -> Sprite:
    return _Pool(_tint(color, amount), width)


def spotlight(canvas: Canvas, color: str, amount: float, x: float, y: float, width: float) -> None:
    """Darkens all that has been drawn so far, but for a pool of light."""
    if amount > 0:
        pool = canvas.picture(light_pool(color, amount, width)).flattened()
        light = _Light(pool, (canvas.pixels(x), canvas.pixels(y)))
        canvas.paint(_Veil(canvas.size, _tint(color, amount), light.bounds))
        canvas.paint(light)
