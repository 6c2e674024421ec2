"""People wake a screen with several presses, and mean nothing by the later ones."""

import math

from game.arcade.input.guard import QUIET_SECONDS_TO_READ

# Or somebody who never pauses would find the kiosk dead.
_LONGEST_SECONDS = 5


class Burst:
    def __init__(self) -> None:
        self._since_first = self._since_last = math.inf

    @property
    def going_on(self) -> bool:
        return self._since_last < QUIET_SECONDS_TO_READ and self._since_first < _LONGEST_SECONDS

    def add_press(self) -> None:
        if not self.going_on:
            self._since_first = 0
        self._since_last = 0

    def step(self, seconds: float) -> None:
        self._since_first += seconds
        self._since_last += seconds
