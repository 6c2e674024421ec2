"""Turns sprites into pictures and keeps those. What a frame has no time for is made backstage."""

import threading
import time
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator, Set
from contextlib import contextmanager, suppress
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast

import pygame

from game.arcade.backstage import Backstage, Order, at_once, pause
from game.arcade.graphics.picture import Picture
from game.arcade.graphics.picture_cache import PictureCache

if TYPE_CHECKING:
    from game.arcade.graphics.canvas import Canvas

T = TypeVar("T")
# Two caches, sized in screenfuls, besides what a scene has prepared. Art keeps coming back, and must not
# be pushed out by the endless stream of words.
_ART_SCREENS, _WORDS_SCREENS = 2, 1.5
_SCREEN = 1920 * 1080
_SHARE_AT_2160P = 2 / 3
"""A screenful is 32 MiB there."""
_MOST_RECENT, _FRAMES_RECENT = 400, 20
_SPARE_SECONDS = 0.0005
"""How long a frame may spend on sprites that could wait for a later one."""
_MOST_UNFINISHED = 12
"""Pieces of slow work that are kept from one frame to the next."""


class Sprite:
    """Subclasses are frozen dataclasses: equal sprites share one picture."""

    has_words: ClassVar[bool] = False

    @property
    def is_dear(self) -> bool:
        """It takes too long for a frame to begin on it, if it could wait."""
        return False

    def render(self, canvas: "Canvas") -> pygame.Surface | Picture:
        """It may be called backstage, so it reads nothing but the sprite and the canvas."""
        raise NotImplementedError


class PutOff(Exception):
    """Leaves a sprite for a later frame, with all that it is a part of, so that none is kept half made."""

    whole: Sprite | None = None
    """The outermost of the sprites that there was no time for."""


class _NoTime(PutOff):
    pass


class MayPutOff(Enum):
    NOTHING = auto()
    SLOW_WORK = auto()
    ANYTHING = auto()


class _Task(threading.local):
    may_put_off = MayPutOff.NOTHING


