"""What the arena needs in order to show one contest."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import pygame

from game.arcade.graphics.canvas import Canvas, Sprite
from game.rules.contests.contest import Contest, Presses
from game.scenes.kit import theme
from game.scenes.kit.console import Screen

RING = pygame.FRect(theme.SAFE_LEFT, 210, theme.SAFE_RIGHT - theme.SAFE_LEFT, 720)
"""Between the heading and the lowest names."""
_MOST_IN_A_ROW, _ROW_HEIGHT = 11, 170

ContestT = TypeVar("ContestT", bound=Contest)
SIGHTS: dict[str, type["Sight[Any]"]] = {}
"""By the contest's id."""


class Lane(NamedTuple):
    """Where one player stands. The arena puts their name and their button under their feet."""

    piece: str
    x: float
    y: float
    size: float
    """Of their character."""
    width: float
    headroom: float
    """From their feet up to the next row's, or to the top of the ring."""


class Moment(NamedTuple):
    time: float
    """Since the start. It is negative until then, and stops when the contest is over."""
    presses: Sequence[Presses]
    """By lane, so far. One from a phone may be added up to `LONGEST_DELAY` after it came."""
    revealing: float | None = None
    """The seconds since it was over, once it is."""


class Sight(Generic[ContestT]):
    """It draws all of the screen but the heading and the names, as a function of the moment alone."""

    reveal_seconds: ClassVar[float] = 2.2
    hides_presses: ClassVar[bool] = False
    """Otherwise a player's name lights up at each press."""

    def __init_subclass__(cls, of: type[Contest]) -> None:
        SIGHTS[of.id] = cls

    def __init__(self, screen: Screen, contest: ContestT, lanes: Sequence[Lane]) -> None:
        self.screen, self.contest, self.lanes = screen, contest, lanes

    def sprites(self) -> Iterable[Sprite]:
        """All that is slow to rasterise. It is made a little in each frame, while the players get ready."""
        return ()

    def draw(self, canvas: Canvas, moment: Moment) -> None:
        raise NotImplementedError

    def sounds(self, before: Moment, now: Moment) -> Iterable[str]:
        """For what has happened between two steps."""
        return ()


def lanes_for(pieces: Sequence[str]) -> list[Lane]:
    """In one row, or for a crowd in two or three, the first of which is at the back."""
    rows = math.ceil(len(pieces) / _MOST_IN_A_ROW)
    across = math.ceil(len(pieces) / rows)
    width = min(360, RING.width / across)
    size = round(min(200 if rows == 1 else 112, width * 0.92))
    lanes = []
    for index, piece in enumerate(pieces):
        row, column = divmod(index, across)
        in_row, y = min(across, len(pieces) - row * across), RING.bottom - (rows - 1 - row) * _ROW_HEIGHT
        x = RING.centerx + (column - (in_row - 1) / 2) * width
        lanes.append(Lane(piece, x, y, size, width, _ROW_HEIGHT if rows > 1 else y - RING.top))
    return lanes
