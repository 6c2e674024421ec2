"""Skip a rope that turns faster and faster."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.text import Text, text
from game.rules.contests.contest import Contest, Presses

IN_THE_AIR = 0.5
_CLEAR_FROM, _CLEAR_UNTIL = 0.04, 0.42
"""Of a jump: the feet are high enough between these."""
_PRESSES_A_TURN = 2
"""One to jump and one to spare. More is mashing."""
LIVES = 2
_FIRST_PASS, SECONDS_TO_SETTLE = 1.6, 0.8
_SPELLS = ((3, 1.35), (4, 1.1), (5, 0.9), (5, 0.74), (6, 0.6))
"""How many turns, of how many seconds each. Every heat has the same, so that skips can be compared."""
_STEADY_SPELLS, _HITCH = 2, 0.25
"""In each later spell one turn takes longer, so that rhythm alone is not enough."""


class Jump(NamedTuple):
    at: float
    is_high: bool
    """Otherwise it is a mere shuffle, which clears nothing."""


class Rope(Contest):
    id, icon, seconds = "rope", "🪢", 23.5

    def __init__(self, seed: int, players: int, practice: bool = False) -> None:
        super().__init__(seed, players, practice)
        self.passes = [_FIRST_PASS]
        """When the rope sweeps the floor."""
        self.quickens: list[float] = []
        for spell, (turns, seconds) in enumerate(((2, _SPELLS[0][1]),) if practice else _SPELLS):
            self.quickens += self.passes[-1:] if spell else []
            hitch = int(self.between(2, turns, "hitch", spell)) if spell >= _STEADY_SPELLS else None
            for turn in range(turns):
                self.passes.append(self.passes[-1] + seconds + _HITCH * (turn == hitch))
        self.length = self.passes[-1] + SECONDS_TO_SETTLE

    def jumps(self, presses: Presses) -> list[Jump]:
        """A press in the air starts none."""
        jumps: list[Jump] = []
        for number, press in enumerate(presses):
            if not jumps or press >= jumps[-1].at + IN_THE_AIR:
                last_pass = self.passes[turn - 1] if (turn := bisect_left(self.passes, press)) else 0
                jumps.append(Jump(press, number - bisect_left(presses, last_pass) < _PRESSES_A_TURN))
        return jumps

    def trips(self, presses: Presses) -> list[float]:
        """Up to the one that puts the player out. Those that lie ahead are in it too, unless they press."""
        high = [jump.at for jump in self.jumps(presses) if jump.is_high]
        missed = [
            at
            for at in self.passes
            if bisect_left(high, at - _CLEAR_UNTIL) == bisect_left(high, at - _CLEAR_FROM)
        ]
        return missed if self.practice else missed[:LIVES]

    def out_at(self, presses: Presses) -> float | None:
        trips = self.trips(presses)
        return trips[-1] if len(trips) == LIVES and not self.practice else None

    def skipped(self, presses: Presses) -> int:
        trips, until = self.trips(presses), self.out_at(presses) or self.length
        return sum(at < until and at not in trips for at in self.passes)

    def is_over(self, time: float, presses: Sequence[Presses]) -> bool:
        return time >= self.length or all(
            (self.out_at(own) or self.length) + SECONDS_TO_SETTLE <= time for own in presses
        )

    def merit(self, presses: Presses) -> float:
        return self.skipped(presses) / len(self.passes)

    def figure(self, lane: int, presses: Sequence[Presses]) -> Text:
        return text("contests.rope.skips", count=self.skipped(presses[lane]))

    def bots_presses(self, bot: int) -> Presses:
        return sorted(
            self.around(at - 0.22, 0.095 + 0.003 * n, "bot", bot, n) for n, at in enumerate(self.passes)
        )
