"""Ways for one scene to give way to the next.

None takes a copy of the old screen, or blends two screens: either would cost more than a frame may. They
paint over the old pixels where those lie, for as long as the new scene takes to get ready.
"""

from dataclasses import dataclass, field

import pygame

from game.arcade.graphics.canvas import HEIGHT, WIDTH, Canvas, Sprite
from game.arcade.graphics.lighting import Wash, dim
from game.arcade.graphics.sprites import mix
from game.arcade.tween import Timeline, Tween, ease_in_out

OVERLAY_SHADE = "#74689c"
_MOST_STEPS_A_FRAME = 3
_STRIPE, _SLANT = 0.07, 0.12
"""As shares of the screen's width."""
_HEM = 32
_DUSK, _FRAMES_OF_DUSK = "#dcd8ea", 5
"""So many times this shade come to about an overlay's."""


@dataclass(frozen=True)
class Curtain:
    """What covers the screen while a scene loads."""

    stripes: tuple[str, ...]
    ground: str
    emblem: Sprite


class Transition:
    seconds: float

    def __init__(self, curtain: Curtain, is_closed: bool = False) -> None:
        """It `is_closed` from the start when there is no screen before it."""
        self._curtain, self._is_closed = curtain, is_closed
        self._timeline = Timeline()
        self._steps_unseen = 0
        self._opening: Tween | None = None

    @property
    def is_opening(self) -> bool:
        return self._opening is not None

    def open(self) -> None:
        """The new scene is ready to be seen."""
        self._opening = self._opening or Tween(self._timeline, self.seconds, ease_in_out)

    def step(self, seconds: float) -> bool:
        """False once it is over."""
        # On a slow computer, catching up after a long frame would swallow the transition.
        self._steps_unseen += 1
        if self._steps_unseen <= _MOST_STEPS_A_FRAME:
            self._timeline.step(seconds)
        return not (self._opening and self._opening.finished)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        self._steps_unseen = 0
        self._timeline.interpolate(alpha)
        self._cover(canvas, self._opening.value if self._opening else 0)

    def _cover(self, canvas: Canvas, opened: float) -> None:
        raise NotImplementedError


class Dim(Transition):
    """The old screen darkens until the new one is ready, as an overlay is within a few frames."""

    seconds = 0.16
    _frames = 0

    def _cover(self, canvas: Canvas, opened: float) -> None:
        if self._opening:
            self._uncover(canvas, opened)
        elif self._frames < _FRAMES_OF_DUSK:
            self._frames += 1
            dim(canvas, _DUSK)
            canvas.repaint(canvas.surface.get_rect())  # Each frame darkens what the last has left.

    def _uncover(self, canvas: Canvas, opened: float) -> None:
        """All at once."""


class Fade(Dim):
    """It goes on to the curtain if the wait is long, and then the lights come up on the new screen."""

    def _cover(self, canvas: Canvas, opened: float) -> None:
        if not self._opening and (self._is_closed or self._timeline.now > 2 * self.seconds):
            canvas.paint(Wash((0, 0, *canvas.size), self._curtain.ground))
            canvas.draw(self._curtain.emblem, WIDTH / 2, HEIGHT / 2)
        else:
            super()._cover(canvas, opened)

    def _uncover(self, canvas: Canvas, opened: float) -> None:
        dim(canvas, mix(OVERLAY_SHADE, "white", round(opened, 2)))


class Drop(Dim):
    """An overlay comes down like a blind."""

    def _uncover(self, canvas: Canvas, opened: float) -> None:
        width, height = canvas.size
        edge = round(height * opened)
        _blind(canvas, self._curtain, edge, pygame.Rect(0, 0, width, edge + canvas.pixels(_HEM)))


class Lift(Transition):
    """And it is drawn up again."""

    seconds = Drop.seconds

    def _cover(self, canvas: Canvas, opened: float) -> None:
        width, height = canvas.size
        edge = round(height * (1 - opened)) - canvas.pixels(_HEM)
        _blind(canvas, self._curtain, edge, pygame.Rect(0, edge, width, height - edge))


def _blind(canvas: Canvas, curtain: Curtain, hem: int, passed: pygame.Rect) -> None:
    """The new scene shows where the hem has passed. That has the curtain's stripes."""
    canvas.confine(passed, passed)
    height, count = canvas.pixels(_HEM), len(curtain.stripes)
    for index, color in enumerate(curtain.stripes):
        top = height * index // count
        canvas.paint(Wash((0, hem + top, passed.width, height - top), color))


class Wipe(Transition):
    """Slanted stripes sweep the old picture off to the right. Their tail waits for the new scene."""

    seconds = 0.42
    _edges: tuple[float, ...] = ()
    """Where the head and the tail were in the last frame."""

    def _cover(self, canvas: Canvas, opened: float) -> None:
        # It starts with a stripe already showing, so that the press is answered in the very next frame.
        closed = 1 if self._is_closed else 0.2 + 0.8 * ease_in_out(min(1, self._timeline.now / self.seconds))
        width, height = canvas.size
        band, slant = width * _STRIPE * len(self._curtain.stripes), width * _SLANT
        head, tail = (share * (width + band + slant) - band for share in (closed, min(opened, closed)))
        swept = [
            pygame.Rect(min(was, now) - slant - 1, 0, abs(now - was) + slant + band + 3, height)
            for was, now in zip(self._edges, (head, tail), strict=False)
            if was != now
        ]
        canvas.repaint(*(swept if self._edges else [canvas.surface.get_rect()]))
        self._edges = (head, tail)
        new, passed = (pygame.Rect(0, 0, max(0, edge + 2), height) for edge in (tail, head + band))
        canvas.confine(new, passed)
        canvas.paint(_Stripes(canvas.size, self._curtain, head, tail))
        if closed == 1 and opened < 0.4:
            hop = abs(self._timeline.wave(0.8)) * 40
            canvas.draw(self._curtain.emblem, WIDTH / 2 + opened * 2.6 * WIDTH, HEIGHT / 2 - hop)


@dataclass(frozen=True)
class _Stripes:
    """Its two edges are not compared, so that only what they have swept over is repainted."""

    size: tuple[int, int]
    curtain: Curtain
    head: float = field(compare=False)
    tail: float = field(compare=False)
    opaque = False

    @property
    def bounds(self) -> pygame.Rect:
        return pygame.Rect((0, 0), self.size)

    def paint(self, surface: pygame.Surface, x: int, y: int, alpha: int) -> None:
        (width, height), clip = self.size, surface.get_clip()
        stripe, slant, colors = width * _STRIPE, width * _SLANT, self.curtain.stripes
        if self.tail + stripe * len(colors) < clip.left and clip.right < self.head - slant:
            surface.fill(self.curtain.ground)
            return
        spans = [(self.tail + stripe * len(colors), self.head, self.curtain.ground)]
        for left in (self.tail, self.head):
            spans += [(left + n * stripe, left + (n + 1) * stripe, color) for n, color in enumerate(colors)]
        for left, right, color in spans:
            if left < right and left - slant <= clip.right and right >= clip.left - 1:
                corners = [(left, 0), (right, 0), (right - slant, height), (left - slant, height)]
                pygame.draw.polygon(surface, color, corners)
