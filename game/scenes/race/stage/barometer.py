"""The team's meter: a tube that fills, and a needle that swings too far and settles."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from game.arcade.graphics.canvas import TOP_LEFT, Canvas, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing, mix
from game.arcade.tween import Timeline, Tween, ease_out, lerp
from game.scenes.board.layout import ROSTER
from game.scenes.kit import theme
from game.scenes.kit.console import Screen

WIDTH, HEIGHT = 344, 620
HOME = (ROSTER.left, ROSTER.bottom - HEIGHT)
SWING_SECONDS = 1.1
# These follow assets/ui/barometer.svg.
_TUBE = (136, 109, 72, 232)
_HUB = (172, 478)
_FIRST_ANGLE, _SWEEP = 150, 240


def _spring(t: float) -> float:
    return 1 - math.exp(-4.5 * t) * math.cos(13 * t) * (1 - t)


class Barometer:
    def __init__(self, timeline: Timeline, value: int, top: int) -> None:
        self._timeline, self._top = timeline, top
        self._value = value
        self._from: float = value
        self._swing = Tween(timeline, 0)

    def sprites(self) -> Iterator[Sprite]:
        return (_segments(value, self._top) for value in range(self._top + 1))

    def swing_to(self, value: int, top: int) -> None:
        if (value, top) != (self._value, self._top):
            self._from, self._value, self._top = self._value * top / self._top, value, top
            self._swing = Tween(self._timeline, SWING_SECONDS, ease_out if self._timeline.calm else _spring)

    def draw(self, canvas: Canvas, screen: Screen, x: float, y: float) -> None:
        """From its top left corner."""
        top = self._top
        reading = screen.say("meter.reading", value=self._value, top=top)
        canvas.draw(theme.ui_art("barometer", WIDTH, HEIGHT), x, y, TOP_LEFT)
        canvas.draw(_segments(self._value, top), x + _TUBE[0], y + _TUBE[1], TOP_LEFT)
        share = lerp(self._from, self._value, self._swing.value) / top
        canvas.draw(_needle(round((_FIRST_ANGLE + share * _SWEEP) / 3) * 3), x + _HUB[0], y + _HUB[1])
        canvas.draw(
            Label(reading, replace(theme.inked(theme.HEADING), size=36), 140, 48),
            x + _HUB[0],
            y + _HUB[1] + 76,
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
