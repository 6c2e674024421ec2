"""A yes or no that several people decide together."""

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Panel, Pill, Row
from game.arcade.input.buttons import Button, Device, Input, Point, Press
from game.engine.prompts import Prompt
from game.engine.text import Text, text
from game.scenes.board.layout import BUTTONS_Y, STAGE
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Screen
from game.scenes.kit.menu import Item
from game.scenes.race.stage.presenter import ButtonsOnly, Mode

_SIDES = (Button.LEFT, Button.RIGHT)
_AREAS = widgets.grid(2, 2, STAGE.centerx, BUTTONS_Y, (560, 84), 24)


class Consenting(ButtonsOnly):
    """Unless they share a device, it is given blind: there is no cursor, and no press changes the screen."""

    @property
    def _is_blind(self) -> bool:
        return self.scene.asking and (self.prompt.secret or self.table.asks_several_devices(self.prompt))

    @property
    def mode(self) -> Mode:
        return "answering" if self._is_blind else "choosing"

    def headline(self) -> Text:
        return text("consent.in_secret")

    def items(self) -> list[Item]:
        return [] if self._is_blind else super().items()

    def lay_out(self) -> None:
        super().lay_out()
        if self.scene.asking and self.table.asks_several_devices(self.prompt):
            self.show.news = text("consent.note")

    def respond(self, event: Input, device: Device) -> None:
        if not self._is_blind:
            super().respond(event, device)
            return
        scene, controls = self.scene, self.scene.console.controls
        # The guard stays open after a press, since the others may be pressing in this very frame.
        if (option := _option_for(self.prompt, event)) and (scene.guard.ready or scene.guard.admit()):
            scene.answer(self.prompt, option, device)
            controls.pads.rumble(device.id)
            controls.spend_holds()
            if isinstance(event, Point):
                controls.park_pointer()

    def draw(self, canvas: Canvas) -> None:
        if self._is_blind:
            _draw_sides(canvas, self.scene, self.prompt, on_phones=self.scene.waits_for_phones)
        else:
            super().draw(canvas)


def _option_for(prompt: Prompt, event: Input) -> str | None:
    for side, area, option in zip(_SIDES, _AREAS, prompt.options, strict=True):
        clicked = isinstance(event, Point) and event.clicked and area.collidepoint(event.x, event.y)
        if clicked or (isinstance(event, Press) and event.button is side):
            return option.id
    return None


def _draw_sides(canvas: Canvas, screen: Screen, prompt: Prompt, on_phones: bool) -> None:
    for side, area, option in zip((-1, 1), _AREAS, prompt.options, strict=True):
        mark = Emoji("📱", 44) if on_phones else widgets.arrow(side, theme.BERRY, 52)
        label = Label(screen.say(option.text), theme.inked(theme.BUTTON), area.width - 130)
        parts: tuple[Sprite | float, ...] = (mark, 14, label)
        plate = Panel(*area.size, theme.CREAM, theme.INK, 28, shadow=6)
        canvas.draw(Pill(Row(parts[::-side]), plate, 8), *area.center)
