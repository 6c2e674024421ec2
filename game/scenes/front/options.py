"""A game's options, before it starts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.scenes.families import screens_for
from game.scenes.kit.console import Console, Screen
from game.scenes.kit.screens import Line, ListOverlay
from game.scenes.kit.widgets import climb
from game.table.options import choosing
from game.table.sign_up_sheet import SignUpSheet


class OptionsOverlay(ListOverlay):
    def __init__(
        self, console: Console, sheet: SignUpSheet, more: Callable[[Screen], Sequence[Line]] = lambda _: ()
    ) -> None:
        """`more` are choices that belong to the party, and not to the game."""
        super().__init__(console, sheet.pack)
        self._sheet, self._more = sheet, more
        self._offered = {name: choices for name, choices in sheet.pack.options.items() if choices[1:]}
        self._turned_off: list[tuple[str, str]] = []
        """The option that was changed last, with each that had to give way to it."""

    def title(self) -> str:
        return self.say("options.title")

    def lines(self) -> Sequence[Line]:
        return [*map(self._line, self._offered), *self._more(self), self.done()]

    def _line(self, name: str) -> Line:
        line = screens_for(self._sheet.pack).option_line(self, self._sheet, name)
        for rival in (rival for changed, rival in self._turned_off if changed == name):
            notice = self.say("options.gave_way", name=self.say(f"options.{rival}.title"))
            line = replace(line, help=f"{line.help} {notice}")
        return replace(line, adjust=partial(self._step, name))

    def _step(self, name: str, step: int) -> None:
        before = self._sheet.options
        after = choosing(self._sheet.pack, before, name, climb(self._offered[name], before[name], step))
        self._turned_off = [(name, other) for other in after.keys() - {name} if after[other] != before[other]]
        self._sheet.options.update(after)
