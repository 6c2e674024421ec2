"""Work that is too slow for a frame, and cannot be cut into steps, such as decoding a photo."""

from collections.abc import Callable, Generator
from functools import cache
from typing import TYPE_CHECKING, Literal, TypeVar

from game.arcade.memory import return_freed_memory

if TYPE_CHECKING:  # It brings `logging`, and the title comes up without either.
    from concurrent.futures import Executor

T = TypeVar("T")
_SECONDS_A_STEP = 0.001
Kind = Literal["photos", "fonts"]
"""Apart, so that no name waits behind a shelf of photos."""


@cache
def worker_for(kind: Kind) -> "Executor":
    """One thread is enough: the other core is for the frames."""
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(1, kind)


def in_the_background(work: Callable[[], T], kind: Kind = "photos") -> Generator[None, None, T]:
    """Steps that only wait for it. If they are dropped before it has begun, it never does."""
    from concurrent.futures import wait

    job = worker_for(kind).submit(_tidily, work)
    try:
        while not wait([job], _SECONDS_A_STEP).done:
            yield
        return job.result()
    finally:
        job.cancel()


def ahead_of_need(work: Callable[[], object]) -> None:
    worker_for("photos").submit(_tidily, work)


def _tidily(work: Callable[[], T]) -> T:
    try:
        return work()
    finally:
        return_freed_memory()
