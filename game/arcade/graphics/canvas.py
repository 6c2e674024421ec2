"""Where scenes draw. They speak in layout units and sprites, and never hold a surface.

A sprite is a frozen description of a picture. The canvas rasterises it the first time it is drawn, at
the screen's own resolution. Drawing only lists it as a layer, and the compositor repaints what differs
from the last frame. So a scene draws everything every frame, and pays for what has moved.
"""

import math
import time
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator, Mapping, Set
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, TypeVar, cast

import pygame

from game.arcade.graphics.compositor import Compositor, Layer, paint_patches
from game.arcade.graphics.picture import OPAQUE, Paint, Picture
from game.arcade.graphics.picture_cache import PictureCache

WIDTH, HEIGHT = 1920, 1080

T = TypeVar("T")
Anchor = tuple[float, float]
CENTER: Anchor = (0.5, 0.5)
LEFT: Anchor = (0, 0.5)
RIGHT: Anchor = (1, 0.5)
BOTTOM: Anchor = (0.5, 1)
TOP_LEFT: Anchor = (0, 0)

# Two caches, sized in screenfuls, besides what a scene has prepared. Art keeps coming back, and must not
# be pushed out by the endless stream of words.
_ART_SCREENS, _WORDS_SCREENS = 2, 1.5
_SHARE_AT_2160P = 2 / 3
"""A screenful is 32 MiB there."""
_MOST_RECENT, _FRAMES_RECENT = 400, 20
_ZOOM_STEP = 0.08
_LARGE = 300 * 300
_SPARE_SECONDS = 0.0005
"""How long a frame may spend on sprites that could wait for a later one."""
_MOST_UNFINISHED = 12
"""Pieces of slow work that are kept from one frame to the next."""


class Sprite:
    """Subclasses are frozen dataclasses: equal sprites share one picture."""

    has_words: ClassVar[bool] = False

    def render(self, canvas: "Canvas") -> pygame.Surface | Picture:
        raise NotImplementedError


class Placed(NamedTuple):
    sprite: Sprite
    x: float
    y: float
    anchor: Anchor = CENTER


@dataclass(frozen=True)
class Flat(Sprite):
    """A sprite as a single surface, which is what zooming needs."""

    has_words = True

    sprite: Sprite

    def render(self, canvas: "Canvas") -> Picture:
        picture = canvas.picture(self.sprite)
        canvas.pace()
        part = (picture.flattened(), picture.bounds.x, picture.bounds.y)
        return Picture([part], picture.width, picture.height, picture.bounds.width * picture.bounds.height)


@dataclass(frozen=True)
class Zoomed(Sprite):
    sprite: Sprite
    across: float
    down: float

    def render(self, canvas: "Canvas") -> Picture:
        return canvas.picture(self.sprite).scaled(self.across, self.down, smooth=True)


class _PutOff(Exception):
    """Leaves a sprite for a later frame, with all that it is a part of, so that none is kept half made."""


class _MayPutOff(Enum):
    NOTHING = auto()
    SLOW_WORK = auto()
    ANYTHING = auto()


