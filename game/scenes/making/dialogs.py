"""The maker's interruptions: wait a moment, that did not work, and are you sure."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from threading import Event
from typing import Generic, TypeVar

from game.arcade.graphics.canvas import Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji
from game.engine.text import Text, text
from game.making.cards import TOO_LONG_FILE
from game.problems import Problem
from game.scenes.kit import hints, theme
from game.scenes.kit.console import Console, marked
from game.scenes.kit.dialog import Dialog
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import Line, ListOverlay, MenuScreen
from game.scenes.making.errands import problems_of
from game.scenes.making.proofreading import Proofreader
from game.scenes.making.screen import draw_dots, told

T = TypeVar("T")
_SECONDS_A_STEP = 0.01


class Waiting(MenuScreen, Generic[T]):
    overlay = True
    hints = (hints.Hint(hints.BACK.button, "making.cancel"),)

    def __init__(
        self,
        console: Console,
        words: Text,
        work: Future[T],
        then: Callable[[T], None],
        called_off: Event | None = None,
    ) -> None:
        super().__init__(console)
        self._words, self._work, self._then, self._called_off = words, work, then, called_off

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        """It has no button, which the second half of a double press would land on."""
        return [
            Placed(theme.sheet(1200, 280), theme.MIDDLE, 510),
            Placed(Label(self.say(self._words), theme.HEADING, 1120), theme.MIDDLE, 460),
        ], []

    def draw_between(self, canvas: Canvas) -> None:
        draw_dots(canvas, self.timeline, theme.MIDDLE, 570)

    def back(self) -> None:
        if self._called_off:
            self._called_off.set()
        super().back()

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self._work.done():
            self.console.stage.pop()
            if problems := problems_of(self._work):
                self.console.stage.push(Trouble(self.console, problems[0]))
            else:
                self._then(self._work.result())


class Proofreading(Waiting[Proofreader]):
    """Nothing else is going on, so the proofreader gets most of each frame."""

    def __init__(self, console: Console, reader: Proofreader, then: Callable[[Proofreader], None]) -> None:
        super().__init__(console, text("making.writing"), Future(), then)
        self._reader = reader

    def step(self, seconds: float) -> None:
        self._reader.step(_SECONDS_A_STEP)
        if self._reader.is_done:
            self._work.set_result(self._reader)
        super().step(seconds)


class TooLong(Dialog):
    def __init__(self, console: Console, count: int, go_on: Callable[[], None]) -> None:
        super().__init__(console)
        self._count, self._go_on = count, go_on

    def picture(self) -> Sprite:
        return Emoji("✂️", 130)

    def title(self) -> str:
        return self.say("making.too_long.title", count=self._count)

    def words(self) -> str:
        return self.say("making.too_long.words", count=self._count, file=TOO_LONG_FILE)

    def answers(self) -> Sequence[Line]:
        return [
            Line("without", "👍", self.say("making.too_long.without"), self._do_without),
            Line("cancel", "↩️", self.say("making.cancel"), self.back),
        ]

    def _do_without(self) -> None:
        self.console.stage.pop()
        self._go_on()


class Trouble(Dialog):
    hints = (hints.SELECT,)
    words_height, note_height = 190, 130

    def __init__(self, console: Console, problem: Problem) -> None:
        super().__init__(console)
        self._problem = problem

    def picture(self) -> Sprite:
        return Emoji("🤔", 130)

    def title(self) -> str:
        return (
            marked(told(self._problem, self.console.language)[0])
            if self._problem.file.name
            else self.say("making.cannot")
        )

    def words(self) -> str:
        return told(self._problem, self.console.language)[1]

    def note(self) -> str:
        return told(self._problem, self.console.language)[2]

    def answers(self) -> Sequence[Line]:
        return [Line("done", "👍", self.say("hint.select"), self.back)]


class Leaving(ListOverlay):
    def __init__(self, console: Console, leave: Callable[[], None]) -> None:
        super().__init__(console)
        self._leave = leave

    def title(self) -> str:
        return self.say("making.leave.question")

    def lines(self) -> Sequence[Line]:
        return [
            Line("no", "✏️", self.say("making.leave.no"), self.back),
            Line("yes", "🗑️", self.say("making.leave.yes"), self._leave),
        ]
