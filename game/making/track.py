"""The squares of a new race: where they lie, how large they are, and what kind each one is."""

import math
from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

Place = tuple[float, float]
"""In the pixels of the picture."""
FEWEST_SQUARES, MOST_SQUARES = 8, 100


class SquareLook(NamedTuple):
    color: str
    icon: str = ""


LOOKS = {
    "start": SquareLook("#ffc93c", "🚩"),
    "finish": SquareLook("#ffc93c", "🏁"),
    "plain": SquareLook("#fff1d6"),
    "quiz": SquareLook("#58c0ff", "💡"),
    "challenge": SquareLook("#6a2bd9", "🎭"),
    "+2": SquareLook("#06603f"),
    "-3": SquareLook("#ff7aa8"),
    "again": SquareLook("#06603f", "🎲"),
    "nap": SquareLook("#ff7aa8", "😴"),
}
# From square 1, round and round. No move ends on another move, or before the start.
_WITH_CARDS = ("card", "card", "+2", "card", "plain", "card", "card", "again", "card", "card", "-3", "card")
_WITHOUT = ("plain", "plain", "+2", "plain", "plain", "again", "plain", "plain", "nap", "plain", "-3")
_SHARE_OF_A_STEP, _SMALLEST, _LARGEST = 0.86, 0.045, 0.13
_IN_A_WINDING_PATH, _MARGIN = 30, 0.1


def deal(count: int, card: str | None) -> list[str]:
    """The kind of each square. One more changes none but the last, so they can be shown as they come."""
    pattern = _WITH_CARDS if card else _WITHOUT
    between = (pattern[n % len(pattern)] for n in range(count - 2))
    return ["start", *(card if card and kind == "card" else kind for kind in between), "finish"][:count]


def square_size(squares: Sequence[Place], picture: tuple[int, int]) -> float:
    """As large as leaves a gap between most neighbours."""
    # A tall picture is shown smaller than a wide one.
    side = max(picture[0] / 1.6, picture[1])
    step = median(math.dist(*pair) for pair in pairwise(squares)) if squares[1:] else math.inf
    return max(_SMALLEST * side, min(_LARGEST * side, step * _SHARE_OF_A_STEP))


def winding_path(picture: tuple[int, int]) -> tuple[Place, ...]:
    """To and fro, from the lower left corner upwards."""
    width, height = picture
    rows = max(2, min(_IN_A_WINDING_PATH // 2, round(math.sqrt(_IN_A_WINDING_PATH * height / width / 1.4))))
    columns = _IN_A_WINDING_PATH // rows

    def spread(index: int, count: int) -> float:
        return _MARGIN + (1 - 2 * _MARGIN) * index / (count - 1)

    return tuple(
        (width * spread(columns - 1 - n if row % 2 else n, columns), height * (1 - spread(row, rows)))
        for row in range(rows)
        for n in range(columns)
    )
