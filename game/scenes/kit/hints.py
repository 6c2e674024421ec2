"""Which button does what, in the glyphs of the device last used."""

from collections.abc import Sequence
from typing import NamedTuple

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Pill, Row
from game.arcade.input.buttons import Button, Point
from game.scenes.kit import theme
from game.scenes.kit.console import Screen


class Hint(NamedTuple):
    button: Button
    """Any direction stands for all four."""
    key: str


CHOOSE = Hint(Button.UP, "hint.choose")
SELECT = Hint(Button.CONFIRM, "hint.select")
BACK = Hint(Button.BACK, "hint.back")


class HintBar:
    """A row of hints. Each can be clicked, so that a mouse or a finger is enough."""

    def __init__(self, screen: Screen, hints: Sequence[Hint], x: float, y: float, align: float) -> None:
        say, legend = screen.say, screen.console.legend
        self._chips = [
            (hint.button, Pill(Row((symbol, 10, Label(say(hint.key), theme.SMALL), 6)), theme.chip(52), 12))
            for hint in hints
            # A screen that takes any key as it comes has no buttons to explain.
            if not screen.takes_raw_presses and (symbol := legend.glyph(hint.button, say))
        ]
        self._screen, self._x, self._y, self._align = screen, x, y, align
        self._spans: list[tuple[float, float]] = []

    def draw(self, canvas: Canvas) -> None:
        if not self._spans:
            if canvas.is_dressing and not canvas.expect(*(chip for _, chip in self._chips)):
                return
            widths = [canvas.measure(chip)[0] + 10 for _, chip in self._chips]
            left = self._x - (sum(widths) - 10) * self._align
            self._spans = [(left + sum(widths[:n]), width - 10) for n, width in enumerate(widths)]
            self._screen.hints_have_reached = max(self._screen.hints_have_reached, left + sum(widths))
        for (_, chip), (left, width) in zip(self._chips, self._spans, strict=True):
            canvas.draw(chip, left + width / 2, self._y)

    def button_at(self, point: Point) -> Button | None:
        for (button, _), (left, width) in zip(self._chips, self._spans, strict=False):
            if left <= point.x <= left + width and abs(point.y - self._y) <= 30 and button is not Button.UP:
                return button
        return None
