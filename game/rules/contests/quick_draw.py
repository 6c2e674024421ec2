"""Press as soon as the target comes, and not for a feint."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from game.engine.text import Text, text
from game.rules.contests.contest import NO_PRESS, Contest, Presses, first_within, in_seconds

QUICKEST, SLOWEST = 0.1, 1.0
"""Nobody reacts sooner, so a quicker press was a gamble, and is too early."""
SECONDS_A_FEINT = 0.5
_WAITS = ((1.0, 1.6), (1.8, 2.5), (2.7, 3.4))
"""Each comes once, in any order. The longer it is, the more feints it has room for."""
_SECONDS_TO_LOOK, _SECONDS_TO_SETTLE = 2.0, 0.3


class Shot(NamedTuple):
    start: float
    feints: tuple[float, ...]
    signal: float
    end: float


class QuickDraw(Contest):
    id, icon, seconds = "quick_draw", "🎯", 13.5

    def __init__(self, seed: int, players: int, practice: bool = False) -> None:
        super().__init__(seed, players, practice)
        self.shots: list[Shot] = []
        self.length = 0
        for kind in [1] if practice else sorted(range(3), key=lambda n: self.between(0, 1, "order", n)):
            self.shots.append(self._shot(self.length, kind))
            self.length = self.shots[-1].end

    def _shot(self, start: float, kind: int) -> Shot:
        wait = self.between(*_WAITS[kind], "signal", kind)
        count = kind - (kind == 2 and self.between(0, 1, "fewer") < 0.4)
        # Each feint has a stretch of the wait to itself, and is gone well before the next thing comes.
        stretch = (wait - 0.6) / max(1, count)
        feints = tuple(
            start + 0.6 + n * stretch + self.between(0, stretch - SECONDS_A_FEINT - 0.3, "feint", kind, n)
            for n in range(count)
        )
        return Shot(start, feints, start + wait, start + wait + _SECONDS_TO_LOOK)

    def reaction(self, shot: Shot, presses: Presses) -> float | None:
        """Of the first press, which may have come before the signal."""
        press = first_within(presses, shot.start + _SECONDS_TO_SETTLE, shot.signal + SLOWEST)
        return None if press is None else round(press - shot.signal, 2)

    def hit(self, shot: Shot, presses: Presses) -> float | None:
        reaction = self.reaction(shot, presses)
        return reaction if reaction is not None and reaction >= QUICKEST else None

    def _average(self, presses: Presses) -> float:
        """A miss counts as the slowest, so that the figures come in the same order as the scores."""
        return round(fmean(self.hit(shot, presses) or SLOWEST for shot in self.shots), 2)

    def merit(self, presses: Presses) -> float:
        return (SLOWEST - self._average(presses)) / (SLOWEST - QUICKEST)

    def figure(self, lane: int, presses: Sequence[Presses]) -> Text:
        own = presses[lane]
        if self.merit(own):
            return in_seconds(self._average(own))
        was_early = any(self.reaction(shot, own) is not None for shot in self.shots)
        return text(f"contests.quick_draw.{'early' if was_early else 'late'}") if own else NO_PRESS

    def bots_presses(self, bot: int) -> Presses:
        """Telling the target from a feint takes a person longer than a bare reaction does."""
        presses = []
        for n, shot in enumerate(self.shots):
            fooled = (at for at in shot.feints if self.between(0, 1, "fooled", bot, n, str(at)) < 0.15)
            presses.append(next(fooled, shot.signal) + self.around(0.46, 0.07, "bot", bot, n))
        return presses
