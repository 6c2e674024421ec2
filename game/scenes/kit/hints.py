"""Which button does what, in the glyphs of the device last used."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.arcade.graphics.canvas import Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing, Group, Panel, Pill, Row
from game.arcade.input.buttons import Button, Family, Point
from game.scenes.kit import theme

_SIZE = 40
_CAP = replace(theme.inked(theme.SMALL), size=theme.SMALLEST_TEXT)
_STROKE = (
    f'fill="none" stroke="{theme.INK}" stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round"'
)
_SYMBOLS = {
    "cross": f'<path d="M13 13 27 27M27 13 13 27" {_STROKE}/>',
    "circle": f'<circle cx="20" cy="20" r="8.5" {_STROKE}/>',
    "square": f'<path d="M12 12H28V28H12Z" {_STROKE}/>',
    "start": f'<path d="M12 13H28M12 20H28M12 27H28" {_STROKE}/>',
    "select": f'<path d="M11 12H23V23H11ZM28 18V29H17" {_STROKE}/>',
    "arrows": f'<path d="M20 5l6 8H14ZM20 35l6-8H14ZM5 20l8-6V26ZM35 20l-8-6V26Z" fill="{theme.INK}"/>',
}
# A name in _SYMBOLS is drawn, one that starts with "key." is translated, and any other is printed as it is.
_PAD = {Button.PAUSE: "start", Button.HELP: "select"}
_GLYPHS: dict[Family, dict[Button, str]] = {
    "keyboard": {
        Button.CONFIRM: "key.enter",
        Button.BACK: "key.backspace",
        Button.PAUSE: "key.escape",
        Button.HELP: "F1",
        Button.HURRY: "key.tab",
        Button.PEEK: "key.shift",
    },
    "xbox": {**_PAD, Button.CONFIRM: "A", Button.BACK: "B", Button.HURRY: "RB", Button.PEEK: "X"},
    "nintendo": {
        Button.CONFIRM: "B",
        Button.BACK: "A",
        Button.HURRY: "R",
        Button.PEEK: "Y",
        Button.PAUSE: "+",
        Button.HELP: "−",
    },
    "playstation": {
        **_PAD,
        Button.CONFIRM: "cross",
        Button.BACK: "circle",
        Button.HURRY: "R1",
        Button.PEEK: "square",
    },
    "stick": {Button.CONFIRM: "1", Button.BACK: "2", Button.HURRY: "1", Button.PAUSE: "key.hold_2"},
}

Say = Callable[[str], str]


class Hint(NamedTuple):
    button: Button
    """Any direction stands for all four."""
    key: str


CHOOSE = Hint(Button.UP, "hint.choose")
SELECT = Hint(Button.CONFIRM, "hint.select")
BACK = Hint(Button.BACK, "hint.back")


def glyph(button: Button, family: Family, say: Say) -> Sprite | None:
    name = "arrows" if button is Button.UP else _GLYPHS[family].get(button)
    if name is None:
        return None
    cap = Panel(_SIZE, _SIZE, theme.CREAM, theme.INK, 10 if family == "keyboard" else _SIZE / 2, 2, shadow=0)
    if name in _SYMBOLS:
        centre = (_SIZE / 2, _SIZE / 2)
        return Group(
            _SIZE, _SIZE, (Placed(cap, *centre), Placed(Drawing(_SYMBOLS[name], _SIZE, _SIZE), *centre))
        )
    return Pill(Label(say(name) if name.startswith("key.") else name, _CAP), cap, padding=9)


class HintBar:
    """A row of hints. Each can be clicked, so that a mouse or a finger is enough."""

    def __init__(
        self, hints: Sequence[Hint], family: Family, say: Say, x: float, y: float, align: float
    ) -> None:
        self._chips = [
            (hint.button, Pill(Row((symbol, 10, Label(say(hint.key), theme.SMALL), 6)), theme.chip(52), 12))
            for hint in hints
            if (symbol := glyph(hint.button, family, say))
        ]
        self._x, self._y, self._align = x, y, align
        self._spans: list[tuple[float, float]] = []

    def draw(self, canvas: Canvas) -> None:
        if not self._spans:
            widths = [canvas.measure(chip)[0] + 10 for _, chip in self._chips]
            left = self._x - (sum(widths) - 10) * self._align
            self._spans = [(left + sum(widths[:n]), width - 10) for n, width in enumerate(widths)]
        for (_, chip), (left, width) in zip(self._chips, self._spans, strict=True):
            canvas.draw(chip, left + width / 2, self._y)

    def button_at(self, point: Point) -> Button | None:
        for (button, _), (left, width) in zip(self._chips, self._spans, strict=False):
            if left <= point.x <= left + width and abs(point.y - self._y) <= 30 and button is not Button.UP:
                return button
        return None
