"""Ways for the last frame of one scene to give way to the next scene."""

from dataclasses import dataclass, field

import pygame

from game.arcade.graphics.canvas import HEIGHT, WIDTH, Canvas, Sprite
from game.arcade.graphics.lighting import Wash
from game.arcade.graphics.picture import Picture
from game.arcade.tween import Timeline, Tween, ease_in_out

_MOST_STEPS_A_FRAME = 3
_STRIPE, _SLANT = 0.07, 0.12
"""As shares of the screen's width."""


@dataclass(frozen=True)
class Curtain:
    """What covers the screen while a scene loads."""

    stripes: tuple[str, ...]
    ground: str
    emblem: Sprite


class Transition:
    seconds: float

    def __init__(self, before: pygame.Surface | None, curtain: Curtain) -> None:
        """With no picture from before, the curtain is closed from the start."""
        self._before, self._curtain = Picture.of(before) if before else None, curtain
        self._timeline = Timeline()
        self._steps_unseen = 0
        self._opening: Tween | None = None

    @property
    def still_to_go(self) -> float:
        return 1 - self._opening.value if self._opening else 1

    def open(self) -> None:
        """The new scene is ready to be seen."""
        self._opening = self._opening or Tween(self._timeline, self.seconds, ease_in_out)

    def step(self, seconds: float) -> bool:
        """False once it is over."""
        # A new scene's first frame is slow, and catching up afterwards would swallow the transition.
        self._steps_unseen += 1
        if self._steps_unseen <= _MOST_STEPS_A_FRAME:
            self._timeline.step(seconds)
        return not (self._opening and self._opening.finished)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        self._steps_unseen = 0
        self._timeline.interpolate(alpha)
        if self._before and self._before.bounds.size != canvas.size:
            self._before = None
        self._cover(canvas, 1 - self.still_to_go)

    def _cover(self, canvas: Canvas, opened: float) -> None:
        raise NotImplementedError


class Fade(Transition):
    seconds = 0.14

    def _cover(self, canvas: Canvas, opened: float) -> None:
        if self._opening is None:
            canvas.paint(Wash((0, 0, *canvas.size), self._curtain.ground))
            canvas.draw(self._curtain.emblem, WIDTH / 2, HEIGHT / 2)
            opened = self._timeline.now / self.seconds
        if opened >= 1:
            self._before = None
        if self._before:
            canvas.paint(self._before, 0.85 * (1 - opened))


class Wipe(Transition):
    """Slanted stripes sweep the old picture off to the right. Their tail waits for the new scene."""

    seconds = 0.42
    _edges: tuple[float, ...] = ()
    """Where the head and the tail were in the last frame."""

    def _cover(self, canvas: Canvas, opened: float) -> None:
        # It starts with a stripe already showing, so that the press is answered in the very next frame.
        closed = 0.2 + 0.8 * ease_in_out(min(1, self._timeline.now / self.seconds)) if self._before else 1
        width, height = canvas.size
        band, slant = width * _STRIPE * len(self._curtain.stripes), width * _SLANT
        edges = tuple(share * (width + band + slant) - band for share in (closed, min(opened, closed)))
        swept = [
            pygame.Rect(min(was, now) - slant - 1, 0, abs(now - was) + slant + band + 3, height)
            for was, now in zip(self._edges, edges, strict=False)
            if was != now
        ]
        self._edges = edges
        canvas.paint(_Stripes(canvas.size, self._before, self._curtain, *edges), changed=swept)
        if closed == 1 and opened < 0.4:
            hop = abs(self._timeline.wave(0.8)) * 40
            canvas.draw(self._curtain.emblem, WIDTH / 2 + opened * 2.6 * WIDTH, HEIGHT / 2 - hop)


@dataclass(frozen=True)
class _Stripes:
    """Its two edges are not compared, so that only what they have swept over is repainted."""

    size: tuple[int, int]
    before: Picture | None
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
        if self.before:
            seam = max(0, round(self.head))
            surface.blit(self.before.flattened(), (seam, 0), (seam, 0, width - seam, height))
        spans = [(self.tail + stripe * len(colors), self.head, self.curtain.ground)]
        for left in (self.tail, self.head):
            spans += [(left + n * stripe, left + (n + 1) * stripe, color) for n, color in enumerate(colors)]
        for left, right, color in spans:
            if left < right and left - slant <= clip.right and right >= clip.left - 1:
                corners = [(left, 0), (right, 0), (right - slant, height), (left - slant, height)]
                pygame.draw.polygon(surface, color, corners)
