"""Stop a clock at the right second, long after it has been covered."""

from collections.abc import Sequence

from game.engine.text import Text
from game.rules.contests.contest import NO_PRESS, Contest, Presses, first_within, in_seconds

_WORTH_NOTHING = 2.5
"""Seconds off the mark."""


class HiddenClock(Contest):
    id, icon, seconds = "clock", "⏰", 11.5
    is_about_counting_time = True

    def __init__(self, seed: int, players: int, practice: bool = False) -> None:
        super().__init__(seed, players, practice)
        self.target = 4 if practice else int(self.between(7, 10, "target"))
        self.covered_at = 2.4 if practice else 3.4
        self.length = self.target + (1.5 if practice else _WORTH_NOTHING)
        self.false_puffs = [self.covered_at]
        """Each press blows a puff from under the cloth. Among these, only its presser can tell it."""
        while self.false_puffs[-1] < self.length:
            self.false_puffs.append(
                self.false_puffs[-1] + self.between(0.12, 0.9, "puff", len(self.false_puffs))
            )

    def stopped_at(self, presses: Presses) -> float | None:
        """A press while the hand still shows can only be a slip, and is forgiven."""
        return first_within(presses, self.covered_at, self.length)

    def is_over(self, time: float, presses: Sequence[Presses]) -> bool:
        all_stopped = all(self.stopped_at(own) is not None for own in presses)
        return time >= self.length or (all_stopped and time >= self.target)

    def merit(self, presses: Presses) -> float:
        """As fine as the figure and no finer, so that what looks like a tie is one."""
        at = self.stopped_at(presses)
        return 0 if at is None else 1 - abs(round(at - self.target, 2)) / _WORTH_NOTHING

    def figure(self, lane: int, presses: Sequence[Presses]) -> Text:
        at = self.stopped_at(presses[lane])
        return NO_PRESS if at is None else in_seconds(at)

    def bots_presses(self, bot: int) -> Presses:
        return (self.around(self.target, 0.12 * (self.target - self.covered_at) + 0.05, "bot", bot),)
