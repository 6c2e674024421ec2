"""Press once for each goose that runs past, and for nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.text import Text, text
from game.rules.contests.contest import NO_PRESS, Contest, Presses

GOOSE, OTHERS = "goose", ("duck", "hen", "sheep")
_CROSSINGS = (2.9, 2.5, 2.1)
"""Seconds, by track. All on one track keep the same pace, so that none hides behind another."""
_SECONDS_TO_CATCH_UP = 0.6
_CROWDING = 0.72
"""Below 1, a trickle swells into a stampede."""


class Runner(NamedTuple):
    animal: str
    track: int
    """The first is the farthest."""
    start: float
    seconds: float
    """To cross the stage."""


class Geese(Contest):
    # The seconds include the recount, which takes longer than other contests' endings.
    id, icon, seconds = "geese", "🪿", 13.5

    def __init__(self, seed: int, players: int, practice: bool = False) -> None:
        super().__init__(seed, players, practice)
        self.length = 5.5 if practice else 11
        self.geese = 2 if practice else int(self.between(7, 13, "geese"))
        count, last = 4 if practice else 23, self.length - _SECONDS_TO_CATCH_UP - max(_CROSSINGS)
        order = sorted(range(count), key=lambda n: self.between(0, 1, "animal", n))
        self.runners = []
        for number, rank in enumerate(order):
            animal = GOOSE if rank < self.geese else OTHERS[rank % len(OTHERS)]
            start = last * ((number + self.between(0, 0.6, "start", number)) / count) ** _CROWDING
            track = number % len(_CROSSINGS)
            self.runners.append(Runner(animal, track, start, _CROSSINGS[track]))

    def merit(self, presses: Presses) -> float:
        return 0.6 ** abs(len(presses) - self.geese) if presses else 0

    def figure(self, lane: int, presses: Sequence[Presses]) -> Text:
        return text("contests.geese.counted", count=len(presses[lane])) if presses[lane] else NO_PRESS

    def bots_presses(self, bot: int) -> Presses:
        return sorted(
            one.start + self.around(one.seconds * 0.5, 0.15, "bot", bot, n)
            for n, one in enumerate(self.runners)
            if self.between(0, 1, "notices", bot, n) < (0.9 if one.animal == GOOSE else 0.05)
        )
