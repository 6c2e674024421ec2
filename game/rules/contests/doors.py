"""Pick a door, and share its coins with whoever else does. Everybody knows which hides the most."""

from collections import Counter
from collections.abc import Sequence

from game.engine.text import Text, text
from game.rules.contests.contest import NO_PRESS, TOP_SCORE, Contest, Presses

SECONDS_A_DOOR = 1.1
PRIZES = (20, 30, 40, 60, 80, 120)


class Doors(Contest):
    # The seconds include opening the doors, which takes longer than other contests' endings.
    id, icon, seconds, against_each_other = "doors", "🚪", 17, True

    def __init__(self, seed: int, players: int, practice: bool = False) -> None:
        super().__init__(seed, players, practice)
        self.prizes = PRIZES[: 3 if practice else max(3, players // 2 + 2)]
        self.lap = len(self.prizes) * SECONDS_A_DOOR
        """The light visits each door in this long."""
        self.length = self.lap * (1 if practice else 3 if len(self.prizes) == 3 else 2)
        self._false_knocks = [
            self._false_knocks_in(visit) for visit in range(round(self.length / SECONDS_A_DOOR))
        ]

    def _false_knocks_in(self, visit: int) -> list[float]:
        count = int(self.between(1, 3, "knocks", visit))
        shares = ((n + self.between(0, 0.6, "knock", visit, n)) / count for n in range(count))
        return [SECONDS_A_DOOR * (visit + 0.2 + 0.75 * share) for share in shares]

    def knocks(self, presses: Sequence[Presses]) -> list[float]:
        """Each press knocks at once, among false knocks, so only whoever pressed knows which was real.

        It takes the place of the next false one at that door, or their number would give it away.
        """
        real = sorted(at for own in presses for at in own)
        false = [list(knocks) for knocks in self._false_knocks]
        for at in real:
            for visit in false[int(at / SECONDS_A_DOOR) :][:1]:
                if later := [knock for knock in visit if knock > at]:
                    visit.remove(later[0])
        return sorted(real + [knock for visit in false for knock in visit])

    def lit_at(self, time: float) -> int:
        return int(min(time, self.length - SECONDS_A_DOOR / 2) / SECONDS_A_DOOR) % len(self.prizes)

    def picked(self, presses: Presses) -> int | None:
        return self.lit_at(presses[0]) if presses else None

    def has_picked(self, time: float, presses: Presses) -> bool:
        """As far as the others may know: it is told only at the end of a lap, which names no door."""
        return bool(presses) and presses[0] < time // self.lap * self.lap

    def is_over(self, time: float, presses: Sequence[Presses]) -> bool:
        return time >= self.length or all(self.has_picked(time, own) for own in presses)

    def shares(self, presses: Sequence[Presses]) -> list[int]:
        """What each door pays each who picked it.

        One that most of the players pick pays nothing, or two players could never lose by taking the richest.
        """
        sharing = Counter(map(self.picked, presses))
        return [
            0 if sharing[door] > max(1, len(presses) / 2) else prize // max(1, sharing[door])
            for door, prize in enumerate(self.prizes)
        ]

    def coins(self, presses: Sequence[Presses]) -> list[int]:
        shares = self.shares(presses)
        return [0 if door is None else shares[door] for door in map(self.picked, presses)]

    def scores(self, presses: Sequence[Presses]) -> list[int]:
        return [round(TOP_SCORE * coins / max(self.prizes)) for coins in self.coins(presses)]

    def figure(self, lane: int, presses: Sequence[Presses]) -> Text:
        if coins := self.coins(presses)[lane]:
            return text("contests.doors.coins", count=coins)
        return text("contests.doors.crowded") if presses[lane] else NO_PRESS

    def bots_presses(self, bot: int) -> Presses:
        """Like people, they are drawn to the richer doors."""
        door = max(
            range(len(self.prizes)), key=lambda n: self.between(0, 1, "bot", bot, n) ** (1 / self.prizes[n])
        )
        lap = 0 if self.practice else int(self.between(0, 1.6, "lap", bot))
        return (lap * self.lap + SECONDS_A_DOOR * (door + self.between(0.25, 0.85, "bot", bot)),)
