"""Gives freed memory back to the system."""

import ctypes
import gc
import sys
from functools import cache

from game.arcade.backstage import aside

_M_ARENA_MAX = -8


def collect_garbage() -> None:
    """Frees what the last game has left, so that no collection falls due in this one."""
    _set_aside_what_is_loaded()
    gc.collect()


@cache
def _set_aside_what_is_loaded() -> None:
    """Once. Going through all the code and the packs takes several frames' time, and they stay anyway."""
    gc.freeze()


def share_one_heap() -> None:
    """Before any thread starts. glibc would give each its own, whose holes no other thread can fill."""
    if sys.platform == "linux" and (tune := getattr(ctypes.CDLL(None), "mallopt", None)):  # musl has none.
        tune(_M_ARENA_MAX, 1)


def return_freed_memory() -> None:
    """glibc keeps the holes that pictures leave in its heap, so over hours of games the process swells."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        with aside():
            trim(0)
