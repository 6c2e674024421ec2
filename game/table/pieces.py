"""The pieces that people play as: twelve characters, bare or in a hat, and their colours."""

import math
from collections.abc import Sequence

_ORANGE, _GREEN, _PINK, _BLUE = "#ff8a2b", "#6fd648", "#ff6fb5", "#3fa9ff"
_YELLOW, _PURPLE, _RED, _WHITE = "#ffe03d", "#a878ff", "#ff4356", "#f2f0ff"
_TEAL, _BROWN, _STEEL, _INDIGO = "#1fc9a0", "#c98a52", "#9fb4c9", "#6c6cf5"

_BARE = {
    "fox": _ORANGE, "frog": _GREEN, "octopus": _PINK, "whale": _BLUE, "lemon": _YELLOW, "owl": _PURPLE,
    "strawberry": _RED, "ghost": _WHITE, "cactus": _TEAL, "bear": _BROWN, "moka": _STEEL, "bat": _INDIGO,
}  # fmt: skip
_HATTED = {
    "fox-crown": _PURPLE, "frog-pirate": _PURPLE, "octopus-wizard": _PURPLE, "whale-topper": _YELLOW,
    "lemon-cowboy": _RED, "owl-viking": _ORANGE, "strawberry-topper": _BLUE, "ghost-pirate": _BLUE,
    "cactus-cowboy": _ORANGE, "bear-viking": _BLUE, "moka-cowboy": _YELLOW, "bat-crown": _RED,

    "fox-pirate": _TEAL, "frog-crown": _WHITE, "octopus-pirate": _GREEN, "whale-crown": _RED,
    "lemon-wizard": _BLUE, "owl-wizard": _TEAL, "strawberry-crown": _WHITE, "ghost-topper": _RED,
    "cactus-wizard": _PURPLE, "bear-cowboy": _WHITE, "moka-viking": _RED, "bat-topper": _WHITE,
}  # fmt: skip
"""Each takes the colour of its hat, which is far from those of its two twins."""

PIECE_COLORS = _BARE | _HATTED
CHARACTERS = tuple(_BARE)
PIECES = tuple(PIECE_COLORS)
_CLEARLY_APART = 120
"""Between two colours, in steps of red, green and blue."""


def character_of(piece: str) -> str:
    return piece.partition("-")[0]


def hat_of(piece: str) -> str:
    """Empty for a bare character."""
    return piece.partition("-")[2]


def seat_colors(pieces: Sequence[str]) -> list[str]:
    """For a board that is painted in its players' colours.

    There are more pieces than clear colours, so one in a hat gives way if its own is like another's here.
    """
    colors: dict[str, str] = {}

    def gap(color: str) -> float:
        return min((math.dist(_rgb(color), _rgb(other)) for other in colors.values()), default=math.inf)

    for piece in sorted(pieces, key=PIECES.index):
        if piece in CHARACTERS or gap(PIECE_COLORS[piece]) >= _CLEARLY_APART:
            colors[piece] = PIECE_COLORS[piece]
    for piece in pieces:
        if piece not in colors:
            colors[piece] = max(_BARE.values(), key=gap)
    return [colors[piece] for piece in pieces]


def _rgb(color: str) -> bytes:
    return bytes.fromhex(color.removeprefix("#"))
