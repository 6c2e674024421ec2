"""A pad that SDL takes for a real one, made through the very library that pygame has loaded."""

import ctypes
from functools import cache
from pathlib import Path
from typing import Self
from unittest import SkipTest

import pygame

from game.arcade.input.bindings import DEFAULTS
from game.arcade.input.buttons import DIRECTIONS, Button

_Rumble = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *(
            (name, ctypes.c_uint16)
            for name in ("version", "type", "axes", "buttons", "hats", "vendor", "product", "padding")
        ),
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("before_rumble", ctypes.c_void_p * 3),
        ("rumble", _Rumble),
        ("after_rumble", ctypes.c_void_p * 3),
    )


@cache
def _sdl() -> ctypes.CDLL:
    package = Path(pygame.__file__).parent
    found = [
        *package.parent.glob("pygame_ce.libs/libSDL2-2*"),
        *package.glob(".dylibs/libSDL2-2*"),
        *package.glob("SDL2.dll"),
    ]
    if not found:
        raise SkipTest("this pygame does not bring its own SDL library")
    sdl = ctypes.CDLL(str(found[0]))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self, mapped: bool) -> None:
        """One that is not `mapped` is a stick with two buttons."""
        self.sdl, self._mapped = _sdl(), mapped
        self.rumbles = 0
        self._on_rumble = _Rumble(self._rumble)
        shape = (1, 6, 15, 0) if mapped else (0, 3, 2, 1)
        index = self.sdl.SDL_JoystickAttachVirtualEx(
            ctypes.byref(_Description(1, *shape, rumble=self._on_rumble))
        )
        assert index >= 0
        self._handle: ctypes.c_void_p | None = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(index))
        self.id: int = self.sdl.SDL_JoystickInstanceID(self._handle)

    def _rumble(self, _: int, low: int, high: int) -> int:
        self.rumbles += bool(low or high)
        return 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.unplug()

    def unplug(self) -> None:
        if self._handle:
            self.sdl.SDL_JoystickClose(self._handle)
            # Its index changes as other pads come and go.
            ids = [self.sdl.SDL_JoystickGetDeviceInstanceID(n) for n in range(self.sdl.SDL_NumJoysticks())]
            self.sdl.SDL_JoystickDetachVirtual(ids.index(self.id))
            self._handle = None

    def axis(self, number: int, value: float) -> None:
        self.sdl.SDL_JoystickSetVirtualAxis(self._handle, number, ctypes.c_int16(round(value * 32767)))

    def hat(self, value: int) -> None:
        self.sdl.SDL_JoystickSetVirtualHat(self._handle, 0, value)

    def button(self, number: int, down: bool) -> None:
        self.sdl.SDL_JoystickSetVirtualButton(self._handle, number, int(down))

    def __call__(self, button: Button, down: bool) -> None:
        """Works the control that means this button. It has the shape of a driver's device."""
        if button in DIRECTIONS and not self._mapped:
            for number, value in enumerate(DIRECTIONS[button]):
                self.axis(number, value if down else 0)
        else:
            self.button(DEFAULTS["pad" if self._mapped else "stick"][button][0], down)
