"""Where scenes draw. They speak in layout units and sprites, and never hold a surface.

A sprite is a frozen description of a picture. The canvas rasterises it the first time it is drawn, at
the screen's own resolution. Drawing only lists it as a layer, and the compositor repaints what differs
from the last frame. So a scene draws everything every frame, and pays for what has moved.
"""

from collections.abc import Callable, Generator, Hashable, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, NamedTuple, TypeVar

import pygame

from game.arcade.backstage import Backstage
from game.arcade.graphics.compositor import Compositor, Layer, Reach, painted
from game.arcade.graphics.picture import OPAQUE, Paint, Picture
from game.arcade.graphics.workshop import MayPutOff, PutOff, Workshop

WIDTH, HEIGHT = 1920, 1080

T = TypeVar("T")
Anchor = tuple[float, float]
CENTER: Anchor = (0.5, 0.5)
LEFT: Anchor = (0, 0.5)
RIGHT: Anchor = (1, 0.5)
BOTTOM: Anchor = (0.5, 1)
TOP_LEFT: Anchor = (0, 0)

_ZOOM_STEP = 0.08
_LARGE = 300 * 300
_MOST_REHEARSALS = 8
_AHEAD_AT_ONCE = 4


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


class Canvas:
    def __init__(self, surface: pygame.Surface, live: bool = False) -> None:
        """A `live` one is being watched, and would rather leave something out of a frame than be late."""
        self.surface, self._live = surface, live
        self.backstage = Backstage()
        self._workshop = Workshop[Sprite](
            lambda sprite: sprite.render(self), self.backstage if live else None
        )
        self.trace: list[tuple[Sprite, pygame.FRect]] | None = None
        """Given a list, the canvas notes in it what is drawn where, for checks of the layout."""
        self.larger_text = False
        self.skins: Mapping[str, object] = {}
        """Pictures that a sprite may wear in place of its own art, by the name of that art."""
        self.fonts: tuple[Path, ...] = ()
        """Those that games have brought, for the letters that the theme's lack."""
        self._compositor = Compositor()
        self._shift = (0.0, 0.0)
        self._left_out = self.is_dressing = False
        """While it `is_dressing`, what cannot be drawn yet is ordered, and will not be missed."""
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
            self._workshop.forget_words()

    def add_fonts(self, files: tuple[Path, ...], first: bool) -> None:
        """They stay, since the shelf and a party's results show the words of many games together."""
        fonts = tuple(dict.fromkeys((*files, *self.fonts) if first else (*self.fonts, *files)))
        if fonts != self.fonts:
            self.fonts = fonts
            self._workshop.forget_words()

    def reskin(self, skins: Mapping[str, object]) -> None:
        """Only the sprites that name one of the changed ones are rasterised again."""
        changed = {name for name in (*skins, *self.skins) if skins.get(name) != self.skins.get(name)}
        self.skins = skins
        if changed:
            self._workshop.forget_those(lambda sprite: _names_any(sprite, changed))

    def _start_afresh(self) -> None:
        self.size = self.surface.get_size()
        self.scale = self.size[0] / WIDTH
        self.scenery: dict[object, object] = {}
        """The composed map of the place that is on screen. It is too dear to share the sprites' turnover."""
        self.forget_sprites()

    def forget_sprites(self) -> None:
        self.packs_what_it_keeps = False
        """For a scene that prepares far more than it shows at once."""
        self._workshop.forget_all(self.scale)

    def pixels(self, units: float) -> int:
        return round(units * self.scale)

    def rect(self, area: pygame.FRect) -> pygame.Rect:
        """An area of the layout, in pixels."""
        return pygame.Rect([self.pixels(side) for side in area])

    def blank(self, width: float, height: float) -> pygame.Surface:
        return pygame.Surface((max(1, self.pixels(width)), max(1, self.pixels(height))), pygame.SRCALPHA)

    # Rasterising.

    @property
    def is_waiting(self) -> bool:
        """Something was left out of this frame for slow work, such as decoding a photo or finding a font."""
        return self._workshop.is_waiting

    @property
    def patient(self) -> bool:
        return self._workshop.patient

    def picture(self, sprite: Sprite) -> Picture:
        """Outside an attempt, it takes as long as it needs."""
        return self._workshop.picture(sprite)

    def between_frames(self, steps: Generator[None, None, T]) -> Generator[None, None, T]:
        """Has the loader take these steps, if there are frames to be spared. They must not read a scene."""
        return self.backstage.run(steps) if self._live else steps

    def prepare(self, sprites: Iterable[Sprite], keep: bool = True) -> Iterator[None]:
        """Rasterises ahead of need. They `keep` until `forget_sprites`, or else while there is room."""
        wanted = []
        for sprite in sprites:
            wanted.append(sprite)
            yield
        if not all(map(self._workshop.is_kept, wanted)):
            yield from self.between_frames(self._workshop.preparing(wanted, keep, self.packs_what_it_keeps))

    def keep(self, sprite: Sprite) -> None:
        self._workshop.keep(sprite, self.packs_what_it_keeps)

    def wait_for(self, sprite: Sprite) -> Iterator[None]:
        """Rasterises it. There are no steps unless it has slow work to wait for."""
        return self._workshop.making(sprite)

    def work_through(self, key: Hashable, steps: Callable[[], Generator[None, None, T]]) -> T:
        """For a sprite's slow work. If it may be put off, it takes a step whenever the sprite is wanted."""
        return self._workshop.work_through(key, steps)

    def attempt(self, draw: Callable[[], object], show: bool = True) -> bool:
        """Draws all of something or, if this frame has no time to rasterise it, none of it.

        The rest is made backstage, so a few frames of attempts always get there, and none of them is late.
        """
        listed, outer, self._left_out = len(self._layers), self._left_out, False
        try:
            with self._workshop.putting_off(MayPutOff.ANYTHING):
                draw()
        except PutOff as reason:
            self._leave_out(reason)
        done, self._left_out = not self._left_out, outer
        if not (done and show):
            del self._layers[listed:]
        return done

    def _leave_out(self, reason: PutOff) -> None:
        if reason.whole:
            self._workshop.order(reason.whole)
        self._left_out = True

    def expect(self, *sprites: Sprite) -> bool:
        """Whether they can be drawn with no delay. Any that cannot are ordered."""
        if self.patient or not self._live:
            return True
        lacking = [sprite for sprite in sprites if not self._workshop.cached(sprite)]
        for sprite in lacking:
            self._workshop.order(sprite)
        return not lacking

    def work_ahead(self, sprites: list[Sprite]) -> None:
        """For what a press may soon call for. Each frame orders a few, and takes them off the list."""
        if not (self.is_dressing or self._workshop.ordered):
            self.expect(*sprites[:_AHEAD_AT_ONCE])
            del sprites[:_AHEAD_AT_ONCE]

    def steadily(self, draw: Callable[[], object], otherwise: Sequence[Layer]) -> Sequence[Layer]:
        """For an animation that keeps needing new sprites: until those are made, it stands still.

        It returns what it has drawn, which is the next frame's `otherwise`.
        """
        listed, kept = len(self._layers), (self._left_out, self.is_dressing)
        self._left_out, self.is_dressing = False, True
        draw()
        if self._left_out:
            self._layers[listed:] = otherwise
        self._left_out, self.is_dressing = kept
        return self._layers[listed:]

    def dress(self, draw: Callable[[], object]) -> Iterator[None]:
        """Steps until `draw` would find all its sprites rasterised, but for those with slow work.

        Unlike an attempt, it is never broken off, so any drawing will do. What it measures is made at once.
        """
        for _ in range(_MOST_REHEARSALS):
            with self._unseen():
                self.is_dressing = True
                draw()
            if not self._workshop.ordered:
                return
            while unfinished := [order for order in self._workshop.ordered.values() if not order.done]:
                yield from self.backstage.wait_for(unfinished[-1])
            self._workshop.collect_orders()

    def pace(self) -> None:
        """Comes before a dear step of a sprite. Here the rest may be left for later."""
        self._workshop.pace()

    def measure(self, sprite: Sprite) -> tuple[float, float]:
        picture = self.picture(sprite)
        return picture.width / self.scale, picture.height / self.scale

    # Drawing.

    def begin_frame(self, patient: bool = False) -> None:
        """In a `patient` frame every attempt succeeds, however long it takes."""
        self._layers: list[Layer] = []
        self._changed: list[pygame.Rect] = []
        self._reach = Reach()
        self.backstage.begin_frame()
        self._workshop.begin_frame(patient)

    def end_frame(self) -> list[pygame.Rect]:
        """Brings the surface up to date, and returns where that changed it."""
        return self._compositor.present(self.surface, self._layers, self._changed, self._reach)

    def confine(self, so_far: pygame.Rect, anything: pygame.Rect | None = None) -> None:
        """Limits where this frame paints: what has been drawn so far, and anything at all.

        Elsewhere the last frame's pixels stay, which gives a transition the old screen for nothing.
        """
        self._reach = Reach(len(self._layers), so_far, anything)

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
        picture = self._workshop.cached(sprite)
        if picture is None or zoom != 1:
            picture = self._to_draw(sprite, zoom)
        if picture is None:
            return
        scale, (across, down) = self.scale, self._shift
        left, top = x * scale - picture.width * anchor[0], y * scale - picture.height * anchor[1]
        if alpha > 0:
            opacity = OPAQUE if alpha >= 1 else round(OPAQUE * alpha)
            self._layers.append((picture, round(left + across * scale), round(top + down * scale), opacity))
        if self.trace is not None and zoom == 1:
            area = pygame.FRect(left / scale, top / scale, picture.width / scale, picture.height / scale)
            self.trace.append((sprite, area))

    def _to_draw(self, sprite: Sprite, zoom: float | tuple[float, float]) -> Picture | None:
        """An attempt goes on drawing without it, so that all that is lacking is ordered at once."""
        workshop = self._workshop
        if self.is_dressing or workshop.is_attempting:
            may_put_off = MayPutOff.ANYTHING
        else:
            may_put_off = MayPutOff.SLOW_WORK if self._live else MayPutOff.NOTHING
        try:
            with workshop.putting_off(may_put_off):
                picture = workshop.picture(sprite)
                return picture if zoom == 1 else self._zoomed(sprite, picture, zoom)
        except PutOff as reason:
            self._leave_out(reason)
            return None

    def paint(self, paint: Paint, alpha: float = 1) -> None:
        """Adds a layer that is given in pixels."""
        across, down = self._shift
        self._layers.append((paint, self.pixels(across), self.pixels(down), round(OPAQUE * alpha)))

    def repaint(self, *areas: pygame.Rect) -> None:
        """Where a layer looks different from the last frame, although it is the same layer."""
        self._changed += areas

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
        with self._unseen():
            self._workshop.patient = True
            draw(self)
            return self._layers

    @contextmanager
    def _unseen(self) -> Iterator[None]:
        kept = (self._layers, self.trace, self._workshop.patient, self.is_dressing)
        self._layers, self.trace = [], None
        try:
            yield
        finally:
            self._layers, self.trace, self._workshop.patient, self.is_dressing = kept

    def snapshot(self, draw: Callable[["Canvas"], None]) -> pygame.Surface:
        """What `draw` draws, on a surface of its own."""
        return painted(self.rehearse(draw), like=self.surface)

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
