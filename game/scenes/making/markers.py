"""How squares look while they are being put on a picture."""

from dataclasses import replace
from functools import lru_cache

from game.arcade.graphics.canvas import Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing, Emoji, Group
from game.making.track import LOOKS, MOST_SQUARES
from game.scenes.kit import theme

FOOTPRINT = Drawing(f'<circle cx="9" cy="9" r="6.5" fill="{theme.CREAM}" {theme.svg_outline(3)}/>', 18, 18)
_CROSS = 'd="M40 4V28M40 52V76M4 40H28M52 40H76" stroke-linecap="round"'
CROSS_HAIRS = Drawing(
    f'<path {_CROSS} {theme.svg_outline(11)}/><path {_CROSS} stroke="{theme.GOLD}" stroke-width="5"/>', 80, 80
)


@lru_cache(maxsize=2 * MOST_SQUARES)
def marker(kind: str, number: int, size: float, held: bool) -> Group:
    look, middle = LOOKS[kind], size / 2
    edge = f'stroke="{theme.TEAL}" stroke-width="8"' if held else theme.svg_outline(4)
    disc = Drawing(
        f'<circle cx="{middle}" cy="{middle}" r="{middle - 4}" fill="{look.color}" {edge}/>', size, size
    )
    style = replace(
        theme.BUTTON, size=max(26, round(size * 0.42)), smallest=26, color=theme.ink_for(look.color)
    )
    face: Sprite = (
        Emoji(look.icon, size * 0.6) if look.icon else Label(str(number) if kind == "plain" else kind, style)
    )
    return Group(size, size, (Placed(disc, middle, middle), Placed(face, middle, middle)))
