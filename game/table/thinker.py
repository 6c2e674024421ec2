"""A second process for long thinking. A thread would not do: it would take frames from the game.

It is no pool of multiprocessing's, which would start a third process, of 12 MiB, and keep it all evening.
"""

import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from subprocess import DEVNULL, PIPE
from typing import TypeVar, cast

from game import data
from game.table import thinking

T = TypeVar("T")
_waiter = ThreadPoolExecutor(1, "thinker")
"""Only its thread touches the process."""
_process: subprocess.Popen[bytes] | None = None


def submit(job: Callable[[], T]) -> Future[T]:
    return _waiter.submit(_have_done, job)


def dismiss() -> None:
    """The next game has a use for its memory. Another starts when one is needed."""
    if _process:
        _waiter.submit(_end)


def _have_done(job: Callable[[], T]) -> T:
    """If the process cannot be had, or dies, the job is done here instead: late is better than never."""
    global _process
    try:
        _process = _process or subprocess.Popen(
            [sys.executable, "-m", thinking.__name__],
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
            cwd=data.PACKAGE.parent,
        )
        assert _process.stdin and _process.stdout
        _process.stdin.write(pickle.dumps(job))
        _process.stdin.flush()
        return cast(T, pickle.load(_process.stdout))
    except (OSError, EOFError, pickle.UnpicklingError):
        _end()
        return job()


def _end() -> None:
    global _process
    process, _process = _process, None
    if process:
        with suppress(OSError), process:
            process.kill()
