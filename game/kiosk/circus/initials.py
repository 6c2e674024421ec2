"""Three letters for a best score, turned with a stick or typed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing
from game.arcade.input.buttons import DIRECTIONS, Button, Input, Point, Press, Typed
from game.arcade.input.guard import MashGuard
from game.kiosk.circus.scores import INITIALS, LETTERS, Score
from game.scenes.contests.tent import draw_tent
from game.scenes.kit import hints, theme, widgets
from game.scenes.kit.characters import draw_alive
from game.scenes.kit.console import Console
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen

_BLANK = "–"
_WHEELS = widgets.grid(INITIALS, INITIALS, 1010, 610, (170, 210), 20)
_UP, _DOWN = (
    Drawing(f'<path d="{path}" fill="{theme.GOLD}" {theme.svg_outline(5)}/>', 80, 56)
    for path in ("M6 50H74L40 6Z", "M6 6H74L40 50Z")
)


class Initials(MenuScreen):
    takes_text = True
    hints = (Hint(Button.UP, "circus.letter"), hints.SELECT, Hint(Button.BACK, "name.delete"))

    def __init__(self, console: Console, score: Score, done: Callable[[str], None]) -> None:
        super().__init__(console)
        self._score, self._done, self._guard = score, done, MashGuard()
        self._letters = [_BLANK] * INITIALS
        self.place = None

    @property
    def _at(self) -> int:
        """The wheel in focus, or one past the last."""
        return self.menu.items.index(self.menu.focus) if self.menu.focus else 0

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, big = self.say, replace(theme.BUTTON, size=120)
        total = Label(
            say("circus.points", count=self._score.total), replace(theme.TITLE, color=theme.GOLD), 420
        )
        fixed = [
            self.heading(say("circus.among_the_best"), 1200),
            Placed(theme.sheet(1500, 620), theme.MIDDLE, 550),
            Placed(total, 470, 770),
            Placed(Label(say("circus.initials"), theme.TITLE, 940), 1180, 340),
        ]
        wheels = [
            widgets.button(f"letter-{n}", letter, area, partial(self._move_to, n + 1), style=big)
            for n, (letter, area) in enumerate(zip(self._letters, _WHEELS, strict=True))
        ]
        area = widgets.box(1490, 610, 320, 110)
        return fixed, [*wheels, widgets.button("done", say("common.done"), area, self._finish, "✅")]

    def _move_to(self, at: int) -> None:
        self.refresh(focus=self.menu.items[at].id)

    def _finish(self) -> None:
        if self._guard.admit():
            self._done("".join(self._letters).replace(_BLANK, ""))

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._guard.step(seconds)

    def handle(self, event: Input) -> None:
        if isinstance(event, Typed):
            self._type(event.text.upper())
        elif turn := self._turn_in(event):
            self._letters[self._at] = widgets.cycle(_BLANK + LETTERS, self._letters[self._at], turn)
            self.console.audio.play("move")
            self.refresh()
        else:
            if self.menu.chooses(event) and self._at < INITIALS:
                self._guard.reset()  # Or a button that is still being mashed would run on through Done.
            super().handle(event)

    def _turn_in(self, event: Input) -> int:
        """Down goes on through the alphabet, as down a list."""
        if self._at == INITIALS:
            return 0
        if isinstance(event, Point) and event.clicked:
            wheel = _WHEELS[self._at]
            is_on_it = wheel.inflate(0, 180).collidepoint(event.x, event.y)
            return (-1 if event.y < wheel.top else 1) * is_on_it
        return DIRECTIONS.get(event.button, (0, 0))[1] if isinstance(event, Press) else 0

    def _type(self, typed: str) -> None:
        for letter in typed:
            if letter in LETTERS and self._at < INITIALS:
                self._letters[self._at] = letter
                self.console.audio.play("type")
                self._move_to(self._at + 1)

    def press(self, button: Button) -> None:
        if button is Button.BACK:
            at = self._at
            at = at if at < INITIALS and self._letters[at] != _BLANK else max(0, at - 1)
            self._letters[at] = _BLANK
            self.console.audio.play("back")
            self._move_to(at)

    def draw_behind(self, canvas: Canvas) -> None:
        draw_tent(canvas)

    def draw_between(self, canvas: Canvas) -> None:
        draw_alive(canvas, self.timeline, self._score.piece, 360, 470, 710, "cheer")
        for wheel in _WHEELS[self._at : self._at + 1]:
            canvas.draw(_UP, wheel.centerx, wheel.top - 48)
            canvas.draw(_DOWN, wheel.centerx, wheel.bottom + 44)
