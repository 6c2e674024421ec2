"""Gamepads that SDL has a mapping for, and sticks that it has not."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

import pygame
from pygame._sdl2 import controller

from game.arcade.input.axis import Axis
from game.arcade.input.bindings import Bindings
from game.arcade.input.buttons import DIRECTIONS, Button, Device, Edge, Family
from game.arcade.input.mappings import add_mappings

# SDL reports how a pad's controls stand just after it is opened. What is down by then, nobody has pressed.
_WAKING_SECONDS = 0.04
_FAMILY_WORDS: dict[Family, tuple[str, ...]] = {
    "playstation": ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}


@dataclass
class Pad:
    device: Device
    joystick: pygame.joystick.JoystickType
    controller: object
    """Kept because SDL closes a pad once nothing refers to it."""
    name: str = ""
    """Its model, and which one of that model it is. Unlike its id, this outlasts sleep and a restart."""
    stick: tuple[Axis, Axis] = field(default_factory=lambda: (Axis(), Axis()))
    down: set[int] = field(default_factory=set)
    pointing: dict[str, Button] = field(default_factory=dict)
    seconds: float = 0

    @property
    def mapped(self) -> bool:
        return self.device.family != "stick"

    @property
    def _waking(self) -> bool:
        return self.seconds < _WAKING_SECONDS

    def button(self, number: int, bindings: Bindings, down: bool) -> list[Edge]:
        (self.down.add if down else self.down.discard)(number)
        edge = Edge(self.device, f"button {number}", bindings.meaning(self.device.kind, number), down, number)
        return [] if self._waking else [edge]

    def axis(self, number: int, value: float) -> list[Edge]:
        if number > 1:  # Triggers rest at -1, which would look like a push.
            return []
        self.stick[number].move(value)
        if self._waking:
            self.stick[number].distrust()
        return self._lean()

    def hat(self, x: int, y: int) -> list[Edge]:
        return [] if self._waking else self._point("hat", x, y)

    def step(self, seconds: float) -> list[Edge]:
        """A stick that has been found stuck lets go."""
        self.seconds += seconds
        for axis in self.stick:
            axis.step(seconds)
        return [edge for edge in self._lean() if not edge.down] if "stick" in self.pointing else []

    def _lean(self) -> list[Edge]:
        return self._point("stick", *(axis.push * abs(axis.value) for axis in self.stick))

    def _point(self, control: str, x: float, y: float) -> list[Edge]:
        """One direction at a time: a diagonal keeps the one it had."""
        reach = {button: x * dx + y * dy for button, (dx, dy) in DIRECTIONS.items()}
        edges = []
        if held := self.pointing.get(control):
            if reach[held] > 0:
                return []
            edges.append(Edge(self.device, control, self.pointing.pop(control), down=False))
        strongest = max(reach, key=reach.__getitem__)
        if reach[strongest] > 0:
            self.pointing[control] = strongest
            edges.append(Edge(self.device, control, strongest, down=True))
        return edges


class Pads:
    def __init__(self, mappings: Sequence[str]) -> None:
        """`mappings` are lines in SDL's format, for pads that it does not know."""
        self._pads: dict[int, Pad] = {}
        self.failure: str | None = None
        """Why no pad can be used. The keyboard and phones still can."""
        try:
            pygame.joystick.init()
            controller.init()
        except pygame.error as error:
            self.failure = str(error)
            return
        add_mappings(mappings)
        for index in range(pygame.joystick.get_count()):
            self._open(index)

    @property
    def all(self) -> list[Pad]:
        return list(self._pads.values())

    def step(self, seconds: float) -> list[Edge]:
        return [edge for pad in self._pads.values() for edge in pad.step(seconds)]

    def rumble(self, device: int) -> None:
        if pad := self._pads.get(device):
            with suppress(pygame.error):
                pad.joystick.rumble(0.5, 0.8, 220)

    @property
    def devices(self) -> list[Device]:
        return [pad.device for pad in self._pads.values()]

    def edges(self, event: pygame.Event, bindings: Bindings) -> list[Edge]:
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
        pad = self._pads.get(getattr(event, "instance_id", -1))
        if pad is None:
            return []
        # A mapped pad reports everything twice, as a controller and as a joystick.
        match event.type, pad.mapped:
            case pygame.JOYDEVICEREMOVED, _:
                del self._pads[pad.device.id]
            case (pygame.CONTROLLERBUTTONDOWN, True) | (pygame.JOYBUTTONDOWN, False):
                return pad.button(event.button, bindings, down=True)
            case (pygame.CONTROLLERBUTTONUP, True) | (pygame.JOYBUTTONUP, False):
                return pad.button(event.button, bindings, down=False)
            case pygame.CONTROLLERAXISMOTION, True:
                return pad.axis(event.axis, event.value / 32767)
            case pygame.JOYAXISMOTION, False:
                return pad.axis(event.axis, event.value)
            case pygame.JOYHATMOTION, False:
                return pad.hat(event.value[0], -event.value[1])
        return []

    def _open(self, index: int) -> None:
        try:
            joystick = pygame.Joystick(index)
            mapped = controller.Controller(index) if controller.is_controller(index) else None
        except pygame.error:  # Unplugged again before its event arrived.
            return
        family = _family(mapped.name or "") if mapped else "stick"
        device = Device(joystick.get_instance_id(), family, joystick.get_numbuttons())
        names = (f"{joystick.get_guid()}/{number}" for number in count(1))
        name = next(name for name in names if all(pad.name != name for pad in self._pads.values()))
        self._pads.setdefault(device.id, Pad(device, joystick, mapped, name))


def _family(name: str) -> Family:
    matches = (family for family, words in _FAMILY_WORDS.items() if any(w in name.lower() for w in words))
    return next(matches, "xbox")
