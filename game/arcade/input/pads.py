"""Gamepads that SDL has a mapping for, and sticks that it has not."""

from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

from game.arcade.input.bindings import Bindings
from game.arcade.input.buttons import DIRECTIONS, Button, Device, Edge, Family

# A stick must pass the first to count and fall under the second to let go, so it cannot chatter.
PUSHED, RELEASED = 0.55, 0.35

_FAMILY_WORDS: dict[Family, tuple[str, ...]] = {
    "playstation": ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}


@dataclass
class _Pad:
    device: Device
    handle: object
    """Kept because SDL closes a pad once nothing refers to it."""
    stick: list[float] = field(default_factory=lambda: [0.0, 0.0])
    pointing: dict[str, Button] = field(default_factory=dict)

    @property
    def mapped(self) -> bool:
        return self.device.family != "stick"

    def button(self, number: int, bindings: Bindings, down: bool) -> list[Edge]:
        return [
            Edge(self.device, f"button {number}", bindings.meaning(self.device.kind, number), down, number)
        ]

    def axis(self, number: int, value: float) -> list[Edge]:
        if number > 1:  # Triggers rest at -1, which would look like a push.
            return []
        self.stick[number] = value
        return self.point("stick", *self.stick)

    def point(self, control: str, x: float, y: float) -> list[Edge]:
        """One direction at a time: a diagonal keeps the one it had."""
        reach = {button: x * dx + y * dy for button, (dx, dy) in DIRECTIONS.items()}
        edges = []
        if held := self.pointing.get(control):
            if reach[held] >= RELEASED:
                return []
            edges.append(Edge(self.device, control, self.pointing.pop(control), down=False))
        strongest = max(reach, key=reach.__getitem__)
        if reach[strongest] >= PUSHED:
            self.pointing[control] = strongest
            edges.append(Edge(self.device, control, strongest, down=True))
        return edges


class Pads:
    def __init__(self) -> None:
        pygame.joystick.init()
        controller.init()
        self._pads: dict[int, _Pad] = {}
        for index in range(pygame.joystick.get_count()):
            self._open(index)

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
                return pad.point("hat", event.value[0], -event.value[1])
        return []

    def _open(self, index: int) -> None:
        try:
            joystick = pygame.Joystick(index)
            mapped = controller.Controller(index) if controller.is_controller(index) else None
        except pygame.error:  # Unplugged again before its event arrived.
            return
        family = _family(mapped.name or "") if mapped else "stick"
        device = Device(joystick.get_instance_id(), family, joystick.get_numbuttons())
        self._pads.setdefault(device.id, _Pad(device, (joystick, mapped)))


def _family(name: str) -> Family:
    matches = (family for family, words in _FAMILY_WORDS.items() if any(w in name.lower() for w in words))
    return next(matches, "xbox")
