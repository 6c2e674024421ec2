"""A party's people as things to choose, from one to thirty-two."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.arcade.graphics.canvas import BOTTOM, LEFT, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji
from game.scenes.kit import theme, widgets
from game.scenes.kit.characters import Character
from game.scenes.kit.console import Console, marked
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen
from game.table.party import Person

_GAP, _PORTRAITS_IN_A_ROW, _LINES_IN_A_ROW = 8, 5, 4
_SHOULDER = 0.62
_UNDER_A_HEADING = widgets.box(theme.MIDDLE, 590, theme.SAFE_RIGHT - theme.SAFE_LEFT, 740)


class Choice(NamedTuple):
    id: str
    picture: str | tuple[str, ...]
    """An emoji, or the pieces of a person or a couple."""
    name: str
    choose: Callable[[], None]
    note: str = ""
    color: str = theme.VIOLET


def choice_of(people: Sequence[Person], choose: Callable[[], None], note: str = "") -> Choice:
    """For one person, or a couple."""
    names = " & ".join(marked(one.label) for one in people)
    return Choice(f"person-{people[0].id}", tuple(one.piece for one in people), names, choose, note)


def tiles(choices: Sequence[Choice], room: FRect) -> list[Item]:
    """Portraits for a few, and lines for a crowd."""
    count = len(choices)
    is_crowd = count > 2 * _PORTRAITS_IN_A_ROW
    columns = _LINES_IN_A_ROW if is_crowd else count if count <= _PORTRAITS_IN_A_ROW else -(-count // 2)
    rows, gap = -(-count // max(1, columns)), _GAP if is_crowd else 2 * _GAP
    if not rows:
        return []
    width, height = (room.width + gap) / columns - gap, (room.height + gap) / rows - gap
    size = (width, min(height, 128)) if is_crowd else (min(width, 320), min(height, 400))
    areas = widgets.grid(count, columns, room.centerx, room.centery, size, gap)
    return [_tile(choice, area, is_crowd) for choice, area in zip(choices, areas, strict=True)]


def _tile(choice: Choice, area: FRect, is_a_line: bool) -> Item:
    def picture(size: float, room: float, x: float, bottom: float) -> list[Placed]:
        """A couple stand shoulder to shoulder."""
        if isinstance(choice.picture, str):
            return [Placed(Emoji(choice.picture, size * 0.6), x, bottom - size / 2)]
        last = len(choice.picture) - 1
        size = min(size, room / (1 + _SHOULDER * last))
        return [
            Placed(Character(piece, size), x + (place - last / 2) * size * _SHOULDER, bottom, BOTTOM)
            for place, piece in reversed(list(enumerate(choice.picture)))
        ]

    def portrait(ink: widgets.Ink) -> list[Placed]:
        middle, room, foot = area.width / 2, area.width - 24, 60 if choice.note else 22
        lines = 2 if " " in choice.name and area.height > 240 else 1
        top = area.height - foot - 42 * lines
        name = Label(choice.name, ink(replace(theme.NAME, size=36)), room, 44 * lines)
        return [
            *picture(min(230, top - 16), room, middle, top - 4),
            Placed(name, middle, top + 21 * lines),
            Placed(Label(choice.note, ink(theme.NAME), room), middle, area.height - 38),
        ]

    def line(ink: widgets.Ink) -> list[Placed]:
        size, middle = min(84, area.height - 16), (area.height - 7) / 2
        left, apart = size + 16, min(20, area.height * 0.2) * bool(choice.note)
        room, style = area.width - left - 10, replace(theme.NAME, size=32 if area.height > 90 else 28)
        return [
            *picture(size, size, 10 + size / 2, middle + size / 2),
            Placed(Label(choice.name, ink(style), room), left, middle - apart, LEFT),
            Placed(Label(choice.note, ink(replace(theme.NAME, size=26)), room), left, middle + apart, LEFT),
        ]

    return widgets.tile(choice.id, area, line if is_a_line else portrait, choice.choose, choice.color)


class Picker(MenuScreen):
    """A question whose answers are mostly people. They are listed afresh whenever the party changes."""

    overlay = True

    def __init__(
        self, console: Console, question: str, choices: Callable[[], Sequence[Choice]], help: str = ""
    ) -> None:
        super().__init__(console)
        self._question, self._choices, self._help = question, choices, help

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        def closing(choice: Choice) -> Choice:
            def choose() -> None:
                self.console.stage.pop()
                choice.choose()
                self.console.stage.top.on_top()

            return choice._replace(choose=choose)

        fixed = [self.heading(self._question), Placed(Label(self._help, theme.BODY, 1700), theme.MIDDLE, 176)]
        return fixed, tiles([closing(choice) for choice in self._choices()], _UNDER_A_HEADING)
