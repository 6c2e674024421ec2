"""Processes that share out a long calculation."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor

_MOST_WORKERS = 61
"""Windows cannot wait for more."""


def useful_workers() -> int:
    """One for each core that this process may use, which in a container can be few of the machine's."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_WORKERS)


def pool(workers: int, fork: bool = False) -> ProcessPoolExecutor:
    """A fork starts at once, but would share a window and a sound device. Only Linux forks safely."""
    context = multiprocessing.get_context("fork" if fork and sys.platform == "linux" else "spawn")
    return ProcessPoolExecutor(workers, context, initializer=_follow_the_parent)


def _follow_the_parent() -> None:
    """Ctrl+C is the parent's to handle, and a worker must not outlive a parent that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()

    def leave_with_it() -> None:
        if parent:
            parent.join()
            os._exit(1)

    threading.Thread(target=leave_with_it, daemon=True).start()
