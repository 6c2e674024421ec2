"""The whole party on a flight of steps, each with a name and stars."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import zip_longest
from typing import NamedTuple

import pygame

from game.arcade.graphics.canvas import BOTTOM, Placed, Sprite
from game.arcade.graphics.label import Label, Style
from game.arcade.graphics.sprites import Drawing, Group, Panel, Pill, mix
from game.engine.text import Text, joined, text
from game.scenes.kit import theme
from game.scenes.kit.characters import Pose, character
from game.scenes.kit.console import marked
from game.table.faces import Face

MOST_NAMED = 3
"""More leaders than this are counted in a heading, and not named."""
TOP = (0.5, 0)
_LARGEST, _MOST_IN_A_ROW = 340, 8
_MOST_IN_ROWS = (5, 12, 21)
"""How many people one, two and three rows take."""


class Spot(NamedTuple):
    """Where somebody's feet are, how tall they stand, and how much room they have across."""

    x: float
    y: float
    size: int
    room: int
    row: int = 0

    @property
    def riser(self) -> int:
        """The height of the step's front, which carries the name."""
        return 84 if self.size > 250 else 62 if self.size > 150 else 48

    @property
    def badge(self) -> int:
        """The size of what is pinned on beside them."""
        return max(66, round(self.size * 0.38))

    def beside(self, side: int) -> float:
        return self.x + side * min(self.room / 2 - self.badge * 0.42, self.size * 0.4 + self.badge * 0.4)


def _row_lengths(count: int) -> list[int]:
    """Like a pyramid, as far as there is room."""
    rows = 1 + sum(count > most for most in _MOST_IN_ROWS)
    lengths = [(count + row) // rows for row in range(rows)]
    if rows > 1 and lengths[0] == lengths[-1] < _MOST_IN_A_ROW:
        lengths[0], lengths[-1] = lengths[0] - 1, lengths[-1] + 1
    return lengths


def in_rows(count: int, area: pygame.FRect) -> list[Spot]:
    """From the top left. The top row is the shortest, and has room for a crown."""
    lengths = _row_lengths(count)
    rows, room = len(lengths), int(area.width / max(1, lengths[-1]))
    pitch = area.height / (rows + 0.2)
    size = int(min(_LARGEST, room * 0.8, pitch * 0.68))
    room, riser = min(room, size + 150), Spot(0, 0, size, room).riser
    pitch = min(pitch, size * 1.15 + riser)
    return [
        Spot(
            area.centerx + (column - (length - 1) / 2) * room,
            area.bottom - riser - (rows - 1 - row) * pitch,
            size,
            room,
            row,
        )
        for row, length in enumerate(lengths)
        for column in range(length)
    ]


def steps_under(spots: Sequence[Spot]) -> list[Placed]:
    """A ledge for each row, and beneath it the dark wall that the next row stands against."""
    rows = [[spot for spot in spots if spot.row == row] for row in sorted({spot.row for spot in spots})]
    parts = []
    for row, next_row in zip_longest(rows, rows[1:]):
        first, width = row[0], len(row) * row[0].room
        x, top = (first.x + row[-1].x) / 2, first.y - 10
        if next_row:
            wall = Panel(width, round(next_row[0].y - first.y) + 16, theme.NIGHT, theme.INK, 12, 5, shadow=0)
            parts.append(Placed(wall, x, top, TOP))
        parts.append(Placed(Panel(width + 24, first.riser + 6, theme.BERRY, theme.GOLD, 16, 4), x, top, TOP))
    return parts


def name_plate(face: Face, spot: Spot, smallest: int = theme.SMALLEST_TEXT) -> Placed:
    """It is in their colour, and touches their feet, so that it is not taken for the next row's."""
    height = spot.riser - 6
    style = replace(theme.inked(theme.NAME), size=max(28, height * 3 // 10 * 2), smallest=smallest)
    name = Label(marked(face.label), style, spot.room - 18, height - 6)
    color = mix(theme.PIECE_COLORS[face.piece], "white", 0.45)
    ground = Panel(min(spot.room - 4, spot.size), height, color, theme.INK, 14, 3, shadow=0)
    return Placed(Pill(name, ground, 7 if spot.room < 260 else 16), spot.x, spot.y - 7 + spot.riser / 2)


@lru_cache(maxsize=256)
def star_count(count: int, size: int) -> Group:
    points = max(theme.SMALLEST_TEXT, size * 2 // 5)
    style = Style(
        "heading", points, theme.SMALLEST_TEXT, "white", outline=2 + size / 44, outline_color=theme.INK
    )
    number = Label(str(count), style, size, points)
    parts = Placed(theme.ui_art("star", size), size / 2, size / 2), Placed(number, size / 2, size * 0.54)
    return Group(size, size, parts)


def stars_beside(spot: Spot, count: int) -> Placed:
    return Placed(star_count(count, spot.badge), spot.beside(1), spot.y - spot.badge * 0.56)


def crown_for(spot: Spot) -> Placed:
    """Further down the steps it sits lower, or it would hide the name above."""
    crown = theme.ui_art("crown", round(spot.size * 0.4))
    return Placed(crown, spot.x, spot.y - spot.size * (0.66 if spot.row else 0.84), BOTTOM)


@cache
def rays(size: int) -> Drawing:
    """A glory, to stand in front of."""
    half, reach = size / 2, pygame.Vector2(size / 2, 0)
    tips = ((reach.rotate(turn + edge) for edge in (-7, 7)) for turn in range(0, 360, 24))
    path = "".join(
        f"M{half} {half}" + "".join(f"L{half + tip.x:.0f} {half + tip.y:.0f}" for tip in pair) + "Z"
        for pair in tips
    )
    return Drawing(
        f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="{half}" cy="{half}" r="{half}">'
        '<stop offset=".2" stop-color="#fff3b0" stop-opacity=".9"/>'
        f'<stop offset="1" stop-color="{theme.GOLD}" stop-opacity="0"/></radialGradient>'
        f'<path d="{path}" fill="url(#g)"/>'
        f'<circle cx="{half}" cy="{half}" r="{half}" fill="url(#g)" opacity=".4"/>',
        size,
        size,
    )


def glory_behind(spot: Spot) -> Placed:
    return Placed(rays(spot.size * 2), spot.x, spot.y - spot.size / 2)


def poses(faces: Iterable[Face], *sizes: int) -> Iterator[Sprite]:
    """What to prepare, for these people at these sizes."""
    wanted: tuple[Pose, ...] = ("idle", "blink", "cheer")
    return (character(face.piece, size, pose) for face in faces for pose in wanted for size in sizes)


def ranked(faces: Iterable[Face], stars: Mapping[int, int]) -> list[Face]:
    """Those who are level keep their order."""
    return sorted(faces, key=lambda face: -stars[face.id])


def leaders(faces: Sequence[Face], stars: Mapping[int, int]) -> list[Face]:
    most = max((stars[face.id] for face in faces), default=0)
    return [face for face in faces if most and stars[face.id] == most]


def verdict(section: str, first: Sequence[Face], everybody: Sequence[Face]) -> Text:
    """Who is first, in the words of this section of the language files."""
    if len(first) == len(everybody) > 1:
        return text(f"{section}.everybody")
    if len(first) > MOST_NAMED:
        return text(f"{section}.many", count=len(first))
    return text(f"{section}.first", names=joined(*(face.label for face in first)), count=len(first))
