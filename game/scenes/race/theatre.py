"""The little theatre in which a race's big moments are played."""

from collections.abc import Iterator
from functools import cache

import pygame

from game.arcade.graphics.canvas import BOTTOM, TOP_LEFT, Canvas, Placed, Sprite
from game.arcade.graphics.lighting import Wash
from game.arcade.graphics.sprites import Art, Panel, mix
from game.arcade.tween import Timeline
from game.scenes.kit import theme
from game.scenes.play.layout import STAGE

AREA = pygame.FRect(STAGE.left, 226, STAGE.width, 580)
FLOOR_Y = AREA.bottom - 130
"""Where the cast stands."""
_FLOOR_HEIGHT, _SWAGS = 200, 4
_DEGREES_A_SECOND = 16


@cache
def _scenery() -> tuple[Placed, ...]:
    curtain, swag = theme.ui_art("curtain", 200, AREA.height - 70), AREA.width / _SWAGS
    return (
        Placed(theme.ui_art("boards", AREA.width, _FLOOR_HEIGHT), *AREA.midbottom, BOTTOM),
        Placed(curtain, *AREA.topleft, TOP_LEFT),
        Placed(Art(curtain.file, curtain.width, curtain.height, mirrored=True), *AREA.topright, (1, 0)),
        *(
            Placed(theme.ui_art("valance", swag + 1, 91), AREA.left + swag * n, AREA.top, TOP_LEFT)
            for n in range(_SWAGS)
        ),
        Placed(Panel(AREA.width + 20, AREA.height + 20, "white", theme.INK, 26, 18, 0, 0, 0), *AREA.center),
        Placed(Panel(AREA.width + 12, AREA.height + 12, "white", theme.GOLD, 22, 8, 0, 0, 0), *AREA.center),
    )


def sprites() -> Iterator[Sprite]:
    return (placed.sprite for placed in _scenery())


def draw_theatre(canvas: Canvas, timeline: Timeline, color: str, festive: bool = False) -> None:
    """When it is festive the backdrop lights up and turns."""
    backdrop = canvas.rect(pygame.FRect(*AREA.topleft, AREA.width, AREA.height - _FLOOR_HEIGHT + 4))
    ground = mix(color, theme.NIGHT, 0.15 if festive else 0.55)
    rays = mix(ground, theme.GOLD if festive else "white", 0.3 if festive else 0.07)
    canvas.paint(Wash(tuple(backdrop), ground, rays, timeline.ambient * _DEGREES_A_SECOND * festive))
    for placed in _scenery():
        canvas.draw(*placed)
