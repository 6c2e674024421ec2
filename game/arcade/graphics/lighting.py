"""Light and colour over large areas. They are painted directly, because pictures of them would be huge."""

import math
from dataclasses import dataclass, field

import pygame

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.graphics.compositor import around

_POOL_RINGS = 40
_FULLY_LIT = 0.5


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
class Pool(Sprite):
    """Light that is white in the middle, and falls off to `shade` at the edge."""

    shade: str
    width: float

    def render(self, canvas: Canvas) -> pygame.Surface:
        small = pygame.Surface((4 * _POOL_RINGS, 4 * _POOL_RINGS), 0, canvas.surface)
        small.fill(self.shade)
        for ring in range(_POOL_RINGS - 1, 0, -1):
            light = min(1, (1 - ring / _POOL_RINGS) / (1 - _FULLY_LIT))
            color = pygame.Color(self.shade).lerp("white", light * light * (3 - 2 * light))
            pygame.draw.circle(small, color, small.get_rect().center, 2 * ring)
        return pygame.transform.smoothscale(
            small, (canvas.pixels(self.width), canvas.pixels(self.width * 0.86))
        )


@dataclass(frozen=True)
class _Veil:
    """Multiplies all beneath it by a colour, except in the hole, where a light does that."""

    area: tuple[int, ...]
    color: tuple[int, ...]
    hole: pygame.Rect | None = field(compare=False)
    """Not compared, so that a moving light repaints its own surroundings and not the whole veil."""
    opaque = False

    @property
    def bounds(self) -> pygame.Rect:
        return pygame.Rect(self.area)

    def paint(self, surface: pygame.Surface, x: int, y: int, alpha: int) -> None:
        clip = self.bounds.move(x, y).clip(surface.get_clip())
        areas = [clip]
        if self.hole and (hole := self.hole.move(x, y).clip(clip)):
            areas = around(hole, clip)
        for area in filter(None, areas):
            surface.fill(self.color, area, special_flags=pygame.BLEND_RGB_MULT)


@dataclass(frozen=True)
class _Light:
    pool: pygame.Surface
    corner: tuple[int, int]
    area: tuple[int, ...]
    """The part of it that lies in its veil."""
    floor: tuple[int, ...] | None
    """While the veil is lighter than the pool's edge, the pool is no darker than this."""
    opaque = False

    @property
    def bounds(self) -> pygame.Rect:
        return pygame.Rect(self.area)

    def paint(self, surface: pygame.Surface, x: int, y: int, alpha: int) -> None:
        target = self.bounds.move(x, y).clip(surface.get_clip())
        light = self.pool.subsurface(target.move(-x - self.corner[0], -y - self.corner[1]))
        if self.floor:
            light = light.copy()
            light.fill(self.floor, special_flags=pygame.BLEND_RGB_MAX)
        surface.blit(light, target, special_flags=pygame.BLEND_RGB_MULT)


@dataclass(frozen=True)
class _Flash:
    area: tuple[int, ...]
    light: int
    opaque = False

    @property
    def bounds(self) -> pygame.Rect:
        return pygame.Rect(self.area)

    def paint(self, surface: pygame.Surface, x: int, y: int, alpha: int) -> None:
        area = self.bounds.move(x, y).clip(surface.get_clip())
        surface.fill((self.light,) * 3, area, special_flags=pygame.BLEND_RGB_ADD)


def flash(canvas: Canvas, strength: float) -> None:
    """Brightens all that has been drawn. At 1 it is white."""
    canvas.paint(_Flash((0, 0, *canvas.size), round(255 * strength)))


def dim(
    canvas: Canvas,
    color: str,
    area: pygame.Rect | None = None,
    light: tuple[Pool, float, float] | None = None,
) -> None:
    """Darkens all that has been drawn in `area`, but for a pool of light. That may be no darker than it."""
    area, tint, hole = area or pygame.Rect((0, 0), canvas.size), tuple(pygame.Color(color)), None
    if light:
        pool, x, y = light
        picture = canvas.picture(pool).flattened()
        whole = picture.get_rect(center=(canvas.pixels(x), canvas.pixels(y)))
        if hole := whole.clip(area):
            canvas.paint(_Light(picture, whole.topleft, tuple(hole), None if color == pool.shade else tint))
    canvas.paint(_Veil(tuple(area), tint, hole))
