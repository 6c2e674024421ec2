"""What every contest has. It knows no clock: a press is the seconds since the start at which it came."""

from collections.abc import Sequence
from typing import ClassVar

from game.engine import chance
from game.engine.text import Text, text

Presses = Sequence[float]
"""One player's, in order."""
TOP_SCORE = 1000
LONGEST_DELAY = 0.35
"""A phone's press may be heard of this much later than it came, and still counts from when it came."""


class Contest:
    """One playing of it. Its words are under `contests.<id>` in the language files."""

    id: ClassVar[str]
    icon: ClassVar[str]
    seconds: ClassVar[float]
    """The most that it takes."""
    against_each_other: ClassVar[bool] = False
    """A score depends on what the others do. So it needs two players, and a button for each at once."""
    is_about_counting_time: ClassVar[bool] = False
    """Music would do the counting for those who can hear it."""

    length: float
    """Of this playing. A practice go takes a few seconds."""

    def __init__(self, seed: int, players: int, practice: bool = False) -> None:
        self.seed, self.players, self.practice = seed, players, practice

    def between(self, least: float, most: float, *purpose: str | int) -> float:
        return least + (most - least) * chance.share(self.seed, self.id, self.practice, *purpose)

    def around(self, usual: float, spread: float, *purpose: str | int) -> float:
        """As people's timing goes: two times in three it is within `spread` of `usual`."""
        return usual + spread * sum(self.between(-1, 1, *purpose, n) for n in range(3))

    def is_over(self, time: float, presses: Sequence[Presses]) -> bool:
        return time >= self.length

    def scores(self, presses: Sequence[Presses]) -> list[int]:
        """From 0, for no press, to `TOP_SCORE`. Those of different heats can be compared."""
        return [round(TOP_SCORE * min(1, max(0, self.merit(own)))) for own in presses]

    def merit(self, presses: Presses) -> float:
        """From 0 to 1."""
        raise NotImplementedError

    def figure(self, lane: int, presses: Sequence[Presses]) -> Text:
        """How that player did, in a word or a number."""
        raise NotImplementedError

    def bots_presses(self, bot: int) -> Presses:
        """About as good as a person's. `bot` tells one from another."""
        raise NotImplementedError


NO_PRESS = text("contests.no_press")


def in_seconds(seconds: float) -> Text:
    hundredths = round(seconds * 100)
    return text(
        "contests.seconds", whole=hundredths // 100, tenths=hundredths // 10 % 10, rest=hundredths % 10
    )


def first_within(presses: Presses, start: float, end: float) -> float | None:
    return next((press for press in presses if start <= press < end), None)


def place_of(score: int, scores: Sequence[int]) -> int | None:
    """Those who tie share the higher place. Nothing at all gets none."""
    return 1 + sum(other > score for other in scores) if score else None
