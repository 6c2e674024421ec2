"""Has a guest's photo decoded by another process, since a thread could not be stopped at the time cap."""

import asyncio
import subprocess
import sys
from subprocess import DEVNULL, PIPE
from typing import Literal

from game import data
from game.phones import limits

TOO_BIG = 10
"""The worker's exit status. Python and the C runtimes use the lowest for failures of their own."""
WhyNot = Literal["too_big", "not_a_picture", "too_slow", "busy"]
"""Returned, since a traceback would keep the whole file in memory until garbage is next collected."""


async def decoded(content: bytes) -> bytes | WhyNot:
    """A fresh square JPEG, or why not. Even if this is cancelled, the worker ends first."""
    bounds = (str(limits.PHOTO_SIDE), str(limits.PHOTO_PIXELS))
    command = [sys.executable, "-m", "game.phones.photo_worker", *bounds]
    try:
        worker = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, cwd=data.PACKAGE.parent)
    except OSError:  # No memory or no file is left.
        return "busy"
    exchange = asyncio.get_running_loop().run_in_executor(None, worker.communicate, content)
    try:
        in_time, _ = await asyncio.wait([exchange], timeout=limits.SECONDS_TO_DECODE_A_PHOTO)
    finally:
        worker.kill()
        square = (await exchange)[0]
    if not in_time:
        return "too_slow"
    if worker.returncode:
        return "too_big" if worker.returncode == TOO_BIG else "not_a_picture"
    return square
