"""Skip a rope that turns faster and faster."""

from collections.abc import Sequence

from game.engine.text import Text, text
from game.rules.contests.contest import LONGEST_DELAY, Contest, Presses

IN_THE_AIR = 0.5
_CLEAR_FROM, _CLEAR_UNTIL = 0.06, 0.4
"""Of a jump: the feet are high enough between these."""
LIVES = 2
_SLOWEST, _FASTEST = 1.4, 0.6


class Rope(Contest):
    id, icon, seconds = "rope", "🪢", 23

    def __init__(self, seed: int, players: int, practice: bool = False) -> None:
        super().__init__(seed, players, practice)
        self.passes = [1.6]
        """When the rope sweeps the floor."""
        while self.passes[-1] < (4 if practice else self.seconds - 1.8):
            count = len(self.passes)
            turn = max(_FASTEST, _SLOWEST * 0.945**count) + (count > 8) * self.between(0, 0.2, "turn", count)
            self.passes.append(self.passes[-1] + turn)
        self.length = self.passes[-1] + 0.8

    def jumps(self, presses: Presses) -> list[float]:
        """A press in the air does nothing."""
        jumps: list[float] = []
        for press in presses:
            if not jumps or press >= jumps[-1] + IN_THE_AIR:
                jumps.append(press)
        return jumps

    def trips(self, presses: Presses) -> list[float]:
        """Up to the one that puts the player out. Those that lie ahead are in it too, unless they press."""
        jumps = self.jumps(presses)
        missed = (
            at for at in self.passes if not any(_CLEAR_FROM <= at - jump <= _CLEAR_UNTIL for jump in jumps)
        )
        return list(missed)[: None if self.practice else LIVES]

    def skipped(self, presses: Presses) -> int:
        trips = self.trips(presses)
        out_at = trips[-1] if len(trips) == LIVES and not self.practice else self.length
        return sum(at < out_at and at not in trips for at in self.passes)

    def is_over(self, time: float, presses: Sequence[Presses]) -> bool:
        all_out = all(
            len(trips) == LIVES and trips[-1] + LONGEST_DELAY < time for trips in map(self.trips, presses)
        )
        return time >= self.length or (all_out and not self.practice)

    def merit(self, presses: Presses) -> float:
        return self.skipped(presses) / len(self.passes)

    def figure(self, lane: int, presses: Sequence[Presses]) -> Text:
        return text("contests.rope.skips", count=self.skipped(presses[lane]))

    def bots_presses(self, bot: int) -> Presses:
        return sorted(
            self.around(at - 0.23, 0.06 + 0.004 * n, "bot", bot, n) for n, at in enumerate(self.passes)
        )
