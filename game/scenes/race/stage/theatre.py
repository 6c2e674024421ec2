"""The little theatre in which a race's big moments are played."""

from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.arcade.graphics.canvas import BOTTOM, TOP_LEFT, Canvas, Placed, Sprite
from game.arcade.graphics.lighting import Wash
from game.arcade.graphics.sprites import Art, Drawing, Group, Panel, mix
from game.arcade.tween import Timeline
from game.rules.race.standing import RaceStanding
from game.scenes.board.layout import STAGE
from game.scenes.kit import theme
from game.scenes.kit.characters import halo

AREA = pygame.FRect(STAGE.left, 222, STAGE.width, 564)
FLOOR_Y = AREA.bottom - 130
"""Where the cast stands."""
_FLOOR_HEIGHT, _SWAGS, _BULBS = 200, 4, 17
_BACKDROP = pygame.FRect(0, 0, AREA.width, AREA.height - _FLOOR_HEIGHT + 4)
_DEGREES_A_SECOND = 16
_CURTAIN = theme.ui_art("curtain", 200, AREA.height - 70)
_FURNITURE = Group(
    *AREA.size,
    (
        Placed(theme.ui_art("boards", AREA.width, _FLOOR_HEIGHT), AREA.width / 2, AREA.height, BOTTOM),
        Placed(_CURTAIN, 0, 0, TOP_LEFT),
        Placed(Art(_CURTAIN.file, _CURTAIN.width, _CURTAIN.height, mirrored=True), AREA.width, 0, (1, 0)),
        *(
            Placed(theme.ui_art("valance", AREA.width / _SWAGS + 1, 91), AREA.width / _SWAGS * n, 0, TOP_LEFT)
            for n in range(_SWAGS)
        ),
    ),
)
_FRAME = Group(
    0,
    0,
    (
        Placed(Panel(AREA.width + 24, AREA.height + 24, "white", theme.INK, 26, 22, 0, 0, 0), 0, 0),
        Placed(Panel(AREA.width + 16, AREA.height + 16, "white", theme.GOLD, 22, 14, 0, 0, 0), 0, 0),
    ),
)
_BULB = Drawing(f'<circle cx="13" cy="13" r="10" fill="#fffbe0" {theme.svg_outline(3)}/>', 26, 26)
_LIT_BULB = Group(0, 0, (Placed(halo("#fff3a0", 64, 0.9), 0, 0), Placed(_BULB, 0, 0)))


def _sunburst(area: pygame.Rect, festive: bool, degrees: float = 0) -> Wash:
    ground = mix(theme.PINK, theme.NIGHT, 0.12) if festive else mix(theme.VIOLET, theme.NIGHT, 0.4)
    rays = mix(ground, theme.GOLD, 0.35) if festive else mix(ground, "white", 0.08)
    return Wash(tuple(area), ground, rays, degrees)


@dataclass(frozen=True)
class _Set(Sprite):
    """All that stands still, as one opaque picture, since much moves in front of it."""

    festive: bool

    def render(self, canvas: Canvas) -> pygame.Surface:
        surface = pygame.Surface(canvas.rect(AREA).size, 0, canvas.surface)
        _sunburst(canvas.rect(_BACKDROP), self.festive).paint(surface, 0, 0, 255)
        canvas.picture(_FURNITURE).paint(surface, 0, 0, 255)
        return surface


SPRITES = (_Set(festive=False), _Set(festive=True), _FRAME, _LIT_BULB)
FESTIVE_SPRITES = SPRITES[1:]


def draw_theatre(canvas: Canvas, timeline: Timeline, festive: bool = False, spinning: bool = False) -> None:
    """When it is festive it lights up. A spinning backdrop is dear to draw, and kept for a game's climax."""
    if spinning:
        backdrop = canvas.rect(_BACKDROP.move(AREA.topleft))
        canvas.paint(_sunburst(backdrop, festive, timeline.ambient * _DEGREES_A_SECOND))
    canvas.draw(_FURNITURE if spinning else SPRITES[festive], *AREA.center)
    canvas.draw(_FRAME, *AREA.center)
    # Each bulb of the chase lights twice a second, and so never flashes.
    for bulb in range(int(timeline.ambient * 6) % 3, _BULBS, 3) if festive else ():
        canvas.draw(_LIT_BULB, AREA.left + AREA.width * (bulb + 0.5) / _BULBS, AREA.top)


class Figure(NamedTuple):
    piece: str
    label: str


def figure_of(standing: RaceStanding, seat: int) -> Figure:
    return Figure(standing.piece_of(seat), standing.label(seat))
