"""Work on files that takes a moment. It is done on a thread, so the frames go on."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji
from game.arcade.input.buttons import Button
from game.problems import Problem, Problems
from game.scenes.kit import theme
from game.scenes.kit.console import Console
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen

T = TypeVar("T")


class Errand(MenuScreen, Generic[T]):
    """It leaves the stage by itself, and then calls `done` or `failed`."""

    overlay = True
    hints = ()

    def __init__(
        self,
        console: Console,
        key: str,
        work: Callable[[], T],
        done: Callable[[T], None],
        failed: Callable[[Sequence[Problem]], None],
    ) -> None:
        super().__init__(console)
        self._key, self._done, self._failed = key, done, failed
        worker = ThreadPoolExecutor(1)
        self.outcome = worker.submit(work)
        worker.shutdown(wait=False)

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        return [
            Placed(theme.sheet(1100, 400), theme.MIDDLE, 510),
            Placed(Label(self.say(self._key), theme.TITLE, 1000), theme.MIDDLE, 610),
        ], []

    def draw_between(self, canvas: Canvas) -> None:
        canvas.draw(Emoji("📦", 150), theme.MIDDLE, 450 + 14 * self.timeline.wave(0.8))

    def press(self, button: Button) -> None:
        """There is no going back in the middle of it."""

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self.outcome.done():
            self.console.stage.pop()
            if isinstance(error := self.outcome.exception(), Problems):
                self._failed(error.problems)
            else:
                self._done(self.outcome.result())
