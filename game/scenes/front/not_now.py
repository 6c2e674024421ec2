"""A passing word for somebody who drops a file on the window while it is busy with something else."""

from functools import partial

from game.arcade.graphics.canvas import Canvas
from game.language.catalog import Catalog
from game.scenes.kit import theme
from game.scenes.kit.console import Console
from game.scenes.kit.screens import notice

_SECONDS = 5


class NotNow:
    def __init__(self, console: Console) -> None:
        self._console, self._seconds_left = console, 0.0

    def show(self) -> None:
        self._seconds_left = _SECONDS

    def step(self, seconds: float) -> None:
        self._seconds_left -= seconds

    def draw(self, canvas: Canvas) -> None:
        if self._seconds_left > 0:
            words = "📄 " + Catalog(self._console.language).say("making.not_now")
            canvas.attempt(partial(canvas.draw, *notice(words, theme.SAFE_TOP + 96)))
