"""A column to stand on, which grows."""

from dataclasses import dataclass
from functools import lru_cache

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.graphics.picture import Picture
from game.arcade.graphics.sprites import Drawing, mix
from game.scenes.kit import theme

_TALLEST, _FOOT, _SHAFT = 600, 44, 10
_FLUTES = 5


@dataclass(frozen=True)
class Pillar(Sprite):
    """It is cut from the tallest of its kind, so that growing costs no pixels."""

    color: str
    width: int
    height: int

    def render(self, canvas: Canvas) -> Picture:
        whole = canvas.picture(tallest(self.color, self.width)).flattened()
        height, foot = min(whole.height, canvas.pixels(self.height)), canvas.pixels(_FOOT)
        parts = [
            (whole.subsurface(0, 0, whole.width, height - foot), 0, 0),
            (whole.subsurface(0, whole.height - foot, whole.width, foot), 0, height - foot),
        ]
        return Picture(parts, whole.width, height)


@lru_cache(maxsize=16)
def tallest(color: str, width: int) -> Drawing:
    line, flute = theme.svg_outline(6), (width - 2 * _SHAFT) / _FLUTES
    dark, light = mix(color, theme.INK, 0.3), mix(color, "white", 0.35)
    flutes = (
        f'<rect x="{_SHAFT + (n + 0.3) * flute}" y="20" width="{flute * 0.4}" height="{_TALLEST - 40}" '
        f'fill="{dark if n else light}" opacity=".55"/>'
        for n in range(_FLUTES)
    )
    bulbs = (
        f'<circle cx="{width * (n + 1) / 8}" cy="{_TALLEST - 21}" r="6" '
        f'fill="#fffbe0" {theme.svg_outline(3)}/>'
        for n in range(7)
    )
    return Drawing(
        f'<rect x="{_SHAFT}" y="20" width="{width - 2 * _SHAFT}" height="{_TALLEST - 40}" '
        f'fill="{color}" {line}/>'
        f"{''.join(flutes)}"
        f'<rect x="3" y="3" width="{width - 6}" height="34" rx="14" fill="{theme.GOLD}" {line}/>'
        f'<rect x="3" y="{_TALLEST - 39}" width="{width - 6}" height="36" rx="14" '
        f'fill="{theme.GOLD}" {line}/>'
        f"{''.join(bulbs)}",
        width,
        _TALLEST,
    )
