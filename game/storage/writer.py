"""Writing to disk away from the frames."""

import threading
from collections.abc import Callable, Hashable

from game.storage.error_log import log_error

RETRY_SECONDS = 3
"""How long after a write has failed it is tried again."""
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
            if self._thread:
                return
            # A daemon, so that a disk that hangs cannot keep the program from ending.
            self._thread = thread = threading.Thread(target=self._work, daemon=True)
        try:
            thread.start()
        except RuntimeError:  # The system has no thread to spare. A late frame is better than a lost save.
            self._work()

    def flush(self) -> None:
        if thread := self._thread:
            thread.join(_LONGEST_WAIT)

    def _work(self) -> None:
        while job := self._next():
            try:
                job()
            except BaseException as error:  # Whatever becomes of one job, the others are still done.
                log_error("a write failed", error)

    def _next(self) -> Callable[[], None] | None:
        with self._lock:
            if not self._jobs:
                self._thread = None
                return None
            return self._jobs.pop(next(iter(self._jobs)))
