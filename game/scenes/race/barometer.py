"""The team's meter: a tube that fills, and a needle that swings too far and settles."""

import math
from dataclasses import replace
from functools import lru_cache

from game.arcade.graphics.canvas import TOP_LEFT, Canvas
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing, mix
from game.arcade.tween import Timeline, Tween, lerp
from game.scenes.kit import theme

WIDTH, HEIGHT = 344, 620
SWING_SECONDS = 1.1
# These follow assets/ui/barometer.svg.
_TUBE = (136, 109, 72, 232)
_HUB = (172, 478)
_FIRST_ANGLE, _SWEEP = 150, 240


def _spring(t: float) -> float:
    return 1 - math.exp(-4.5 * t) * math.cos(13 * t) * (1 - t)


class Barometer:
    def __init__(self, timeline: Timeline, value: int = 0) -> None:
        self._timeline = timeline
        self._from = self._value = value
        self._swing = Tween(timeline, 0)

    def swing_to(self, value: int) -> None:
        if value != self._value:
            self._from, self._value = self._value, value
            self._swing = Tween(self._timeline, SWING_SECONDS, _spring)

    def draw(self, canvas: Canvas, x: float, y: float, top: int, reading: str) -> None:
        """From its top left corner."""
        canvas.draw(theme.ui_art("barometer", WIDTH, HEIGHT), x, y, TOP_LEFT)
        canvas.draw(_segments(self._value, top), x + _TUBE[0], y + _TUBE[1], TOP_LEFT)
        share = lerp(self._from, self._value, self._swing.value) / top
        canvas.draw(_needle(round((_FIRST_ANGLE + share * _SWEEP) / 3) * 3), x + _HUB[0], y + _HUB[1])
        canvas.draw(
            Label(reading, replace(theme.inked(theme.HEADING), size=36), 140), x + _HUB[0], y + _HUB[1] + 76
        )


@lru_cache(maxsize=64)
def _segments(value: int, top: int) -> Drawing:
    _, _, width, height = _TUBE
    pitch = height / top
    return Drawing(
        "".join(
            f'<rect y="{height - (n + 1) * pitch + 1:.1f}" width="{width}" height="{pitch - 2:.1f}" rx="6" '
            f'fill="{mix(theme.PINK, theme.GOLD, 0.7 * n / top) if n < value else "#4a3a78"}"/>'
            for n in range(top)
        ),
        width,
        height,
    )


@lru_cache(maxsize=128)
def _needle(degrees: int) -> Drawing:
    outline = theme.svg_outline(4)
    return Drawing(
        f'<g transform="translate(112 112) rotate({degrees})">'
        f'<path d="M-22 0 0-13 104 0 0 13Z" fill="#ff3b5c" {outline}/>'
        f'<circle r="15" fill="{theme.GOLD}" {outline}/></g>',
        224,
        224,
    )
