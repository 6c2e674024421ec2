"""Fitting the picture to a TV that crops its edges."""

from collections.abc import Sequence
from dataclasses import replace

from game.arcade.graphics.canvas import HEIGHT, WIDTH, Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.lighting import Wash
from game.arcade.graphics.sprites import Drawing
from game.scenes.kit import theme, widgets
from game.scenes.kit.characters import draw_alive
from game.scenes.kit.console import Console
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen
from game.storage.settings import MOST_OVERSCAN

_CORNER = 190


def _corner(right: int, bottom: int) -> Placed:
    mirror = f"translate({right * _CORNER} {bottom * _CORNER}) scale({1 - 2 * right} {1 - 2 * bottom})"
    shape = (
        f'<g transform="{mirror}"><path d="M0 0H190V22H22V190H0Z" fill="{theme.GOLD}"/>'
        f'<path d="M44 44H120L98 66 150 118 118 150 66 98 44 120Z" fill="{theme.PINK}" '
        f"{theme.svg_outline(6)}/></g>"
    )
    return Placed(Drawing(shape, _CORNER, _CORNER), right * WIDTH, bottom * HEIGHT, (right, bottom))


class OverscanScreen(MenuScreen):
    """It has no scenery, since all that is on screen is made again at each step."""

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.place = None

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say = self.say
        margin, done = widgets.grid(2, 1, theme.MIDDLE, 760, (1080, 86), 14)
        value = say("overscan.value", percent=self.console.settings.overscan)
        fixed = [
            *(_corner(right, bottom) for right in (0, 1) for bottom in (0, 1)),
            self.heading(say("overscan.title"), 1400),
            Placed(Label(say("overscan.how"), replace(theme.BODY, size=40), 1300, 130), theme.MIDDLE, 240),
        ]
        return fixed, [
            widgets.list_row(
                "margin", "📐", say("overscan.margin"), margin, self._go_round, value, self._adjust
            ),
            widgets.list_row("done", "✅", say("common.done"), done, self.back),
        ]

    def _adjust(self, step: int) -> None:
        self.console.change(overscan=min(MOST_OVERSCAN, max(0, self.console.settings.overscan + step)))

    def _go_round(self) -> None:
        self.console.change(overscan=(self.console.settings.overscan + 1) % (MOST_OVERSCAN + 1))

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.paint(Wash((0, 0, *canvas.size), theme.NIGHT, theme.PLUM))
        draw_alive(canvas, self.timeline, "owl", 280, theme.MIDDLE, 630)
