"""A pad that SDL takes for a real one, made through the very library that pygame has loaded."""

import ctypes
from pathlib import Path

import pygame
import pytest

from game.arcade.input.bindings import DEFAULTS
from game.arcade.input.buttons import DIRECTIONS


def _sdl():
    package = Path(pygame.__file__).parent
    found = [
        *package.parent.glob("pygame_ce.libs/libSDL2-2*"),
        *package.glob(".dylibs/libSDL2-2*"),
        *package.glob("SDL2.dll"),
    ]
    if not found:
        pytest.skip("this pygame does not bring its own SDL library")
    sdl = ctypes.CDLL(str(found[0]))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self, mapped):
        self._sdl, self._mapped = _sdl(), mapped
        shape = (1, 6, 15, 0) if mapped else (0, 3, 2, 1)
        self._index = self._sdl.SDL_JoystickAttachVirtual(*shape)
        assert self._index >= 0
        self._handle = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.unplug()

    def unplug(self):
        if self._handle:
            self._sdl.SDL_JoystickClose(self._handle)
            self._sdl.SDL_JoystickDetachVirtual(self._index)
            self._handle = None

    def axis(self, number, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._handle, number, ctypes.c_int16(round(value * 32767)))

    def hat(self, value):
        self._sdl.SDL_JoystickSetVirtualHat(self._handle, 0, value)

    def __call__(self, button, down):
        """Works the control that means this button. It has the shape of a driver's device."""
        if button in DIRECTIONS and not self._mapped:
            for number, value in enumerate(DIRECTIONS[button]):
                self.axis(number, value if down else 0)
            return
        self.button(DEFAULTS["pad" if self._mapped else "stick"][button][0], down)

    def button(self, number, down):
        self._sdl.SDL_JoystickSetVirtualButton(self._handle, number, int(down))
