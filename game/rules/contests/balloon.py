"""A balloon fills by itself. Tie it as late as you dare."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.text import Text, text
from game.rules.contests.contest import Contest, Presses, first_within

LONGEST_FILLING = 4.8
_SECONDS_TO_LOOK, _SECONDS_TO_SETTLE = 1.9, 0.3


class Filling(NamedTuple):
    start: float
    strains: float
    """From here on it shows that it cannot take much more."""
    last_gasp: float
    """The final warning. It does not always leave time to react, so waiting for it is a gamble."""
    bursts: float
    end: float


class Balloon(Contest):
    id, icon, seconds = "balloon", "🎈", 13.5

    def __init__(self, seed: int, players: int, practice: bool = False) -> None:
        super().__init__(seed, players, practice)
        self.fillings = [self._filling(0, 0)]
        if not practice:
            self.fillings.append(self._filling(1, self.fillings[0].end))
        self.length = self.fillings[-1].end

    def _filling(self, number: int, start: float) -> Filling:
        bursts = start + (3.4 if self.practice else self.between(3, LONGEST_FILLING, "bursts", number))
        return Filling(
            start,
            bursts - self.between(0.8, 1.8, "strains", number),
            bursts - self.between(0.1, 0.55, "gasp", number),
            bursts,
            bursts + (1.1 if self.practice else _SECONDS_TO_LOOK),
        )

    def tied_at(self, filling: Filling, presses: Presses) -> float | None:
        return first_within(presses, filling.start + _SECONDS_TO_SETTLE, filling.bursts)

    def share(self, filling: Filling, presses: Presses) -> float:
        """Of all the air that it could have held."""
        at = self.tied_at(filling, presses)
        return 0 if at is None else (at - filling.start) / (filling.bursts - filling.start)

    def merit(self, presses: Presses) -> float:
        """As fine as the figure and no finer, so that what looks like a tie is one."""
        return round(sum(self.share(one, presses) for one in self.fillings) / len(self.fillings), 2)

    def figure(self, lane: int, presses: Sequence[Presses]) -> Text:
        merit = self.merit(presses[lane])
        return text("contests.percent", count=round(100 * merit)) if merit else text("contests.balloon.burst")

    def bots_presses(self, bot: int) -> Presses:
        return [one.strains + self.around(0.75, 0.4, "bot", bot, n) for n, one in enumerate(self.fillings)]
