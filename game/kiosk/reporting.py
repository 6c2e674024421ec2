"""The kiosk's log, and how the game talks to its supervisor."""

import logging
import os
import sys
import time
import traceback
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


def crash_report(error: BaseException) -> str:
    """Its kind and where it happened. The message is left out, since it may quote a name, a hand or a PIN."""
    frames = traceback.extract_tb(error.__traceback__)
    places = (
        f"  {'/'.join(Path(frame.filename).parts[-3:])}:{frame.lineno} in {frame.name}" for frame in frames
    )
    return "\n".join((f"crashed with {type(error).__name__}", *places))


def beating(frame: Callable[[float], None], orphaned: Callable[[], None]) -> Callable[[float], None]:
    """The same frame, which also tells the supervisor every second that the loop still turns."""
    due = 0.0

    def frame_and_beat(elapsed: float) -> None:
        nonlocal due
        frame(elapsed)
        if time.monotonic() >= due:
            due = time.monotonic() + 1
            try:
                os.write(sys.stdout.fileno(), f"{BEAT}\n".encode())
            except OSError:
                orphaned()

    return frame_and_beat
