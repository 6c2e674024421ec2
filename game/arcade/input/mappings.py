"""Teaches SDL the pads that it does not know."""

import sys
from collections.abc import Sequence

from pygame._sdl2 import controller


def add_mappings(lines: Sequence[str]) -> None:
    """pygame has no call for this, so it is made straight to the SDL that pygame has loaded.

    SDL's two environment variables would not do on Windows. One cannot hold a whole database, and the other
    cannot name a file in a folder such as Søren's.
    """
    if not lines:
        return
    import ctypes  # Here, because the title must not wait for it.

    # Windows finds a loaded library by its name, and other systems search what a module is linked to.
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else controller.__file__)
    for line in lines:
        sdl.SDL_GameControllerAddMapping(line.encode())
