"""The house lights, and the spotlight that leads the eye to whatever is moving."""

from collections.abc import Callable, Iterator

import pygame

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.lighting import Pool, dim
from game.arcade.graphics.sprites import mix
from game.scenes.kit import theme

# In real time, whatever the speed. Down and up again takes over a third of a second, so it can never flash.
DOWN_SECONDS, _UP_SECONDS = 0.2, 0.4
_BANDS = 3


class Lights:
    """Darkness runs from 0, which is none, to 1, which is the theme's shade."""

    def __init__(self, around_spot: float = 0.66, spot_width: float = 420) -> None:
        self._around_spot = around_spot
        self.pool = Pool(mix("white", theme.SHADE, around_spot), spot_width)
        self._target: Callable[[], tuple[float, float]] | None = None
        self.spot = (0.0, 0.0)
        self._spot_is_on = False
        self.darkness = self._wanted = 0.0
        # Each step brings one band of the screen up to date, so that no frame has to repaint it all.
        # They lag by a thirtieth of a second at most, which does not show.
        self._bands = [0.0] * _BANDS
        self._next_band = 0

    @property
    def out(self) -> bool:
        return min(self._bands) == 1

    def follow(self, target: Callable[[], tuple[float, float]] | None) -> None:
        """With None the house lights come up."""
        self._target = target

    def step(self, seconds: float, spot: bool = True, out: bool = False) -> None:
        """With `out` they go all the way down, and without `spot` nothing is followed."""
        following = bool(self._target) and spot and not out
        wanted = 1 if out else self._around_spot * following
        if wanted != self._wanted:
            # The frame that calls for other lights has new words to paint, so they begin in the next.
            self._wanted, seconds = wanted, 0
        change = min(seconds / DOWN_SECONDS, max(-seconds / _UP_SECONDS, wanted - self.darkness))
        self.darkness = wanted if abs(wanted - self.darkness - change) < 1e-9 else self.darkness + change
        self._spot_is_on = following or (self._spot_is_on and not out and max(self._bands) > 0)
        self._bands[self._next_band] = self.darkness
        self._next_band = (self._next_band + 1) % _BANDS

    def bands(self, canvas: Canvas) -> Iterator[tuple[pygame.Rect, float]]:
        """Each with its darkness."""
        width, height = canvas.size
        for index, darkness in enumerate(self._bands):
            top, bottom = height * index // _BANDS, height * (index + 1) // _BANDS
            yield pygame.Rect(0, top, width, bottom - top), darkness

    def draw(self, canvas: Canvas, when_out: Callable[[pygame.Rect], None] | None = None) -> None:
        """Darkens all that has been drawn. `when_out` may draw something else in a fully dark band."""
        if self._target:
            self.spot = self._target()
        for band, darkness in self.bands(canvas):
            if darkness == 1 and when_out:
                when_out(band)
            elif darkness:
                lit = self._spot_is_on and darkness <= self._around_spot
                dim(
                    canvas,
                    mix("white", theme.SHADE, darkness),
                    band,
                    (self.pool, *self.spot) if lit else None,
                )
