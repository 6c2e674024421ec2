"""Press as soon as the signal comes, and not before."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from game.engine.text import Text, text
from game.rules.contests.contest import NO_PRESS, Contest, Presses, first_within, in_seconds

_SECONDS_A_SHOT = 4.4
_QUICKEST, _SLOWEST = 0.1, 1.0
"""Nobody reacts sooner, so a quicker press was a gamble, and is too early."""


class Shot(NamedTuple):
    start: float
    signal: float
    end: float


class QuickDraw(Contest):
    id, icon, seconds = "quick_draw", "🎯", 3 * _SECONDS_A_SHOT

    def __init__(self, seed: int, players: int, practice: bool = False) -> None:
        super().__init__(seed, players, practice)
        starts = [n * _SECONDS_A_SHOT for n in range(1 if practice else 3)]
        self.shots = [
            Shot(at, at + self.between(1.2, 3, "signal", n), at + _SECONDS_A_SHOT)
            for n, at in enumerate(starts)
        ]
        self.length = self.shots[-1].end

    def reaction(self, shot: Shot, presses: Presses) -> float | None:
        """Of the first press, which may have come before the signal."""
        press = first_within(presses, shot.start, shot.signal + _SLOWEST)
        return None if press is None else press - shot.signal

    def _hits(self, presses: Presses) -> list[float]:
        reactions = (self.reaction(shot, presses) for shot in self.shots)
        return [one for one in reactions if one is not None and one >= _QUICKEST]

    def merit(self, presses: Presses) -> float:
        return sum((_SLOWEST - one) / (_SLOWEST - _QUICKEST) for one in self._hits(presses)) / len(self.shots)

    def figure(self, lane: int, presses: Sequence[Presses]) -> Text:
        if hits := self._hits(presses[lane]):
            return in_seconds(fmean(hits))
        return text("contests.too_early") if presses[lane] else NO_PRESS

    def bots_presses(self, bot: int) -> Presses:
        return [
            shot.signal
            + (-0.3 if self.between(0, 1, "early", bot, n) < 0.1 else self.around(0.36, 0.06, "bot", bot, n))
            for n, shot in enumerate(self.shots)
        ]
