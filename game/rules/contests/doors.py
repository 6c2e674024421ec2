"""Pick a door that nobody else picks. Everybody knows which hides the most."""

from collections import Counter
from collections.abc import Sequence

from game.engine.text import Text, text
from game.rules.contests.contest import NO_PRESS, TOP_SCORE, Contest, Presses

SECONDS_A_DOOR = 1.0


class Doors(Contest):
    id, icon, seconds, against_each_other = "doors", "🚪", 12, True

    def __init__(self, seed: int, players: int, practice: bool = False) -> None:
        super().__init__(seed, players, practice)
        count = min(6, max(3, players // 2 + 2))
        self.prizes = sorted(range(1, count + 1), key=lambda n: self.between(0, 1, "prize", n))
        self.length = count * SECONDS_A_DOOR * (1 if practice else self.seconds // count)

    def lit_at(self, time: float) -> int:
        return int(time / SECONDS_A_DOOR) % len(self.prizes)

    def picked(self, presses: Presses) -> int | None:
        return self.lit_at(presses[0]) if presses else None

    def scores(self, presses: Sequence[Presses]) -> list[int]:
        """Any door of one's own beats any that is shared."""
        doors = [self.picked(own) for own in presses]
        sharing, best = Counter(doors), max(self.prizes)
        return [
            0
            if door is None
            else round(TOP_SCORE / 2 * ((sharing[door] == 1) + self.prizes[door] / best / sharing[door]))
            for door in doors
        ]

    def figure(self, lane: int, presses: Sequence[Presses]) -> Text:
        doors = [self.picked(own) for own in presses]
        if doors[lane] is None:
            return NO_PRESS
        return text("contests.doors.alone" if doors.count(doors[lane]) == 1 else "contests.doors.shared")

    def bots_presses(self, bot: int) -> Presses:
        return (SECONDS_A_DOOR * (int(self.between(0, self.length / SECONDS_A_DOOR, "bot", bot)) + 0.5),)
