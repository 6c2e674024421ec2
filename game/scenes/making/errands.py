"""Work that waits for a disk or a decoder, and so must keep off the frame's thread."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from threading import Thread
from typing import Generic, TypeVar

from game.packs.errors import Origin
from game.problems import Problem, Problems

T = TypeVar("T")
Key = TypeVar("Key")


def errand(work: Callable[[], T], must_finish: bool = False) -> Future[T]:
    """Unless it `must_finish`, a disk that never answers does not keep the program from closing."""
    future = Future[T]()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:  # It is raised again by whoever asks for the result.
            future.set_exception(error)

    Thread(target=run, daemon=not must_finish).start()
    return future


def problems_of(finished: Future[T]) -> tuple[Problem, ...]:
    """What went wrong through no fault of the program's."""
    match finished.exception():
        case Problems() as error:
            return error.problems
        case OSError() as error:
            return (Origin(Path(error.filename or "")).problem("making.disk", cause=error.strerror or "?"),)
    return ()


class Latest(Generic[Key, T]):
    """One piece of work at a time. What was asked for and then overtaken is never begun."""

    def __init__(self, work: Callable[[Key], T]) -> None:
        self._work = work
        self._begun: tuple[Key, Future[T]] | None = None

    def result_for(self, key: Key) -> Future[T] | None:
        """Nothing, until it is finished. Ask in every frame."""
        if self._begun and not self._begun[1].done():
            return None
        if self._begun and self._begun[0] == key:
            return self._begun[1]
        self._begun = key, errand(lambda: self._work(key))
        return None
