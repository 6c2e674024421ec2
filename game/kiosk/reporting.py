"""The kiosk's log, and how the game talks to its supervisor."""

import logging
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from game.kiosk.supervisor import BEAT, log

LOG_BYTES, OLD_LOGS = 256_000, 3


def open_log(folder: Path) -> logging.Handler:
    """A kiosk with nowhere to write its log runs without one."""
    handler: logging.Handler = logging.NullHandler()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(folder / "tabellone.log", "a", LOG_BYTES, OLD_LOGS, "utf-8")
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    logging.raiseExceptions = False
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    return handler


def when_dismissed(stop: Callable[[], None]) -> None:
    """Calls `stop` from another thread when the supervisor closes the game's input, or dies."""
    # On Windows, whatever touches a pipe waits while another thread reads it, and a library or a bot's
    # process touches the standard input as it starts. So they are given an empty one in its place.
    pipe = os.dup(sys.stdin.fileno())
    with Path(os.devnull).open("rb") as empty:
        os.dup2(empty.fileno(), sys.stdin.fileno())

    def wait() -> None:
        os.read(pipe, 1)
        stop()

    threading.Thread(target=wait, daemon=True).start()


def beating(frame: Callable[[float], None]) -> Callable[[float], None]:
    """The same frame, which also tells the supervisor every second that the loop still turns."""
    due = 0.0

    def frame_and_beat(elapsed: float) -> None:
        nonlocal due
        frame(elapsed)
        if time.monotonic() >= due:
            due = time.monotonic() + 1
            with suppress(OSError):  # The supervisor has died, and the game is about to close.
                os.write(sys.stdout.fileno(), f"{BEAT}\n".encode())

    return frame_and_beat
