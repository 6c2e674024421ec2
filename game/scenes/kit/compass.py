"""Up to four answers, one on each direction."""

import math
from dataclasses import replace
from functools import lru_cache

from game.arcade.graphics.canvas import Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing, Group, Panel
from game.arcade.input.buttons import DIRECTIONS, Button, Point
from game.scenes.kit import theme, widgets

SIZE = (672, 520)
_ARMS = {2: (Button.LEFT, Button.RIGHT), 3: (Button.LEFT, Button.UP, Button.RIGHT)}
_ALL_ARMS = (Button.LEFT, Button.UP, Button.RIGHT, Button.DOWN)


def arms_for(answers: int) -> tuple[Button, ...]:
    return _ARMS.get(answers, _ALL_ARMS)


def arm_at(answers: int, centre: tuple[float, float], point: Point) -> Button | None:
    """Of a compass that is drawn there."""
    areas, corner = arm_areas(answers), widgets.box(*centre, *SIZE)
    x, y = point.x - corner.x, point.y - corner.y
    return next((arm for arm in arms_for(answers) if widgets.box(*areas[arm]).collidepoint(x, y)), None)


def arm_areas(answers: int) -> dict[Button, tuple[float, float, float, float]]:
    """The centre and size of each answer, within the compass."""
    x, y = SIZE[0] / 2, {2: 300, 3: 366, 4: 296}[answers]
    reach = 160 if answers == 3 else 140
    return {
        Button.LEFT: (x - 183, y, 270, 150),
        Button.RIGHT: (x + 183, y, 270, 150),
        Button.UP: (x, y - reach, 520, 104),
        Button.DOWN: (x, y + reach, 520, 104),
    }


@lru_cache(maxsize=16)
def compass(answers: tuple[str, ...], size: int = 36) -> Group:
    """Answers on the four directions. None has a focus, so there is nothing on screen to follow."""
    areas, parts = arm_areas(len(answers)), []
    arms = arms_for(len(answers))
    for arm, words in zip(arms, answers, strict=True):
        x, y, width, height = areas[arm]
        parts.append(Placed(Panel(width, height, theme.CREAM, theme.INK, 24, shadow=6), x, y))
        style = replace(theme.inked(theme.NAME), size=size)
        parts.append(Placed(Label(words, style, width - 28, height - 16), x, y))
    arrows = "".join(
        f'<path transform="translate(50 70) rotate({math.degrees(math.atan2(*DIRECTIONS[arm][::-1]))})" '
        f'd="M16-17 42 0 16 17Z" fill="{theme.GOLD}" {theme.svg_outline(4)}/>'
        for arm in arms
    )
    parts.append(Placed(Drawing(arrows, 100, 140), SIZE[0] / 2, areas[Button.LEFT][1]))
    return Group(*SIZE, tuple(parts))
