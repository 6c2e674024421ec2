"""Writing to disk away from the frames."""

import threading
from collections.abc import Callable, Hashable

_LONGEST_WAIT = 10


class Writer:
    """Runs jobs in order, on a thread. A job that is still waiting gives way to a newer one with its key."""

    def __init__(self) -> None:
        self._jobs: dict[Hashable, Callable[[], None]] = {}
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def submit(self, key: Hashable, job: Callable[[], None]) -> None:
        with self._lock:
            self._jobs[key] = job
            if self._thread is None:
                # A daemon, so that a disk that hangs cannot keep the program from ending.
                self._thread = threading.Thread(target=self._work, daemon=True)
                self._thread.start()

    def flush(self) -> None:
        if thread := self._thread:
            thread.join(_LONGEST_WAIT)

    def _work(self) -> None:
        try:
            while job := self._next():
                job()
        except BaseException:
            self._thread = None
            raise

    def _next(self) -> Callable[[], None] | None:
        with self._lock:
            if not self._jobs:
                self._thread = None
                return None
            return self._jobs.pop(next(iter(self._jobs)))
