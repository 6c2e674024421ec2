"""Somebody at the keyboard, in real time, with every frame that they meet timed."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.arcade.input.buttons import Button
from game.arcade.loop import STEP
from tools.benchmark.frames import Timings, paced
from tools.driver import Driver

_SECONDS_BETWEEN_PRESSES, _SECONDS_BETWEEN_LETTERS = 0.25, 0.15
_FLOOR_FRAMES = 30


class Person(Driver):
    """No frame is let off: not that of a press, nor of a transition, nor one behind the curtain."""

    def __init__(self, plain: Driver) -> None:
        super().__init__(plain.loop, plain.flow)
        self.timings = Timings()
        self._is_watching, self._changing_for = True, 0.0

    def frame(self) -> None:
        loop, changed = self.loop, list[object]()

        def update_and_draw() -> None:
            loop.update(STEP)
            changed.extend(loop.draw() if loop.running else ())

        if not self._is_watching:
            loop.update(STEP)
            if not self._is_skipped():
                self._watch_again()
            return
        began = time.perf_counter()
        spent, timings = paced(update_and_draw, loop), self.timings
        timings.gaps.append((time.perf_counter() - began) * 1000)
        if not loop.stage.settled:  # Behind a still curtain a frame may change nothing and yet be slow.
            timings.frames.append(spent)
            self._changing_for += timings.gaps[-1]
            return
        if changed:
            timings.frames.append(spent)
            timings.settled.append(spent)
        if self._changing_for:
            timings.changes.append(self._changing_for)
            self._changing_for = 0

    def press(self, *buttons: Button) -> None:
        for button in buttons:
            self.until(lambda: self.loop.stage.settled or not self._is_watching)
            super().press(button)
            self.wait(_SECONDS_BETWEEN_PRESSES if self._is_watching else 0)

    def type(self, text: str) -> None:
        for letter in text:
            super().type(letter)
            self.wait(_SECONDS_BETWEEN_LETTERS)

    def sample_the_floor(self) -> None:
        canvas = self.loop.display.canvas
        screen, opaque = canvas.surface, canvas.surface.copy()
        self.timings.floors += [paced(lambda: screen.blit(opaque)) for _ in range(_FLOOR_FRAMES)]

    @contextmanager
    def skipping(self, as_long_as: Callable[[], bool]) -> Iterator[None]:
        """Through the long middle of a game, with nothing drawn or timed. Its ending is not hurried."""
        self._is_watching, self._is_skipped = False, as_long_as
        self.flow.console.change(speed="instant")
        yield
        self._watch_again()

    def _watch_again(self) -> None:
        self.flow.console.change(speed="normal")
        self._is_watching = True
        time.sleep(STEP)