class Workshop:
    def __init__(self, canvas: "Canvas", backstage: Backstage | None) -> None:
        """With no `backstage`, as for a picture that nobody is watching, all is made on the spot."""
        self._canvas, self._backstage, self._task = canvas, backstage, _Task()
        self.ordered: dict[Sprite, Order[None]] = {}
        self.patient = False
        """Nothing is put off, however long it takes."""
        self.is_waiting = self._made_something = False
        self._spare_until: float | None = None
        """When this frame's time for rasterising runs out, counted from the first sprite that needs it."""
        self._frames = self._edition = 0
        self._unfinished: dict[Hashable, Generator[None, None, Any]] = {}

    def begin_frame(self, patient: bool) -> None:
        self._frames += 1
        if self._frames % _FRAMES_RECENT == 0:
            self._recent.clear()  # Or it would hold on to what has been unpacked, long after that was shown.
        self.patient, self._spare_until = patient, None
        self.is_waiting = self._made_something = False
        self._unfinished = dict(list(self._unfinished.items())[-_MOST_UNFINISHED:])
        self.collect_orders()

    def collect_orders(self) -> None:
        for sprite in [sprite for sprite, order in self.ordered.items() if order.done]:
            self.ordered.pop(sprite).result()

    # Keeping.

    def forget_all(self) -> None:
        for order in self.ordered.values():
            order.cancelled = True
        self.ordered = {}
        self._unfinished = {}
        self._art = PictureCache(self._screens(_ART_SCREENS))
        self.forget_words()

    def forget_words(self) -> None:
        self._edition += 1
        self._words = PictureCache(self._screens(_WORDS_SCREENS))
        self._recent: dict[int, tuple[Sprite, Picture]] = {}
        """By identity, which spares hashing a sprite that a scene keeps from frame to frame."""

    def forget_those_naming(self, names: Set[str]) -> None:
        self._edition += 1
        for cache in (self._art, self._words):
            cache.forget(lambda sprite: _names_any(sprite, names))
        self._recent.clear()

    def _screens(self, count: float) -> int:
        scale = self._canvas.scale
        return round(count * (_SHARE_AT_2160P if scale > 1.5 else 1) * max(scale, 0.5) ** 2 * _SCREEN)

    def cached(self, sprite: Sprite) -> Picture | None:
        if known := self._recent.get(id(sprite)):
            return known[1]
        if picture := self._cache_for(sprite).get(sprite):
            if len(self._recent) > _MOST_RECENT:
                self._recent.clear()
            self._recent[id(sprite)] = (sprite, picture)
        return picture

    def keep(self, sprite: Sprite, packed: bool) -> None:
        self._cache_for(sprite).pin(sprite, packed)
        self._recent.pop(id(sprite), None)

    def is_kept(self, sprite: Sprite) -> bool:
        return self._cache_for(sprite).has_pinned(sprite)

    def _cache_for(self, sprite: Sprite) -> PictureCache:
        return self._words if sprite.has_words else self._art

    # Making.

    @property
    def is_attempting(self) -> bool:
        return self._task.may_put_off is MayPutOff.ANYTHING

    def picture(self, sprite: Sprite) -> Picture:
        return self.cached(sprite) or self._rasterised(sprite)

    def _rasterised(self, sprite: Sprite) -> Picture:
        try:
            self.pace(sprite)
            edition = self._edition
            made = sprite.render(self._canvas)
        except _NoTime as lack:
            lack.whole = sprite
            raise
        picture = made if isinstance(made, Picture) else Picture.of(made)
        # While the loader paused over it, a frame may have changed the fonts or the skins.
        if edition == self._edition:
            self._cache_for(sprite).put(sprite, picture)
        self._made_something = True
        return picture

    def pace(self, before: Sprite | None = None) -> None:
        pause()
        if self.patient or not self.is_attempting:
            return
        now = time.perf_counter()
        self._spare_until = self._spare_until or now + _SPARE_SECONDS
        is_for_backstage = self._backstage and before and (before.is_dear or before in self.ordered)
        if is_for_backstage or (self._made_something and now > self._spare_until):
            raise _NoTime

    def unless_slow(self, sprite: Sprite) -> Picture | None:
        """Nothing, while it has slow work to get through."""
        with suppress(PutOff), self.putting_off(MayPutOff.SLOW_WORK):
            return self.picture(sprite)
        return None

    def order(self, sprite: Sprite) -> None:
        """Slow work gets one step from it, and so stops when nobody asks for the sprite any more."""
        if self._backstage and sprite not in self.ordered:
            self.ordered[sprite] = self._backstage.order(at_once(self._try, sprite))

    def _try(self, sprite: Sprite) -> None:
        self.unless_slow(sprite)

    def making(self, sprite: Sprite) -> Iterator[None]:
        while not self.unless_slow(sprite):
            yield

    def preparing(self, sprites: Iterable[Sprite], keep: bool, packed: bool) -> Generator[None, None, None]:
        for sprite in sprites:
            if not self.is_kept(sprite):
                yield from self.making(sprite)
                if keep:
                    pause()
                    self.keep(sprite, packed)
            yield

    def work_through(self, key: Hashable, steps: Callable[[], Generator[None, None, T]]) -> T:
        work = self._unfinished.pop(key, None) or steps()
        all_at_once = self._task.may_put_off is MayPutOff.NOTHING or self.patient
        try:
            with self.putting_off(MayPutOff.NOTHING):
                next(work)
                while all_at_once:
                    pause()
                    next(work)
        except StopIteration as end:
            return cast(T, end.value)
        self._unfinished[key], self.is_waiting = work, True
        raise PutOff

    @contextmanager
    def putting_off(self, what: MayPutOff) -> Iterator[None]:
        before, self._task.may_put_off = self._task.may_put_off, what
        try:
            yield
        finally:
            self._task.may_put_off = before


def _names_any(part: object, names: Set[str]) -> bool:
    if isinstance(part, Sprite):
        part = tuple(vars(part).values())
    if isinstance(part, tuple):
        return any(_names_any(one, names) for one in part)
    return isinstance(part, str) and part in names