class Canvas:
    is_waiting: bool
    """Something was left out of this frame for slow work, such as decoding a photo or finding a font."""
    _may_put_off: _MayPutOff
    _made_something: bool
    _spare_until: float | None
    """When this frame's time for rasterising runs out, counted from the first sprite that needs it."""

    def __init__(self, surface: pygame.Surface, live: bool = False) -> None:
        """A `live` one is being watched, and would rather leave something out of a frame than be late."""
        self.surface, self._live = surface, live
        self.trace: list[tuple[Sprite, pygame.FRect]] | None = None
        """Given a list, the canvas notes in it what is drawn where, for checks of the layout."""
        self.larger_text = False
        self.skins: Mapping[str, object] = {}
        """Pictures that a sprite may wear in place of its own art, by the name of that art."""
        self.fonts: tuple[Path, ...] = ()
        """Those that games have brought, for the letters that the theme's lack."""
        self._compositor = Compositor()
        self._shift = (0.0, 0.0)
        self._frames = 0
        self._start_afresh()
        self.begin_frame()

    def retarget(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self._compositor.invalidate()
        if surface.get_size() != self.size:
            self._start_afresh()

    def enlarge_text(self, larger: bool) -> None:
        if larger != self.larger_text:
            self.larger_text = larger
            self._forget_words()

    def add_fonts(self, files: tuple[Path, ...], first: bool) -> None:
        """They stay, since the shelf and a party's results show the words of many games together."""
        fonts = tuple(dict.fromkeys((*files, *self.fonts) if first else (*self.fonts, *files)))
        if fonts != self.fonts:
            self.fonts = fonts
            self._forget_words()

    def reskin(self, skins: Mapping[str, object]) -> None:
        """Only the sprites that name one of the changed ones are rasterised again."""
        changed = {name for name in (*skins, *self.skins) if skins.get(name) != self.skins.get(name)}
        self.skins = skins
        for cache in (self._art, self._words) if changed else ():
            cache.forget(lambda sprite: _names_any(sprite, changed))
            self._recent.clear()

    def _start_afresh(self) -> None:
        self.size = self.surface.get_size()
        self.scale = self.size[0] / WIDTH
        self.scenery: dict[object, object] = {}
        """The composed map of the place that is on screen. It is too dear to share the sprites' turnover."""
        self.forget_sprites()

    def forget_sprites(self) -> None:
        self._unfinished: dict[Hashable, Generator[None, None, Any]] = {}
        self.packs_what_it_keeps = False
        """For a scene that prepares far more than it shows at once."""
        self._art = PictureCache(self._screens(_ART_SCREENS))
        self._forget_words()

    def _forget_words(self) -> None:
        self._words = PictureCache(self._screens(_WORDS_SCREENS))
        self._recent: dict[int, tuple[Sprite, Picture]] = {}
        """By identity, which spares hashing a sprite that a scene keeps from frame to frame."""

    def _screens(self, count: float) -> int:
        share = _SHARE_AT_2160P if self.scale > 1.5 else 1
        return round(count * share * max(self.scale, 0.5) ** 2 * WIDTH * HEIGHT)

    def pixels(self, units: float) -> int:
        return round(units * self.scale)

    def rect(self, area: pygame.FRect) -> pygame.Rect:
        """An area of the layout, in pixels."""
        return pygame.Rect([self.pixels(side) for side in area])

    def blank(self, width: float, height: float) -> pygame.Surface:
        return pygame.Surface((max(1, self.pixels(width)), max(1, self.pixels(height))), pygame.SRCALPHA)

    # Rasterising.

    def picture(self, sprite: Sprite) -> Picture:
        """Outside an attempt, it takes as long as it needs."""
        return self._cached(sprite) or self._rasterised(sprite)

    def _cached(self, sprite: Sprite) -> Picture | None:
        if known := self._recent.get(id(sprite)):
            return known[1]
        if picture := self._cache_for(sprite).get(sprite):
            if len(self._recent) > _MOST_RECENT:
                self._recent.clear()
            self._recent[id(sprite)] = (sprite, picture)
        return picture

    def _cache_for(self, sprite: Sprite) -> PictureCache:
        return self._words if sprite.has_words else self._art

    def _rasterised(self, sprite: Sprite) -> Picture:
        if self._spare_until is None:
            self._spare_until = time.perf_counter() + _SPARE_SECONDS
        self.pace()
        made = sprite.render(self)
        picture = made if isinstance(made, Picture) else Picture.of(made)
        self._cache_for(sprite).put(sprite, picture)
        self._made_something = True
        return picture

    def _unless_slow(self, sprite: Sprite) -> Picture | None:
        """Nothing, while it has slow work to get through. An attempt is then put off as a whole."""
        if self._may_put_off is _MayPutOff.ANYTHING:
            return self.picture(sprite)
        with suppress(_PutOff), self._putting_off(_MayPutOff.SLOW_WORK):
            return self.picture(sprite)
        return None

    def prepare(self, sprites: Iterable[Sprite]) -> Iterator[None]:
        """Rasterises ahead of need, a sprite at a step. They are kept until `forget_sprites`."""
        for sprite in sprites:
            if not self._cache_for(sprite).has_pinned(sprite):
                yield from self.wait_for(sprite)
                self.keep(sprite)
            yield

    def keep(self, sprite: Sprite) -> None:
        self._cache_for(sprite).pin(sprite, self.packs_what_it_keeps)
        self._recent.pop(id(sprite), None)

    def wait_for(self, sprite: Sprite) -> Iterator[None]:
        """Rasterises it. There are no steps unless it has slow work to wait for."""
        while not self._unless_slow(sprite):
            yield

    def work_through(self, key: Hashable, steps: Callable[[], Generator[None, None, T]]) -> T:
        """For a sprite's slow work. If it may be put off, it takes a step whenever the sprite is wanted."""
        work = self._unfinished.pop(key, None) or steps()
        all_at_once = self.patient or self._may_put_off is _MayPutOff.NOTHING
        try:
            with self._putting_off(_MayPutOff.NOTHING):
                next(work)
                while all_at_once:
                    next(work)
        except StopIteration as end:
            return cast(T, end.value)
        self._unfinished[key], self.is_waiting = work, True
        raise _PutOff

    @contextmanager
    def _putting_off(self, what: _MayPutOff) -> Iterator[None]:
        before, self._may_put_off = self._may_put_off, what
        try:
            yield
        finally:
            self._may_put_off = before

    def attempt(self, draw: Callable[[], object], show: bool = True) -> bool:
        """Draws all of something or, if this frame has no time to rasterise it, none of it.

        What was rasterised is kept, so a few frames of attempts always get there, and none of them is late.
        """
        listed, done = len(self._layers), False
        with suppress(_PutOff), self._putting_off(_MayPutOff.ANYTHING):
            draw()
            done = True
        if not (done and show):
            del self._layers[listed:]
        return done

    def pace(self) -> None:
        """Comes before a dear step. Within an attempt, here the rest may be left for the next frame."""
        may_stop = self._may_put_off is _MayPutOff.ANYTHING and self._made_something
        if may_stop and time.perf_counter() > (self._spare_until or 0):
            raise _PutOff

    def measure(self, sprite: Sprite) -> tuple[float, float]:
        picture = self.picture(sprite)
        return picture.width / self.scale, picture.height / self.scale

    # Drawing.

    def begin_frame(self, patient: bool = False) -> None:
        """In a `patient` frame every attempt succeeds, however long it takes."""
        self._layers: list[Layer] = []
        self._changed: list[pygame.Rect] = []
        self._frames += 1
        if self._frames % _FRAMES_RECENT == 0:
            self._recent.clear()  # Or it would hold on to what has been unpacked, long after that was shown.
        self._spare_until = math.inf if patient else None
        self._may_put_off, self._made_something, self.is_waiting = _MayPutOff.NOTHING, False, False
        self._unfinished = dict(list(self._unfinished.items())[-_MOST_UNFINISHED:])

    @property
    def patient(self) -> bool:
        return self._spare_until == math.inf

    def end_frame(self) -> list[pygame.Rect]:
        """Brings the surface up to date, and returns where that changed it."""
        return self._compositor.present(self.surface, self._layers, self._changed)

    def draw(
        self,
        sprite: Sprite,
        x: float,
        y: float,
        anchor: Anchor = CENTER,
        *,
        alpha: float = 1,
        zoom: float | tuple[float, float] = 1,
    ) -> None:
        picture = self._cached(sprite) or (self._unless_slow if self._live else self._rasterised)(sprite)
        if picture is None:
            return
        if zoom != 1:
            picture = self._zoomed(sprite, picture, zoom)
        scale, (across, down) = self.scale, self._shift
        left, top = x * scale - picture.width * anchor[0], y * scale - picture.height * anchor[1]
        if alpha > 0:
            opacity = OPAQUE if alpha >= 1 else round(OPAQUE * alpha)
            self._layers.append((picture, round(left + across * scale), round(top + down * scale), opacity))
        if self.trace is not None and zoom == 1:
            area = pygame.FRect(left / scale, top / scale, picture.width / scale, picture.height / scale)
            self.trace.append((sprite, area))

    def paint(self, paint: Paint, alpha: float = 1, changed: Iterable[pygame.Rect] = ()) -> None:
        """Adds a layer that is given in pixels. `changed` is where it differs from the last frame."""
        across, down = self._shift
        self._layers.append((paint, self.pixels(across), self.pixels(down), round(OPAQUE * alpha)))
        self._changed += changed

    @contextmanager
    def shifted(self, across: float, down: float) -> Iterator[None]:
        """Moves all that is drawn within. The trace still has it at rest."""
        before = self._shift
        self._shift = (before[0] + across, before[1] + down)
        try:
            yield
        finally:
            self._shift = before

    def rehearse(self, draw: Callable[["Canvas"], None]) -> list[Layer]:
        """Rasterises all that `draw` needs, and shows none of it."""
        kept = (self._layers, self.trace, self._spare_until)
        self._layers, self.trace, self._spare_until = [], None, math.inf
        draw(self)
        layers = self._layers
        self._layers, self.trace, self._spare_until = kept
        return layers

    def snapshot(self, draw: Callable[["Canvas"], None]) -> pygame.Surface:
        """What `draw` draws, on a surface of its own."""
        layers, surface = self.rehearse(draw), pygame.Surface(self.size, 0, self.surface)
        paint_patches(surface, layers, [surface.get_rect()])
        return surface

    def _zoomed(self, sprite: Sprite, picture: Picture, zoom: float | tuple[float, float]) -> Picture:
        across, down = (max(0.0, factor) for factor in (zoom if isinstance(zoom, tuple) else (zoom, zoom)))
        if picture.width * picture.height > _LARGE * self.scale**2 or sprite.has_words:
            # These are only ever zoomed in passing: too fleeting to smooth, too many to keep.
            flat = self.picture(Flat(sprite)) if len(picture.parts) > 1 else picture
            return flat.scaled(across, down, smooth=False)
        return self.picture(Zoomed(sprite, _stepped(across), _stepped(down)))


def _stepped(zoom: float) -> float:
    """Zooms come in steps, counted from 1, so that an animation reuses its pictures."""
    return max(0.0, 1 + round((zoom - 1) / _ZOOM_STEP) * _ZOOM_STEP)


def _names_any(part: object, names: Set[str]) -> bool:
    if isinstance(part, Sprite):
        part = tuple(vars(part).values())
    if isinstance(part, tuple):
        return any(_names_any(one, names) for one in part)
    return isinstance(part, str) and part in names
