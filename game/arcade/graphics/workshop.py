"""Turns sprites into pictures and keeps those. What a frame has no time for is made backstage."""

import threading
import time
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar, cast

import pygame

from game.arcade.backstage import Backstage, Order, at_once, is_backstage, pause
from game.arcade.graphics.picture import Picture
from game.arcade.graphics.picture_cache import PictureCache
from game.arcade.memory import return_freed_memory

T = TypeVar("T")
_SCREEN = 1920 * 1080
_TURNOVER = _SCREEN
"""When so many pixels have come, as many have gone, and their holes are seldom of the right sizes."""
_MOST_RECENT, _FRAMES_RECENT = 400, 20
_SPARE_SECONDS = 0.0005
"""How long a frame may spend on sprites that could wait for a later one."""
_MOST_UNFINISHED = 12
"""Pieces of slow work that are kept from one frame to the next."""


class _Room(NamedTuple):
    """In screenfuls. Art keeps coming back, and must not be pushed out by the endless stream of words."""

    for_art: float
    for_words: float
    largest_to_pack: float
    """Anything larger is a backdrop, which would take too long to unpack within a frame."""


_ROOM = _Room(1.75, 1.25, 0.35)
_ROOM_AT_2160P = _Room(0.85, 0.45, 0.9)
"""A screenful is 32 MiB there."""


class Description(Hashable, Protocol):
    """What the workshop needs to know of a sprite."""

    has_words: ClassVar[bool]

    @property
    def is_dear(self) -> bool: ...


S = TypeVar("S", bound=Description)


class PutOff(Exception):
    """Leaves a sprite for a later frame, with all that it is a part of, so that none is kept half made."""

    whole: Any = None
    """The outermost of the sprites that there was no time for."""


class _NoTime(PutOff):
    pass


class MayPutOff(Enum):
    NOTHING = auto()
    SLOW_WORK = auto()
    ANYTHING = auto()


class _Task(threading.local):
    may_put_off = MayPutOff.NOTHING


