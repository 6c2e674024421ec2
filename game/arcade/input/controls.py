"""All devices as one stream of presses, with repeats and holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from game.arcade.input.bindings import STANDARD
from game.arcade.input.buttons import (
    DIRECTIONS,
    KEYBOARD,
    Button,
    Device,
    Edge,
    Input,
    LongHold,
    Point,
    Press,
    RawPress,
    Release,
    Scroll,
    Typed,
)
from game.arcade.input.keyboard import key_edges
from game.arcade.input.pads import Pads

REPEAT_AFTER = 0.4
REPEAT_EVERY = 0.11
HURRY_AFTER = 0.35
PAUSE_AFTER = 0.7
CARRY_OVER_FOR = 0.7
LONG_HOLD = 3
STUCK_AFTER = 30
"""A pad's button that is down for longer is taken to be stuck, and no longer counts as held."""
REPEAT_FOR = 6
_BOTH = (Button.CONFIRM, Button.BACK)


@dataclass
class _Hold:
    press: Press
    seconds: float = 0
    next_repeat: float = REPEAT_AFTER
    spent: bool = False
    set_aside: bool = False

    @property
    def stuck(self) -> bool:
        return self.seconds > STUCK_AFTER and self.press.device != KEYBOARD


class Controls:
    def __init__(
        self, to_layout: Callable[[tuple[int, int]], tuple[float, float]], mappings: Sequence[str]
    ) -> None:
        self._to_layout = to_layout
        self.bindings = STANDARD
        self.repeating = False
        """The input being delivered comes of a hold, and so may come of a stuck button."""
        self.raw = False
        """Keys and pad buttons arrive as themselves, so that one can be chosen for a binding."""
        self.any_key = False
        """A key or a pad's button that means nothing arrives too, as itself."""
        self.pads = Pads(mappings)
        self._holds: dict[tuple[Device, str], _Hold] = {}
        self._meaningless: set[tuple[Device, str]] = set()
        """Those that are down, and bound to nothing."""
        self._carried_over: set[tuple[Device, str]] = set()
        self._carry_seconds = 0.0
        self.typing = False
        pygame.key.stop_text_input()
        self.last_device = self._device_before = next(iter(self.pads.devices), KEYBOARD)
        self.used: set[Device] = set()
        """Those on which something has been pressed."""

    def set_typing(self, typing: bool) -> None:
        """Text input is off unless needed, because an input method would swallow keys."""
        if typing != self.typing:
            self.typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def window_replaced(self) -> None:
        """A key's release may be lost with the old window, or the new one may report it as pressed anew."""
        self._carried_over, self._carry_seconds = set(self._holds), CARRY_OVER_FOR
        self._holds, self._meaningless = {}, set()
        (pygame.key.start_text_input if self.typing else pygame.key.stop_text_input)()

    @property
    def hurrying(self) -> bool:
        return any(
            hold.press.button is Button.HURRY
            or (hold.press.button is Button.CONFIRM and hold.seconds >= HURRY_AFTER)
            for hold in self._holds.values()
            if not (hold.stuck or hold.set_aside)
        )

    @property
    def devices(self) -> list[Device]:
        return [KEYBOARD, *self.pads.devices]

    def park_pointer(self) -> None:
        """Moves the mouse off whatever it has just clicked, which may be a secret."""
        pygame.mouse.set_pos(0, 0)

    def is_held(self, button: Button, device: Device) -> bool:
        return any(hold.press == Press(button, device) and not hold.stuck for hold in self._holds.values())

    def spend_holds(self) -> None:
        """What is held now does nothing more until it is pressed again."""
        for hold in self._holds.values():
            hold.spent = True

    def set_aside(self, press: Press) -> None:
        """For a press that was only an aside: holding it does not hurry, and the hints do not follow it."""
        for hold in self._holds.values():
            hold.set_aside |= hold.press == press
        if not self.repeating:
            self.last_device = self._device_before

    def translate(self, event: pygame.Event) -> list[Input]:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                edges = key_edges(event, self.bindings, self.typing)
            case pygame.TEXTINPUT if self.typing:
                self.last_device = KEYBOARD
                return [Typed(event.text)]
            case pygame.MOUSEMOTION:
                return [Point(*self._to_layout(event.pos), clicked=False)]
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return [Point(*self._to_layout(event.pos), clicked=True)]
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return [Release()]
            case pygame.MOUSEWHEEL:
                return [Scroll(-event.y)]
            case _:
                edges = self.pads.edges(event, self.bindings)
                self._forget_unplugged()
        return [press for edge in edges if (press := self._track(edge))]

    def step(self, seconds: float) -> list[Press | LongHold]:
        """What comes of holding a button."""
        self._carry_seconds -= seconds
        for edge in self.pads.step(seconds):
            self._track(edge)
        presses: list[Press | LongHold] = []
        for hold in self._holds.values():
            hold.seconds += seconds
            button, device = hold.press.button, hold.press.device
            if hold.seconds - seconds < LONG_HOLD <= hold.seconds and self._completes_long_hold(hold):
                presses.append(LongHold(device))
            if hold.spent:
                continue
            if button in DIRECTIONS or (button is Button.BACK and self.typing and device == KEYBOARD):
                if hold.next_repeat <= hold.seconds < REPEAT_FOR:
                    hold.next_repeat += REPEAT_EVERY
                    presses.append(hold.press)
            elif button is Button.BACK and device != KEYBOARD and hold.seconds >= PAUSE_AFTER:
                # So that a stick with two buttons reaches the menu.
                hold.spent = True
                presses.append(Press(Button.PAUSE, device))
        return presses

    def _completes_long_hold(self, hold: _Hold) -> bool:
        button, device = hold.press.button, hold.press.device
        if button not in _BOTH or device == KEYBOARD:
            return button is Button.PAUSE
        (other,) = (Press(one, device) for one in _BOTH if one is not button)
        return any(one.press == other and one.seconds >= LONG_HOLD for one in self._holds.values())

    def _track(self, edge: Edge) -> Press | RawPress | None:
        control = (edge.device, edge.control)
        if not edge.down:
            self._holds.pop(control, None)
            self._carried_over.discard(control)
            self._meaningless.discard(control)
            return None
        if control in self._holds:  # The system's own key repeat.
            return None
        if control in self._carried_over and self._carry_seconds > 0:
            return None
        if self.raw and edge.code is not None:
            if edge.button:
                self._holds[control] = _Hold(Press(edge.button, edge.device), spent=True)
            return RawPress(edge.device, edge.code)
        if edge.button is None:
            if not self.any_key or edge.code is None or control in self._meaningless:
                return None
            self._meaningless.add(control)
            return RawPress(edge.device, edge.code)
        self._device_before, self.last_device = self.last_device, edge.device
        self.used.add(edge.device)
        self._holds[control] = _Hold(Press(edge.button, edge.device, edge.code))
        return self._holds[control].press

    def _forget_unplugged(self) -> None:
        present = self.devices
        self._holds = {control: hold for control, hold in self._holds.items() if control[0] in present}
        if self.last_device not in present:
            self.last_device = present[-1]
