"""Keeps the computer awake for people whose pads and phones it does not count as activity."""

import sys

import pygame

PATIENCE = 60 * 60
"""In seconds. It outlasts a break for dinner."""
_ES_CONTINUOUS, _ES_SYSTEM_REQUIRED, _ES_DISPLAY_REQUIRED = 0x80000000, 1, 2


class Vigil:
    def __init__(self) -> None:
        self.endless = False
        """As at a kiosk, which waits all day for somebody to come."""
        self._idle = 0.0
        self._awake: bool | None = None

    def stir(self) -> None:
        self._idle = 0

    def window_replaced(self) -> None:
        """SDL has been started afresh, and has forgotten what it was asked."""
        self._awake = None

    def tend(self, seconds: float) -> None:
        self._idle += seconds
        awake = self.endless or self._idle < PATIENCE
        if awake != self._awake:
            self._awake = awake
            _keep_awake(awake)


def _keep_awake(awake: bool) -> None:
    pygame.display.set_allow_screensaver(not awake)
    if sys.platform == "win32" and awake:
        import ctypes  # Here, because no other system needs it.

        # SDL asks only for the display, and Windows times the system's sleep apart. SDL's release ends both.
        needs = _ES_CONTINUOUS | _ES_SYSTEM_REQUIRED | _ES_DISPLAY_REQUIRED
        ctypes.windll.kernel32.SetThreadExecutionState(ctypes.c_uint(needs))
