"""A phone asks for a seat that has been somebody's, and the room says yes or no."""

from collections.abc import Sequence

from game.arcade.graphics.canvas import Sprite
from game.arcade.graphics.sprites import Emoji, Row
from game.scenes.kit.characters import Character
from game.scenes.kit.console import Console
from game.scenes.kit.dialog import Dialog
from game.scenes.kit.screens import Line
from game.table.names import introduce
from game.table.remote import SeatRequest

# Everybody may be playing on phones, far from the console, and the game must not wait for ever.
_SECONDS_TO_ANSWER = 20


class SeatQuestion(Dialog):
    def __init__(self, console: Console, request: SeatRequest) -> None:
        super().__init__(console)
        self._request = request
        # Whoever was in the middle of a turn must not give a seat away with their next press.
        self._guard.reset(to_read=True)
        console.audio.play("notice")

    def picture(self) -> Sprite:
        return Row((Character(self._request.piece, 160), 30, Emoji("📱", 130)))

    def title(self) -> str:
        return self.say(
            "phones.request", name=introduce(self._request.name, ()).label, owner=self._request.owner
        )

    def words(self) -> str:
        return self.say("phones.request_note", owner=self._request.owner)

    def answers(self) -> Sequence[Line]:
        return [
            Line("allow", "✅", self.say("phones.allow"), self._allow),
            Line("refuse", "✋", self.say("common.no"), self.back),
        ]

    def _allow(self) -> None:
        self._request.allowed = True
        super().back()

    def back(self) -> None:
        self._request.allowed = False
        super().back()

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self._request.allowed is not None or self.timeline.time > _SECONDS_TO_ANSWER:
            self.back()
