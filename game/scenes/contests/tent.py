"""The inside of the big top, where contests are held."""

from game.arcade.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.arcade.graphics.lighting import Wash
from game.scenes.kit import theme


def draw_tent(canvas: Canvas) -> None:
    """It is opaque, and covers the screen."""
    canvas.paint(Wash((0, 0, canvas.pixels(WIDTH), canvas.pixels(HEIGHT)), theme.NIGHT, theme.PLUM, 0))
