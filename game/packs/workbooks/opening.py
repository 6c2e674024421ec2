"""Has a workbook read by another process, and stops that if it costs too much.

calamine makes room for whatever a file claims to hold, and aborts when it cannot. A few hundred bytes can
claim gigabytes, in more ways than could be checked for here.
"""

import json
import subprocess
import sys
import threading
import time
from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE
from tempfile import TemporaryDirectory
from typing import IO

from game import data
from game.packs import limits
from game.packs.errors import Origin, PackError

Rows = list[tuple[int, list[str]]]
"""Those that hold anything, each with its number."""

_BOUNDS = {"check.many_columns": {"most": limits.COLUMNS}, "check.many_values": {"most": limits.VALUES}}


def sheets_of(raw: bytes, file: Path) -> Generator[Rows, None, None]:
    """Those that are not hidden, in order. Raises `PackError`."""
    try:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            copy = Path(folder, "book")
            copy.write_bytes(raw)
            command = [sys.executable, "-m", "game.packs.workbooks.worker", str(copy)]
            with subprocess.Popen(
                command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, cwd=data.PACKAGE.parent
            ) as worker:
                assert worker.stdin and worker.stdout
                try:
                    yield from _asked(worker.stdin, worker.stdout, Origin(file))
                finally:
                    worker.kill()
    except OSError as error:
        raise PackError(Origin(file).problem("check.unreadable", cause=error.strerror or "")) from None


def _asked(requests: IO[bytes], replies: IO[bytes], origin: Origin) -> Iterator[Rows]:
    import psutil  # While the worker starts.

    def keep_watch(id: int) -> None:
        with suppress(psutil.Error):  # It has ended.
            worker = psutil.Process(id)
            # A slow computer has taken longer to start it, and is given longer.
            most = max(limits.WORKBOOK_SECONDS, 8 * sum(worker.cpu_times()[:2]))
            watching.set()
            while worker.memory_info().rss < limits.WORKBOOK_MEMORY and sum(worker.cpu_times()[:2]) < most:
                time.sleep(0.004)
            worker.kill()
        watching.set()

    # It says which process it is, since on Windows the one that we start may only launch it.
    if not (greeting := replies.readline().strip()).isdigit():
        raise PackError(origin.problem("check.no_reader"))
    watching = threading.Event()
    threading.Thread(target=keep_watch, args=(int(greeting),), daemon=True).start()
    watching.wait()
    while True:
        requests.write(b"\n")
        requests.flush()
        line = replies.readline()
        # With no reply, it has been stopped, or could not have the memory that it asked for.
        match json.loads(line) if line.endswith(b"\n") else "check.big_workbook":
            case None:
                return
            case str(refusal):
                raise PackError(origin.problem(refusal, **_BOUNDS.get(refusal, {})))
            case rows:
                yield rows
