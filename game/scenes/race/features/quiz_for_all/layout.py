"""Where the answers stand. Up to four lie as their directions do, if they are given with those."""

import math
from dataclasses import replace

import pygame

from game.arcade.graphics.canvas import LEFT, RIGHT, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Group, Panel
from game.scenes.board.layout import STAGE
from game.scenes.kit import theme, widgets

ROW = pygame.FRect(STAGE.left, 826, STAGE.width, 84)
"""For the faces of those who are under no answer."""
ANSWERS = pygame.FRect(STAGE.left, 368, STAGE.width, ROW.top - 368 - 8)
PICTURE = pygame.FRect(ANSWERS.topleft, (500, ANSWERS.height))
WITH_THE_ROW = ANSWERS.union(ROW)
_GAP = 12
_TALLEST = 300
_COMPASS = {2: ((-1, 0), (1, 0)), 3: ((-1, 1), (0, 0), (1, 1)), 4: ((-1, 1), (0, 0), (1, 1), (0, 2))}
"""The side and the row of each answer, in the order of `arms_for`."""
_WORDS = replace(theme.BODY, size=54, smallest=theme.SMALLEST_TEXT, accent=None)


def areas_for(
    count: int, by_directions: bool, pictured: bool = False, room: pygame.FRect = ANSWERS
) -> list[pygame.FRect]:
    if pictured:
        room = pygame.FRect(PICTURE.right + _GAP, room.top, room.right - PICTURE.right - _GAP, room.height)
    spots = _COMPASS.get(count) if by_directions and not pictured else None
    columns = 1 if pictured and count in _COMPASS else 2
    rows = max(row for _, row in spots) + 1 if spots else math.ceil(count / columns)
    across, down = (room.width + _GAP) / columns, min(_TALLEST, (room.height + _GAP) / rows)
    size = (across - _GAP, down - _GAP)
    if not spots:
        return widgets.grid(count, columns, *room.center, size, _GAP)
    return [
        widgets.box(room.centerx + side * across / 2, room.centery + (row - (rows - 1) / 2) * down, *size)
        for side, row in spots
    ]


def face_size(area: pygame.FRect) -> int:
    """Of those that stand at the foot of an answer."""
    return min(130, round(area.height * 0.48))


def answer_label(words: str, area: pygame.FRect, over_faces: bool, indent: float = 100) -> Label:
    height = area.height - (face_size(area) if over_faces else 12)
    return Label(words, _WORDS, area.width - indent - 16, height, 0)


def answer_plate(
    mark: Sprite, label: Label, area: pygame.FRect, rtl: bool, color: str = theme.PLUM, edge: str = theme.INK
) -> Group:
    """All of a question's answers start on its own side, even those that are numbers or in other letters."""
    indent, middle = area.width - label.width - 16, label.height / 2 + 5
    plate = Placed(Panel(*area.size, color, edge, 28, 6), area.width / 2, area.height / 2)
    if rtl:
        words = Placed(replace(label, align=1), area.width - indent, middle, RIGHT)
        return Group(*area.size, (plate, Placed(mark, area.width - indent / 2 - 3, middle), words))
    return Group(
        *area.size, (plate, Placed(mark, indent / 2 + 3, middle), Placed(label, indent, middle, LEFT))
    )
