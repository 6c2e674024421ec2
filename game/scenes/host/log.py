"""The latest moves, newest first."""

from collections.abc import Sequence
from dataclasses import replace

from game.arcade.graphics.canvas import LEFT, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Panel
from game.arcade.input.buttons import Button
from game.engine.text import Text
from game.packs.pack import Pack
from game.scenes.kit import hints, theme, widgets
from game.scenes.kit.console import Console
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen

_ROWS, _PITCH, _WIDTH = 10, 64, 1500


class LogOverlay(MenuScreen):
    overlay = True
    hints = (Hint(Button.UP, "hint.choose"), hints.SELECT, hints.BACK)

    def __init__(self, console: Console, pack: Pack, lines: Sequence[Text]) -> None:
        super().__init__(console, pack)
        self._lines, self._first = lines[::-1], 0

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say = self.say
        fixed = [
            Placed(theme.sheet(_WIDTH + 80, 890), theme.MIDDLE, 510),
            Placed(Label(say("log.title"), theme.TITLE, _WIDTH), theme.MIDDLE, 126),
        ]
        for row, line in enumerate(self._lines[self._first : self._first + _ROWS]):
            y, latest = 218 + row * _PITCH, self._first + row == 0
            edge = theme.GOLD if latest else theme.PLUM
            style = replace(theme.BODY, smallest=theme.SMALLEST_TEXT)
            fixed += [
                Placed(Panel(_WIDTH, _PITCH - 6, theme.PLUM, edge, 18, 3, shadow=0), theme.MIDDLE, y),
                Placed(Label(say(line), style, _WIDTH - 50), theme.MIDDLE - _WIDTH / 2 + 24, y, LEFT),
            ]
        if not self._lines:
            fixed.append(Placed(Label(say("log.empty"), theme.HEADING, _WIDTH), theme.MIDDLE, 490))
        more = len(self._lines) > _ROWS
        areas = widgets.grid(1 + more, 2, theme.MIDDLE, 888, (480, 80), 20)
        items = [widgets.button("done", say("common.done"), areas[-1], self.back, "✅")]
        if more:
            last_page = self._first + _ROWS >= len(self._lines)
            items.append(
                widgets.button(
                    "more", say("log.latest" if last_page else "log.earlier"), areas[0], self._turn
                )
            )
        return fixed, items

    def _turn(self) -> None:
        self._first = self._first + _ROWS if self._first + _ROWS < len(self._lines) else 0
