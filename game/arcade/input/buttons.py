"""What scenes know about input."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal

# A dataclass takes a millisecond of the launch to define, so it is only for fields that are not compared.
from msgspec import Struct


class Button(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    PEEK = auto()
    HURRY = auto()
    PAUSE = auto()
    HELP = auto()
    FULL_SCREEN = auto()


DIRECTIONS = {Button.UP: (0, -1), Button.DOWN: (0, 1), Button.LEFT: (-1, 0), Button.RIGHT: (1, 0)}

Family = Literal["keyboard", "xbox", "playstation", "nintendo", "stick"]
Kind = Literal["keyboard", "pad", "stick"]
"""Devices of one kind share their bindings. A stick is a pad that SDL has no mapping for."""


@dataclass(frozen=True)
class Device:
    id: int
    family: Family
    """Decides the glyphs on screen."""
    buttons: int = field(default=0, compare=False)
    """How many a stick has."""

    @property
    def kind(self) -> Kind:
        return self.family if self.family in ("keyboard", "stick") else "pad"


KEYBOARD = Device(-1, "keyboard")


class Edge(Struct, frozen=True):
    """A physical control going down or up. Two controls, such as Enter and Space, can be one button."""

    device: Device
    control: str
    button: Button | None
    down: bool
    code: int | None = None
    """That of a key or a pad's button. A stick's direction has none."""


@dataclass(frozen=True)
class Press:
    button: Button
    device: Device
    code: int | None = field(default=None, compare=False)
    """Of the very key, where several mean this button."""


class Point(Struct, frozen=True):
    """The mouse or a finger, in layout units."""

    x: float
    y: float
    clicked: bool


class Release(Struct, frozen=True):
    """The mouse's button has been let go. Like `Scroll`, only a scene that `uses_mouse` hears of it."""


class Scroll(Struct, frozen=True):
    down: int
    """Notches of the wheel."""


class Typed(Struct, frozen=True):
    text: str


class RawPress(Struct, frozen=True):
    """A key or a pad's button, whatever it is bound to."""

    device: Device
    code: int


class LongHold(Struct, frozen=True):
    """Pause has been held for seconds or, on a stick, both of its buttons."""

    device: Device


Input = Press | Point | Release | Scroll | Typed | RawPress | LongHold
