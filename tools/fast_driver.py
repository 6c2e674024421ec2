"""A driver for long runs: it takes every step of the logic, but draws only some of the frames."""

from collections.abc import Callable

from game.arcade.loop import MOST_CATCH_UP, STEP
from tools.driver import Driver

_MOST_STEPS = round(MOST_CATCH_UP / STEP)
_STEPS_IN_A_TRANSITION = 3
"""A transition gets no further than this between two drawn frames."""


class FastDriver(Driver):
    def __init__(self, plain: Driver, seconds_between_frames: float) -> None:
        super().__init__(plain.loop, plain.flow)
        self.seconds_between_frames = seconds_between_frames
        self.watch: Callable[[], None] = lambda: None
        """Called after every update."""
        self.frames_drawn = self._steps = self._drawn_at = 0

    @property
    def seconds(self) -> float:
        """Of game time."""
        return self._steps * STEP

    def frame(self) -> None:
        self.wait(STEP)

    def wait(self, seconds: float) -> None:
        loop, end = self.loop, self._steps + round(seconds / STEP)
        while self._steps < end and loop.running:
            steps = min(end - self._steps, _MOST_STEPS if loop.stage.settled else _STEPS_IN_A_TRANSITION)
            loop.update(steps * STEP)
            self._steps += steps
            self.watch()
            due = (self._steps - self._drawn_at) * STEP >= self.seconds_between_frames
            # A new scene is held still until drawn frames have loaded it.
            if loop.running and (due or not loop.stage.settled):
                self.draw()

    def draw(self) -> None:
        if self.loop.running and not self.loop.display.lost:
            self.loop.draw()
            self.loop.display.present()
            self.frames_drawn, self._drawn_at = self.frames_drawn + 1, self._steps
