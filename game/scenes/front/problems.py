"""What is wrong with a pack, on the TV: each problem with its place and its remedy."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from game.arcade.graphics.canvas import LEFT, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Panel
from game.arcade.input.buttons import Button
from game.language.catalog import Catalog
from game.language.problems import cause_and_remedy, place_of
from game.problems import Problem
from game.scenes.kit import hints, theme
from game.scenes.kit.console import Console
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen
from game.scenes.kit.widgets import arrow, box, button

_ON_A_PAGE, _PITCH, _WIDTH = 3, 212, 1600
_LEFT = theme.MIDDLE - _WIDTH / 2 + 30


class ProblemsOverlay(MenuScreen):
    overlay = True

    def __init__(
        self, console: Console, folder: Path, problems: Sequence[Problem], watching: bool = False
    ) -> None:
        super().__init__(console)
        self._folder, self.problems, self._watching = folder, problems, watching
        self._page, self._pages = 0, -(-len(problems) // _ON_A_PAGE)
        self.hints = (*[Hint(Button.UP, "how.turn_page")] * (self._pages > 1), hints.SELECT)

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, height = self.say, min(_ON_A_PAGE, len(self.problems)) * _PITCH + 250
        top, foot = 510 - height / 2, 510 + height / 2 - 70
        title = say("problems.title", game=self._folder.name, count=len(self.problems))
        fixed = [
            Placed(theme.sheet(_WIDTH + 60, height, radius=52), theme.MIDDLE, 510),
            Placed(Label("🔧 " + title, theme.TITLE, 1500), theme.MIDDLE, top + 62),
        ]
        for index, problem in enumerate(self.problems[self._page * _ON_A_PAGE :][:_ON_A_PAGE]):
            fixed += self._row(problem, top + 120 + index * _PITCH)
        if self._watching:
            fixed.append(Placed(Label(say("problems.watching"), theme.NOTE, 640), _LEFT, foot, LEFT))
        if self._pages > 1:
            page = say("problems.page", number=self._page + 1, count=self._pages)
            fixed.append(Placed(Label(page, theme.HEADING, 220), 1120, foot))
            fixed += [Placed(arrow(side, theme.GOLD, 44), 1120 + side * 140, foot) for side in (-1, 1)]
        close = button("close", say("how.close"), box(1570, foot, 340, 84), self.back)
        return fixed, [replace(close, adjust=self._turn)]

    def _row(self, problem: Problem, top: float) -> list[Placed]:
        # With no marks round names, so that a path can wrap.
        catalog, room = Catalog(self.console.language), _WIDTH - 60
        cause, remedy = cause_and_remedy(problem, catalog)
        place = place_of(problem, catalog, self._folder)
        plate = Panel(_WIDTH, _PITCH - 12, theme.PLUM, theme.INK, 28, shadow=0)
        return [
            Placed(plate, theme.MIDDLE, top + plate.height / 2),
            Placed(Label(place, replace(theme.BUTTON, color=theme.GOLD), room), _LEFT, top + 32, LEFT),
            Placed(Label(cause, replace(theme.BODY, smallest=26), room, 70, align=0), _LEFT, top + 90, LEFT),
            Placed(Label(remedy, theme.NOTE, room, 70, align=0), _LEFT, top + 158, LEFT),
        ]

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages
