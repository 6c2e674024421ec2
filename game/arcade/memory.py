"""Gives freed memory back to the system."""

import gc
import sys
from functools import cache

from game.arcade.backstage import aside


def collect_garbage() -> None:
    """Frees what the last game has left, so that no collection falls due in this one."""
    _set_aside_what_is_loaded()
    gc.collect()


@cache
def _set_aside_what_is_loaded() -> None:
    """Once. Going through all the code and the packs takes several frames' time, and they stay anyway."""
    gc.freeze()


def return_freed_memory() -> None:
    """glibc keeps the holes that pictures leave in its heap, so over hours of games the process swells."""
    if sys.platform == "linux":
        import ctypes  # Here, because the title must not wait for it.

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):  # musl has none.
            with aside():
                trim(0)
