"""The round table that people are shown sitting at."""

from game.arcade.graphics.sprites import Drawing
from game.scenes.kit import theme

_ARROW = f'd="M-10-16 16 0-10 16Z" fill="{theme.CREAM}" {theme.svg_outline(4)}'
TABLE = Drawing(
    f'<ellipse cx="400" cy="200" rx="392" ry="186" fill="#a8622f" stroke="{theme.INK}" stroke-width="8"/>'
    '<ellipse cx="400" cy="196" rx="366" ry="162" fill="#d9944a"/>'
    f'<ellipse cx="400" cy="200" rx="140" ry="76" fill="none" stroke="{theme.CREAM}" stroke-width="8"/>'
    + "".join(
        f'<path transform="translate({x} {y}) rotate({degrees})" {_ARROW}/>'
        for x, y, degrees in ((400, 124, 0), (540, 200, 90), (400, 276, 180), (260, 200, 270))
    ),
    800,
    400,
)
