"""Every pad's buttons and stick, live."""

from collections.abc import Sequence

from game.arcade.graphics.canvas import LEFT, Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Panel
from game.arcade.input.buttons import DIRECTIONS, KEYBOARD, Button, Input, Point, Press
from game.arcade.input.pads import Pad
from game.scenes.kit import theme
from game.scenes.kit.console import Console, marked
from game.scenes.kit.glyphs import Legend
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen

_ROWS, _PITCH, _WIDTH = 4, 170, 1620
_MOST_BUTTONS = 16
_LEFT = theme.MIDDLE - _WIDTH / 2
_STICK_REACH = 46


class PadTest(MenuScreen):
    overlay = True
    hints = (Hint(Button.CONFIRM, "pad_test.rumble"), Hint(Button.BACK, "pad_test.leave"))

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self._latest: dict[int, Button] = {}

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        return [
            Placed(theme.sheet(_WIDTH + 80, 890), theme.MIDDLE, 510),
            Placed(Label(self.say("pad_test.title"), theme.TITLE, _WIDTH), theme.MIDDLE, 126),
            Placed(Label(self.say("pad_test.note"), theme.NOTE, _WIDTH), theme.MIDDLE, 906),
        ], []

    def handle(self, event: Input) -> None:
        """A pad's presses only show. It gets out by holding Back, which arrives as Pause."""
        if isinstance(event, Press) and event.device != KEYBOARD:
            if event.button is Button.PAUSE and self.console.controls.is_held(Button.BACK, event.device):
                self.back()
            elif event.button is Button.CONFIRM:
                self.console.controls.pads.rumble(event.device.id)
            self._latest.pop(event.device.id, None)
            self._latest[event.device.id] = event.button
        elif isinstance(event, Point) and event.clicked:
            self.back()
        else:
            super().handle(event)

    def draw_between(self, canvas: Canvas) -> None:
        pads = list(enumerate(self.console.controls.pads.all, 1))
        if not pads:
            canvas.draw(Label(self.say("pad_test.none"), theme.HEADING, _WIDTH), theme.MIDDLE, 500)
        # With more than there is room for, the page is that of the pad last pressed.
        ids, latest = [pad.device.id for _, pad in pads], next(reversed(self._latest), None)
        first = ids.index(latest) // _ROWS * _ROWS if latest in ids else 0
        for row, (number, pad) in enumerate(pads[first : first + _ROWS]):
            self._draw_pad(canvas, pad, number, 270 + row * _PITCH)

    def _draw_pad(self, canvas: Canvas, pad: Pad, number: int, y: float) -> None:
        say, legend = self.say, Legend(pad.device.family, self.console.controls.bindings)
        canvas.draw(Panel(_WIDTH, _PITCH - 14, theme.PLUM, theme.INK, shadow=0), theme.MIDDLE, y)
        name = f"{say('devices.pad', number=number)} · {marked(pad.joystick.get_name() or '')}"
        canvas.draw(Label(name, theme.BODY, 900), _LEFT + 180, y - 38, LEFT)
        if button := self._latest.get(pad.device.id):
            meaning = Label(say(f"button.{button.name.lower()}"), theme.HEADING, 400)
            canvas.draw(meaning, _LEFT + _WIDTH - 230, y - 38)
        canvas.draw(theme.chip(128, 128), _LEFT + 90, y)
        across, down = DIRECTIONS.get(pad.pointing.get("hat", Button.HELP)) or (
            one.value for one in pad.stick
        )
        knob = theme.chip(44, 44, theme.GOLD if pad.pointing else theme.LILAC)
        canvas.draw(knob, _LEFT + 90 + across * _STICK_REACH, y + down * _STICK_REACH)
        for code in range(15 if pad.mapped else min(_MOST_BUTTONS, pad.device.buttons)):
            x = _LEFT + 216 + code * 88
            if code in pad.down:
                canvas.draw(theme.chip(68, 84, theme.GOLD), x, y + 30)
            canvas.draw(legend.cap(code, say), x, y + 30)
