"""The light that leads the eye to whatever is moving."""

from collections.abc import Callable, Iterator

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.graphics.lighting import light_pool, spotlight
from game.scenes.kit import theme

# In real time, whatever the speed: up and down again takes half a second, so it can never flash.
_FADE_SECONDS = 0.25
_LEVELS = 5
_WIDTH = 520


class Spotlight:
    def __init__(self, shade: str = theme.DUSK, width: float = _WIDTH) -> None:
        self._shade, self._width = shade, width
        self._target: Callable[[], tuple[float, float]] | None = None
        self.place = (0.0, 0.0)
        self.amount = 0.0

    def follow(self, target: Callable[[], tuple[float, float]] | None) -> None:
        """With None the house lights come up."""
        self._target = target

    def step(self, seconds: float, wanted: bool = True) -> None:
        change = seconds / _FADE_SECONDS * (1 if self._target and wanted else -1)
        self.amount = min(1, max(0, self.amount + change))

    def sprites(self) -> Iterator[Sprite]:
        return (light_pool(self._shade, level / _LEVELS, self._width) for level in range(1, _LEVELS + 1))

    def draw(self, canvas: Canvas) -> None:
        if self._target:
            self.place = self._target()
        # In a few levels, since each change of level repaints the whole screen.
        spotlight(canvas, self._shade, round(self.amount * _LEVELS) / _LEVELS, *self.place, self._width)
