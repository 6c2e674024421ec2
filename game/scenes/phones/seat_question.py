"""A phone asks for a seat that has been somebody's, and the room says yes or no."""

from collections.abc import Sequence

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji
from game.arcade.input.buttons import Input
from game.arcade.input.guard import MashGuard
from game.scenes.kit import theme, widgets
from game.scenes.kit.characters import draw_alive
from game.scenes.kit.console import Console
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen
from game.table.names import introduce
from game.table.remote import SeatRequest
from game.table.table import AnyTable

# Everybody may be playing on phones, far from the console, and the game must not wait for ever.
_SECONDS_TO_ANSWER = 20


class SeatQuestion(MenuScreen):
    overlay = True

    def __init__(self, console: Console, table: AnyTable, request: SeatRequest) -> None:
        super().__init__(console, table.pack)
        self._request, self._owner = request, table.people[request.seat]
        self._guard = MashGuard()
        self._guard.reset(to_read=True)
        console.audio.play("notice")

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, owner = self.say, self._owner.label
        question = say("phones.request", name=introduce(self._request.name, ()).label, owner=owner)
        allow, refuse = widgets.grid(2, 2, theme.MIDDLE, 800, (480, 92), 24)
        return [
            Placed(theme.sheet(1560, 780), theme.MIDDLE, 500),
            Placed(Label(question, theme.TITLE, 1460), theme.MIDDLE, 194),
            Placed(Label(say("phones.request_note", owner=owner), theme.BODY, 1400, 100), theme.MIDDLE, 672),
        ], [
            widgets.button("allow", say("phones.allow"), allow, self._allow, "✅"),
            widgets.button("refuse", say("common.no"), refuse, self.back, "✋"),
        ]

    def handle(self, event: Input) -> None:
        # Whoever was in the middle of a turn must not give a seat away by accident.
        if not self.menu.chooses(event) or self._guard.admit():
            super().handle(event)

    def _allow(self) -> None:
        self._request.allowed = self._request.allowed is None
        super().back()

    def back(self) -> None:
        self._request.allowed = False
        super().back()

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._guard.step(seconds)
        if self._request.allowed is not None or self.timeline.time > _SECONDS_TO_ANSWER:
            self.back()

    def draw_between(self, canvas: Canvas) -> None:
        draw_alive(canvas, self.timeline, self._owner.piece, 260, theme.MIDDLE - 190, 570)
        canvas.draw(Emoji("📱", 220), theme.MIDDLE + 190, 440 + 8 * self.timeline.wave(1.5))
