"""Several people's characters, small, in a line."""

from collections.abc import Sequence
from dataclasses import replace

from game.arcade.graphics.canvas import RIGHT, Placed
from game.arcade.graphics.label import Label
from game.scenes.kit import theme
from game.scenes.kit.characters import Character

_SMALLEST, _COUNT_WIDTH = 26, 54
_COUNT = replace(theme.NAME, size=theme.SMALLEST_TEXT, outline=3, outline_color=theme.INK)


def side_by_side(pieces: Sequence[str], size: float, left: float, y: float, room: float) -> list[Placed]:
    """They shrink to stay within the room. Those that still do not fit are counted: +3."""
    counted = []
    if len(pieces) * _SMALLEST > room:
        shown = int((room - _COUNT_WIDTH) // _SMALLEST)
        counted = [Placed(Label(f"+{len(pieces) - shown}", _COUNT), left + room, y, RIGHT)]
        pieces, room = pieces[:shown], room - _COUNT_WIDTH
    size = min(size, room // max(1, len(pieces)))
    faces = (Placed(Character(piece, size), left + (n + 0.5) * size, y) for n, piece in enumerate(pieces))
    return [*faces, *counted]
