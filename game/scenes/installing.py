"""A game has come as one file: its box, and whether it is to go on the shelf."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.arcade.graphics.canvas import Placed
from game.arcade.graphics.label import Label
from game.engine import records
from game.engine.text import text
from game.problems import Problem
from game.scenes.families import screens_for
from game.scenes.front.problems import ProblemsOverlay
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Console
from game.scenes.kit.covers import game_box
from game.scenes.kit.dialog import Dialog
from game.scenes.kit.errand import Errand
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import Line
from game.storage.bundles.arrival import Arrival, Choice
from game.storage.library import on_the_shelf

_BOX_X, _WORDS_X, _WIDTH = 500, 1250, 900


def offer(console: Console, file: Path, installed: Callable[[Path], None]) -> None:
    """`installed` gets the game's folder on the shelf, once these screens have left the stage."""

    def show(arrival: Arrival) -> None:
        console.stage.push(Offer(console, arrival, installed))

    failed = partial(_show_problems, console, file)
    console.stage.push(Errand(console, "bundle.busy.opening", partial(Arrival, file), show, failed))


def _show_problems(console: Console, file: Path, problems: Sequence[Problem]) -> None:
    """Whoever has dropped the file knows which folder it is in."""
    placed = [
        records.replace(one, file=one.file.relative_to(file.parent)) if one.file.is_relative_to(file) else one
        for one in problems
    ]
    console.audio.play("deny")
    console.stage.push(ProblemsOverlay(console, Path(file.name), placed))


class Offer(Dialog):
    # A screen of its own, so that the board on its lid is loaded behind the curtain.
    overlay = False

    def __init__(self, console: Console, arrival: Arrival, installed: Callable[[Path], None]) -> None:
        super().__init__(console)
        self.speak_for(arrival.pack)
        self._arrival, self._installed = arrival, installed
        self._board = screens_for(arrival.pack).board()

    def title(self) -> str:
        arrival = self._arrival
        return self.say(
            "bundle.offer." + ("already" if arrival.twin else "taken" if arrival.namesake else "new")
        )

    def words(self) -> str:
        arrival = self._arrival
        if arrival.namesake and not arrival.twin:
            return self.plainly(text("bundle.offer.differs", name=arrival.namesake.name))
        return self.say(arrival.pack.tagline)

    def answers(self) -> Sequence[Line]:
        def line(id: str, icon: str, choose: Callable[[], None]) -> Line:
            return Line(id, icon, self.say(f"bundle.answer.{id}"), choose)

        keep, cancel = partial(self._install, "keep_both"), line("cancel", "❌", self.back)
        if twin := self._arrival.twin:
            return [line("show", "🎲", partial(self._show, twin)), cancel]
        if self._arrival.namesake:
            return [
                line("keep_both", "📚", keep),
                line("replace", "🔄", partial(self._install, "replace")),
                cancel,
            ]
        return [line("install", "🎲", keep), cancel]

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        pack, answers = self._arrival.pack, self.answers()
        name = self.say(pack.title)
        box = game_box(pack.cover, self._board, 460, theme.GOLD, "" if pack.cover else name)
        fixed = [
            self.heading(self.title()),
            Placed(theme.sheet(1640, 720), theme.MIDDLE, 550),
            Placed(box, _BOX_X - 40, 555),
            Placed(Label(name, replace(theme.TITLE, color=theme.GOLD), _WIDTH), _WORDS_X, 300),
            Placed(Label(self.words(), replace(theme.BODY, size=38), _WIDTH, 190), _WORDS_X, 455),
        ]
        areas = widgets.grid(len(answers), 1, _WORDS_X, 710, (_WIDTH, 86), 12)
        return fixed, [
            widgets.list_row(line.id, line.icon, line.text, area, line.choose)
            for line, area in zip(answers, areas, strict=True)
        ]

    def back(self) -> None:
        super().back()
        self._arrival.close()

    def _show(self, folder: Path) -> None:
        self.back()
        self._installed(folder)

    def _install(self, choice: Choice) -> None:
        console, arrival = self.console, self._arrival

        def work() -> Path:
            with closing(arrival):
                folder = arrival.install(choice)
            on_the_shelf()  # It is read here, and not in the frame that opens the shelf.
            return folder

        failed = partial(_show_problems, console, arrival.file)
        console.stage.replace(Errand(console, "bundle.busy.installing", work, self._installed, failed))
