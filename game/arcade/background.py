"""Work that is too slow for a frame, and cannot be cut into steps, such as decoding a photo."""

from collections.abc import Callable, Generator
from concurrent.futures import Executor, ThreadPoolExecutor, wait
from typing import TypeVar

from game.arcade.memory import return_freed_memory

T = TypeVar("T")
_SECONDS_A_STEP = 0.001
PHOTOS = ThreadPoolExecutor(1, "photos")
"""One thread is enough: the other core is for the frames."""
FONTS = ThreadPoolExecutor(1, "fonts")
"""Apart, so that no name waits behind a shelf of photos."""


def in_the_background(work: Callable[[], T], worker: Executor = PHOTOS) -> Generator[None, None, T]:
    """Steps that only wait for it. If they are dropped before it has begun, it never does."""
    job = worker.submit(_tidily, work)
    try:
        while not wait([job], _SECONDS_A_STEP).done:
            yield
        return job.result()
    finally:
        job.cancel()


def ahead_of_need(work: Callable[[], object]) -> None:
    PHOTOS.submit(_tidily, work)


def _tidily(work: Callable[[], T]) -> T:
    try:
        return work()
    finally:
        return_freed_memory()
