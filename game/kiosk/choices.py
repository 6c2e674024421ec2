"""The row of buttons on which visitors say how many they are."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.arcade.graphics.canvas import Placed
from game.arcade.graphics.label import Label
from game.scenes.kit import theme, widgets
from game.scenes.kit.menu import Item

Choice = tuple[str, str, str, Callable[[], None]]
"""Its id, its words, a note under them, and what it does."""


def row_of_choices(choices: Sequence[Choice]) -> list[Item]:
    width = min(380, 1580 / len(choices) - 12)
    areas = widgets.grid(len(choices), len(choices), theme.MIDDLE, 884, (width, 108), 12)
    return [
        widgets.tile(id, area, partial(_two_lines, words, note, width), choose)
        for (id, words, note, choose), area in zip(choices, areas, strict=True)
    ]


def _two_lines(words: str, note: str, width: float, ink: widgets.Ink) -> list[Placed]:
    heading = Placed(Label(words, ink(replace(theme.BUTTON, size=42)), width - 28, 52), width / 2, 50)
    if not note:
        return [heading]
    return [heading._replace(y=32), Placed(Label(note, ink(theme.SMALL), width - 28, 38), width / 2, 76)]
