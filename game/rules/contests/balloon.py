"""A balloon fills by itself. Tie it as late as you dare."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.text import Text, text
from game.rules.contests.contest import Contest, Presses, first_within

_SECONDS_A_BALLOON = 6.6


class Filling(NamedTuple):
    start: float
    strains: float
    """From here on it shows that it cannot take much more."""
    bursts: float
    end: float


class Balloon(Contest):
    id, icon, seconds = "balloon", "🎈", 2 * _SECONDS_A_BALLOON

    def __init__(self, seed: int, players: int, practice: bool = False) -> None:
        super().__init__(seed, players, practice)
        self.fillings = [self._filling(n) for n in range(1 if practice else 2)]
        self.length = self.fillings[-1].end

    def _filling(self, number: int) -> Filling:
        start = number * _SECONDS_A_BALLOON
        bursts = start + (3 if self.practice else self.between(3.2, 5.4, "bursts", number))
        end = bursts + 1.2 if self.practice else start + _SECONDS_A_BALLOON
        return Filling(start, bursts - self.between(0.7, 1.8, "strains", number), bursts, end)

    def tied_at(self, filling: Filling, presses: Presses) -> float | None:
        return first_within(presses, filling.start, filling.bursts)

    def merit(self, presses: Presses) -> float:
        tied = ((one, self.tied_at(one, presses)) for one in self.fillings)
        shares = ((at - one.start) / (one.bursts - one.start) for one, at in tied if at is not None)
        return sum(shares) / len(self.fillings)

    def figure(self, lane: int, presses: Sequence[Presses]) -> Text:
        merit = self.merit(presses[lane])
        return text("contests.percent", count=round(100 * merit)) if merit else text("contests.balloon.burst")

    def bots_presses(self, bot: int) -> Presses:
        return [one.strains + self.around(0.65, 0.35, "bot", bot, n) for n, one in enumerate(self.fillings)]
