"""Choosing which key or pad button does what."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.input.bindings import DEFAULTS, FULL_SCREEN_KEY, Bindings
from game.arcade.input.buttons import Button, Device, Family, Input, Kind, Point, RawPress
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Console
from game.scenes.kit.glyphs import Legend
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen

_WAIT_SECONDS = 5
_ICONS = {
    Button.CONFIRM: "✅", Button.BACK: "↩️", Button.PEEK: "👀", Button.HURRY: "⏩", Button.PAUSE: "⏸️",
    Button.HELP: "❓", Button.UP: "⬆️", Button.DOWN: "⬇️", Button.LEFT: "⬅️", Button.RIGHT: "➡️",
}  # fmt: skip
_USUAL_FAMILY: dict[Kind, Family] = {"keyboard": "keyboard", "pad": "xbox", "stick": "stick"}


class ControlsOverlay(MenuScreen):
    overlay = True

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self._kind = console.controls.last_device.kind

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, controls, kind = self.say, self.console.controls, self._kind
        family = next((one.family for one in controls.devices if one.kind == kind), _USUAL_FAMILY[kind])
        legend, buttons = Legend(family, controls.bindings), list(DEFAULTS[kind])
        top = widgets.box(theme.MIDDLE, 236, 1516, 80)
        areas = widgets.grid(10, 2, theme.MIDDLE, 520, (750, 76), 14)
        reset, done = widgets.grid(2, 2, theme.MIDDLE, 804, (750, 80), 14)
        items = [
            widgets.list_row(
                "kind", "🎮", say("controls.for"), top, None, say(f"controls.{kind}"), self._turn
            ),
            *(
                widgets.list_row(
                    button.name.lower(),
                    _ICONS[button],
                    say(f"button.{button.name.lower()}"),
                    area,
                    partial(self._listen, button),
                    legend.control(button, say),
                )
                for button, area in zip(buttons, areas, strict=False)
            ),
            widgets.list_row("reset", "🔄", say("controls.reset"), reset, self._reset),
            widgets.list_row("done", "✅", say("common.done"), done, self.back),
        ]
        fixed = [
            Placed(theme.sheet(1600, 880), theme.MIDDLE, 510),
            Placed(Label(say("controls.title"), theme.TITLE, 1400), theme.MIDDLE, 132),
            Placed(Label(say(f"controls.{kind}_help"), theme.NOTE, 1500), theme.MIDDLE, 896),
        ]
        return fixed, items

    def _turn(self, step: int) -> None:
        self._kind = widgets.cycle(list(DEFAULTS), self._kind, step)

    def _listen(self, button: Button) -> None:
        self.console.stage.push(Listening(self.console, self._kind, button))

    def _reset(self) -> None:
        layouts = {**self.console.controls.bindings.layouts, self._kind: DEFAULTS[self._kind]}
        self.console.change(bindings=Bindings(layouts).to_save())


class Listening(MenuScreen):
    """Any key can be the answer, so the ways out are to wait, or to touch another kind of device."""

    overlay = takes_raw_presses = True
    hints = ()

    def __init__(self, console: Console, kind: Kind, button: Button) -> None:
        super().__init__(console)
        self._kind, self._button = kind, button
        self._note, self._offered = self.say("controls.wait"), -1
        self._until = float(_WAIT_SECONDS)

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say = self.say
        action = f"{_ICONS[self._button]} {say(f'button.{self._button.name.lower()}')}"
        ask = say("controls.press_key" if self._kind == "keyboard" else "controls.press_button")
        return [
            Placed(theme.sheet(1300, 520), theme.MIDDLE, 510),
            Placed(Label(ask, theme.HEADING, 1200), theme.MIDDLE, 330),
            Placed(Label(action, replace(theme.SHOUT, color=theme.GOLD), 1200), theme.MIDDLE, 450),
            Placed(Label(self._note, theme.NOTE, 1200), theme.MIDDLE, 700),
        ], []

    def handle(self, event: Input) -> None:
        if isinstance(event, RawPress) and event.device.kind == self._kind:
            self._bind(event.device, event.code)
        elif isinstance(event, RawPress) or (isinstance(event, Point) and event.clicked):
            self.back()

    def _bind(self, device: Device, code: int) -> None:
        console = self.console
        bindings = console.controls.bindings.rebound(self._kind, self._button, code)
        essentials = (bindings.layouts[self._kind][button][0] for button in (Button.CONFIRM, Button.BACK))
        owner = console.controls.bindings.meaning(self._kind, code)
        if self._kind == "keyboard" and code in (0, FULL_SCREEN_KEY):
            self._object(self.say("controls.unusable"))
        elif self._kind == "stick" and max(essentials) >= device.buttons:
            # The swap would move OK or Back to a button that this stick does not have.
            self._object(self.say("controls.needed"))
        elif owner and owner is not self._button and code != self._offered:
            # Somebody who presses Back means to get out, not to move Back.
            self._offered = code
            self._object(self.say("controls.taken", button=self.say(f"button.{owner.name.lower()}")))
        else:
            console.change(bindings=bindings.to_save())
            console.audio.play("lock")
            self.back()

    def _object(self, note: str) -> None:
        self.console.audio.play("deny")
        self._note, self._until = note, self.timeline.time + _WAIT_SECONDS
        self.refresh()

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self.timeline.time >= self._until:
            self.back()

    def draw_between(self, canvas: Canvas) -> None:
        left = math.ceil(self._until - self.timeline.time)
        canvas.draw(Label(str(left), theme.TITLE), theme.MIDDLE, 590)
