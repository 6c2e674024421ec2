"""Stop a clock at the right second, long after it has been covered."""

from collections.abc import Sequence

from game.engine.text import Text
from game.rules.contests.contest import NO_PRESS, Contest, Presses, in_seconds

_WORTH_NOTHING = 2.5
"""Seconds off the mark."""


class HiddenClock(Contest):
    id, icon, seconds = "clock", "⏱️", 11.5

    def __init__(self, seed: int, players: int, practice: bool = False) -> None:
        super().__init__(seed, players, practice)
        self.target = 3 if practice else int(self.between(7, 10, "target"))
        self.covered_at = 1.5 if practice else 2.5
        self.length = self.target + (1.5 if practice else _WORTH_NOTHING)

    def merit(self, presses: Presses) -> float:
        return 1 - abs(presses[0] - self.target) / _WORTH_NOTHING if presses else 0

    def figure(self, lane: int, presses: Sequence[Presses]) -> Text:
        return in_seconds(presses[lane][0]) if presses[lane] else NO_PRESS

    def bots_presses(self, bot: int) -> Presses:
        return (self.around(self.target, 0.07 * self.target, "bot", bot),)
