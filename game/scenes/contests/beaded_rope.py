"""A long skipping rope. It is a row of beads, so that only a thin band of the screen is repainted."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache

from game.arcade.graphics.canvas import Canvas, Placed, Sprite
from game.arcade.graphics.sprites import Drawing, mix
from game.scenes.kit import theme

_BEAD, _ANGLES, _SAMPLES = 66, 36, 120
_COLORS = (theme.TEAL, theme.CREAM)
_RISE_STEP = 4


@cache
def _bead(angle: int, color: str, is_near: bool) -> Drawing:
    thick, turn = 28 if is_near else 20, angle * math.pi / _ANGLES
    across, down = math.cos(turn) * (_BEAD - 12) / 2, math.sin(turn) * (_BEAD - 12) / 2
    width, height = math.ceil(2 * abs(across)) + thick + 2, math.ceil(2 * abs(down)) + thick + 2
    line = (
        f'<path d="M{width / 2 - across:.1f} {height / 2 - down:.1f}l{2 * across:.1f} {2 * down:.1f}" '
        'stroke-linecap="round" fill="none"'
    )
    paint = color if is_near else mix(color, theme.PLUM, 0.25)
    return Drawing(
        f'{line} stroke="{theme.INK}" stroke-width="{thick}"/>'
        f'{line} stroke="{paint}" stroke-width="{thick * 0.62}"/>',
        width,
        height,
    )


def beads() -> Iterator[Sprite]:
    return (_bead(n, color, near) for near in (True, False) for color in _COLORS for n in range(_ANGLES))


@lru_cache(maxsize=400)
def _threaded(reach: float, rise: int, is_near: bool) -> list[Placed]:
    """From the middle out to both ends. Hanging down it is flat, so as to pass under everybody at once."""
    flatness = 3 if rise > 0 else 16
    placed: list[Placed] = []
    x, y, slack = 0.0, float(-rise), 0.0
    for sample in range(1, _SAMPLES + 1):
        share = math.sin(sample / _SAMPLES * math.pi / 2)
        across, down = reach * share - x, -rise * (1 - share**flatness) ** 0.7 - y
        length = math.hypot(across, down)
        while slack < length:
            angle, color = round(math.atan2(down, across) / math.pi * _ANGLES), _COLORS[len(placed) // 2 % 2]
            at = (x + across * slack / length, y + down * slack / length)
            placed.append(Placed(_bead(angle % _ANGLES, color, is_near), *at))
            placed.append(Placed(_bead(-angle % _ANGLES, color, is_near), -at[0], at[1]))
            slack += _BEAD
        x, y, slack = x + across, y + down, slack - length
    return placed[1:]


def draw_rope(canvas: Canvas, y: float, reach: float, rise: float, is_near: bool) -> None:
    """Its ends are at `y`, `reach` from the middle of the screen, and its own middle is `rise` above them."""
    for bead, across, down, _ in _threaded(reach, round(rise / _RISE_STEP) * _RISE_STEP, is_near):
        canvas.draw(bead, theme.MIDDLE + across, y + down)
