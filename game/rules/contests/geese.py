"""Press once for each goose that runs past, and for nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.text import Text, text
from game.rules.contests.contest import NO_PRESS, Contest, Presses

_SECONDS_TO_CATCH_UP = 1.5


class Runner(NamedTuple):
    start: float
    seconds: float
    """To cross the stage."""
    is_a_goose: bool


class Geese(Contest):
    id, icon, seconds = "geese", "🪿", 13.5

    def __init__(self, seed: int, players: int, practice: bool = False) -> None:
        super().__init__(seed, players, practice)
        self.length = 5.5 if practice else self.seconds
        count, last = 4 if practice else 24, self.length - _SECONDS_TO_CATCH_UP - 2
        geese = 2 if practice else int(self.between(8, 14, "geese"))
        are_geese = sorted(range(count), key=lambda n: self.between(0, 1, "kind", n))[:geese]
        self.runners = [
            Runner(
                last * (n + self.between(0, 1, "start", n)) / count,
                self.between(1.3, 2, "pace", n),
                n in are_geese,
            )
            for n in range(count)
        ]
        self.geese = geese

    def merit(self, presses: Presses) -> float:
        return 0.6 ** abs(len(presses) - self.geese) if presses else 0

    def figure(self, lane: int, presses: Sequence[Presses]) -> Text:
        return text("contests.geese.counted", count=len(presses[lane])) if presses[lane] else NO_PRESS

    def bots_presses(self, bot: int) -> Presses:
        return sorted(
            one.start + self.around(one.seconds * 0.6, 0.15, "bot", bot, n)
            for n, one in enumerate(self.runners)
            if self.between(0, 1, "notices", bot, n) < (0.92 if one.is_a_goose else 0.04)
        )