class Workshop(Generic[S]):
    def __init__(self, render: Callable[[S], pygame.Surface | Picture], backstage: Backstage | None) -> None:
        """With no `backstage`, as for a picture that nobody is watching, all is made on the spot."""
        self._render, self._backstage, self._task = render, backstage, _Task()
        self.ordered: dict[S, Order[Picture | None]] = {}
        self.patient = False
        """Nothing is put off, however long it takes."""
        self.is_waiting = self._loader_has_waited = self._made_something = False
        self._spare_until: float | None = None
        """When this frame's time for rasterising runs out, counted from the first sprite that needs it."""
        self._frames = self._edition = 0
        self._unfinished: dict[Hashable, Generator[None, None, Any]] = {}

    def begin_frame(self, patient: bool) -> None:
        self._frames += 1
        self._let_go()
        self.patient, self._spare_until = patient, None
        # What the loader has been kept waiting for since the last frame counts for this one.
        self.is_waiting, self._loader_has_waited = self._loader_has_waited, False
        self._made_something = False
        self._unfinished = dict(list(self._unfinished.items())[-_MOST_UNFINISHED:])
        self.collect_orders()

    def _let_go(self) -> None:
        much_has_changed = self._art.turnover + self._words.turnover > _TURNOVER * self._scale
        if much_has_changed or self._frames % _FRAMES_RECENT == 0:
            self._recent.clear()  # Or it would hold on to what has long since left the caches.
        if much_has_changed:
            self._art.turnover = self._words.turnover = 0
            if self._backstage:
                self._backstage.order(at_once(return_freed_memory))

    def collect_orders(self) -> None:
        for sprite in [sprite for sprite, order in self.ordered.items() if order.done]:
            self.ordered.pop(sprite).result()

    # Keeping.

    def forget_all(self, scale: float) -> None:
        self._scale, self._room = scale, _ROOM_AT_2160P if scale > 1.5 else _ROOM
        for order in self.ordered.values():
            order.cancelled = True
        self.ordered = {}
        self._unfinished = {}
        self._art = PictureCache(self._screens(self._room.for_art))
        self.forget_words()

    def forget_words(self) -> None:
        self._edition += 1
        self._words = PictureCache(self._screens(self._room.for_words))
        self._recent: dict[int, tuple[S, Picture]] = {}
        """By identity, which spares hashing a sprite that a scene keeps from frame to frame."""

    def forget_those(self, test: Callable[[Hashable], bool]) -> None:
        self._edition += 1
        for cache in (self._art, self._words):
            cache.forget(test)
        self._recent.clear()

    def _screens(self, count: float) -> int:
        return round(count * max(self._scale, 0.5) ** 2 * _SCREEN)

    def cached(self, sprite: S) -> Picture | None:
        if known := self._recent.get(id(sprite)):
            return known[1]
        if picture := self._cache_for(sprite).get(sprite):
            if len(self._recent) > _MOST_RECENT:
                self._recent.clear()
            self._recent[id(sprite)] = (sprite, picture)
        return picture

    def keep(self, sprite: S, packed: bool) -> None:
        cache = self._cache_for(sprite)
        if cache.has_pinned(sprite) or not (picture := self.cached(sprite)):
            return
        cache.pin(sprite, picture)
        del self._recent[id(sprite)]
        if packed and picture.weight < self._screens(self._room.largest_to_pack):
            cache.pack(sprite)

    def is_kept(self, sprite: S) -> bool:
        return self._cache_for(sprite).has_pinned(sprite)

    def _cache_for(self, sprite: S) -> PictureCache:
        return self._words if sprite.has_words else self._art

    # Making.

    @property
    def is_attempting(self) -> bool:
        return self._task.may_put_off is MayPutOff.ANYTHING

    def picture(self, sprite: S) -> Picture:
        return self.cached(sprite) or self._rasterised(sprite)

    def _rasterised(self, sprite: S) -> Picture:
        try:
            self.pace(sprite)
            edition = self._edition
            made = self._render(sprite)
        except _NoTime as lack:
            lack.whole = sprite
            raise
        picture = made if isinstance(made, Picture) else Picture.of(made)
        # While the loader paused over it, a frame may have changed the fonts or the skins.
        if edition == self._edition:
            self._cache_for(sprite).put(sprite, picture)
        self._made_something = True
        return picture

    def pace(self, before: S | None = None) -> None:
        pause()
        if self.patient or not self.is_attempting:
            return
        now = time.perf_counter()
        self._spare_until = self._spare_until or now + _SPARE_SECONDS
        is_for_backstage = self._backstage and before and (before.is_dear or before in self.ordered)
        if is_for_backstage or (self._made_something and now > self._spare_until):
            raise _NoTime

    def unless_slow(self, sprite: S) -> Picture | None:
        """Nothing, while it has slow work to get through."""
        with suppress(PutOff), self.putting_off(MayPutOff.SLOW_WORK):
            return self.picture(sprite)
        return None

    def order(self, sprite: S) -> None:
        """Slow work gets one step from it, and so stops when nobody asks for the sprite any more."""
        if self._backstage and sprite not in self.ordered:
            self.ordered[sprite] = self._backstage.order(at_once(self.unless_slow, sprite))

    def making(self, sprite: S) -> Iterator[None]:
        while not self.unless_slow(sprite):
            yield

    def preparing(self, sprites: Iterable[S], keep: bool, packed: bool) -> Generator[None, None, None]:
        for sprite in sprites:
            if not self.is_kept(sprite):
                yield from self.making(sprite)
                if keep:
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
            self._loader_has_waited = False  # If it waits for something else as well, it will say so again.
            return cast(T, end.value)
        self._unfinished[key], self.is_waiting = work, True
        self._loader_has_waited |= is_backstage()
        raise PutOff

    @contextmanager
    def putting_off(self, what: MayPutOff) -> Iterator[None]:
        before, self._task.may_put_off = self._task.may_put_off, what
        try:
            yield
        finally:
            self._task.may_put_off = before
