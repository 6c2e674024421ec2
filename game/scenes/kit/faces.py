"""Several people's characters, small, in a line."""

from collections.abc import Sequence

from game.arcade.graphics.canvas import Placed
from game.scenes.kit.characters import Character


def side_by_side(pieces: Sequence[str], size: float, left: float, y: float, room: float) -> list[Placed]:
    """They overlap as much as they must to stay within the room, with the first in front."""
    pitch = min(size, (room - size) / max(1, len(pieces) - 1))
    return [
        Placed(Character(piece, size), left + size / 2 + place * pitch, y)
        for place, piece in reversed(list(enumerate(pieces)))
    ]
