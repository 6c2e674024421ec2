"""Gives freed memory back to the system."""

import sys


def return_freed_memory() -> None:
    """glibc keeps the holes that pictures leave in its heap, so over hours of games the process swells."""
    if sys.platform == "linux":
        import ctypes  # Here, because the title must not wait for it.

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):  # musl has none.
            trim(0)
