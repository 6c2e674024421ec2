"""Work that is too slow for a frame, and cannot be cut into steps, such as decoding a photo."""

from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from game.arcade.memory import return_freed_memory

T = TypeVar("T")
_SECONDS_A_STEP = 0.001
_worker = ThreadPoolExecutor(1, "background")
"""One is enough: the other core is for the frames."""


def in_the_background(work: Callable[[], T]) -> Generator[None, None, T]:
    """Steps that only wait for it. If they are dropped before it has begun, it never does."""
    job = _worker.submit(_tidily, work)
    try:
        while not wait([job], _SECONDS_A_STEP).done:
            yield
        return job.result()
    finally:
        job.cancel()


def ahead_of_need(work: Callable[[], object]) -> None:
    _worker.submit(_tidily, work)


def _tidily(work: Callable[[], T]) -> T:
    try:
        return work()
    finally:
        return_freed_memory()
