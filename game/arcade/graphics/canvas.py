"""Where scenes draw. They speak in layout units and sprites, and never hold a surface.

A sprite is a frozen description of a picture. The canvas rasterises it the first time it is drawn, at
the screen's own resolution, and from then on only blits. So a new language or window size needs no
care from any scene.
"""

from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypeVar, cast

import pygame

from game.arcade.graphics.picture_cache import PictureCache

WIDTH, HEIGHT = 1920, 1080

Anchor = tuple[float, float]
CENTER: Anchor = (0.5, 0.5)
LEFT: Anchor = (0, 0.5)
RIGHT: Anchor = (1, 0.5)
BOTTOM: Anchor = (0.5, 1)
TOP_LEFT: Anchor = (0, 0)

# Three caches, sized in screenfuls. Art is a fixed set that keeps coming back, and must not be pushed out
# by the endless stream of words, nor a name by a run of large cards.
_ART_SCREENS, _WORDS_SCREENS, _LARGE_WORDS_SCREENS = 10, 3, 2
_KEPT_SCENERY = 3
_ZOOM_STEP = 0.08
_LARGE = 400 * 400

T = TypeVar("T")


class Sprite:
    """Subclasses are frozen dataclasses: equal sprites share one picture."""

    has_words: ClassVar[bool] = False

    @property
    def bleed(self) -> float:
        """Room for shadow or outline on every side of the picture. Anchors ignore it."""
        return 0

    def render(self, canvas: "Canvas") -> pygame.Surface:
        raise NotImplementedError


class Placed(NamedTuple):
    sprite: Sprite
    x: float
    y: float
    anchor: Anchor = CENTER


@dataclass(frozen=True)
class Zoomed(Sprite):
    sprite: Sprite
    across: float
    down: float

    @property
    def bleed(self) -> float:
        return self.sprite.bleed * self.down

    def render(self, canvas: "Canvas") -> pygame.Surface:
        return pygame.transform.smoothscale_by(canvas.picture(self.sprite), (self.across, self.down))


def _stepped(zoom: float) -> float:
    """Zooms come in steps, counted from 1, so that an animation reuses its pictures."""
    return max(0.0, 1 + round((zoom - 1) / _ZOOM_STEP) * _ZOOM_STEP)


class Canvas:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.trace: list[tuple[Sprite, pygame.FRect]] | None = None
        """Given a list, the canvas notes in it what is drawn where, for checks of the layout."""
        self._start_afresh()

    def retarget(self, surface: pygame.Surface) -> None:
        self.surface = surface
        if surface.get_size() != self.size:
            self._start_afresh()

    def _start_afresh(self) -> None:
        self.size = width, height = self.surface.get_size()
        self.scale = width / WIDTH
        self._art = PictureCache(_ART_SCREENS * width * height)
        self._words = PictureCache(_WORDS_SCREENS * width * height)
        self._large_words = PictureCache(_LARGE_WORDS_SCREENS * width * height)
        self._scenery: OrderedDict[object, object] = OrderedDict()

    def _is_large(self, picture: pygame.Surface) -> bool:
        return picture.width * picture.height > _LARGE * self.scale**2

    def pixels(self, units: float) -> int:
        return round(units * self.scale)

    def blank(self, width: float, height: float) -> pygame.Surface:
        return pygame.Surface((max(1, self.pixels(width)), max(1, self.pixels(height))), pygame.SRCALPHA)

    def picture(self, sprite: Sprite) -> pygame.Surface:
        cache = self._words if sprite.has_words else self._art
        picture = cache.get(sprite) or self._large_words.get(sprite)
        if picture is None:
            picture = sprite.render(self)
            (self._large_words if sprite.has_words and self._is_large(picture) else cache).put(
                sprite, picture
            )
        return picture

    def prepare(self, sprites: Iterable[Sprite]) -> None:
        """Rasterises ahead of need, at a moment when a pause does not show."""
        for sprite in sprites:
            self.picture(sprite)

    def scenery(self, key: object, compose: Callable[[], T]) -> T:
        """Keeps something as dear as a whole board, out of reach of the sprites' turnover."""
        if key not in self._scenery:
            self._scenery[key] = compose()
            if len(self._scenery) > _KEPT_SCENERY:
                self._scenery.popitem(last=False)
        self._scenery.move_to_end(key)
        return cast(T, self._scenery[key])

    def measure(self, sprite: Sprite) -> tuple[float, float]:
        picture, margin = self.picture(sprite), 2 * sprite.bleed
        return picture.width / self.scale - margin, picture.height / self.scale - margin

    def draw(
        self,
        sprite: Sprite,
        x: float,
        y: float,
        anchor: Anchor = CENTER,
        *,
        alpha: float = 1,
        zoom: float | tuple[float, float] = 1,
        onto: pygame.Surface | None = None,
    ) -> None:
        picture, bleed = (self.picture(sprite), sprite.bleed) if zoom == 1 else self._zoomed(sprite, zoom)
        scale = self.scale
        bleed *= scale
        width, height = picture.width - 2 * bleed, picture.height - 2 * bleed
        left, top = x * scale - width * anchor[0], y * scale - height * anchor[1]
        if alpha < 1:
            picture.set_alpha(max(0, round(255 * alpha)))
        (onto or self.surface).blit(picture, (round(left - bleed), round(top - bleed)))
        if alpha < 1:
            picture.set_alpha(255)
        if self.trace is not None and onto is None and zoom == 1:
            self.trace.append(
                (sprite, pygame.FRect(left / scale, top / scale, width / scale, height / scale))
            )

    def _zoomed(self, sprite: Sprite, zoom: float | tuple[float, float]) -> tuple[pygame.Surface, float]:
        across, down = (max(0.0, factor) for factor in (zoom if isinstance(zoom, tuple) else (zoom, zoom)))
        picture = self.picture(sprite)
        if self._is_large(picture):
            # Large pictures are only ever zoomed in passing: too fleeting to smooth, too big to keep.
            return pygame.transform.scale_by(picture, (across, down)), sprite.bleed * down
        zoomed = Zoomed(sprite, _stepped(across), _stepped(down))
        return self.picture(zoomed), zoomed.bleed

    @contextmanager
    def untraced(self) -> Iterator[None]:
        trace, self.trace = self.trace, None
        try:
            yield
        finally:
            self.trace = trace
