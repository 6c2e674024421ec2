"""Asking for a throw."""

from game.arcade.input.buttons import Button, Device, Input, Point, Press
from game.scenes.kit.menu import Item
from game.scenes.race.stage.presenter import Mode, Presenter


class Throwing(Presenter):
    kinds, bot_seconds = ("throw",), 0.4

    def panel(self) -> None:
        return None

    def items(self) -> list[Item]:
        return []

    @property
    def mode(self) -> Mode:
        return "throwing"

    def respond(self, event: Input, device: Device) -> None:
        confirms = (
            event.button is Button.CONFIRM
            if isinstance(event, Press)
            else isinstance(event, Point) and event.clicked
        )
        if confirms and self.scene.guard.admit():
            self.scene.answer(self.prompt, self.prompt.options[0].id, device)
