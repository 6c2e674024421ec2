"""Has a workbook read by another process.

calamine makes room for whatever a file claims to hold, and aborts when it cannot. A few hundred bytes can
claim gigabytes, in more ways than could be checked for here. So it works where it can be stopped.
"""

import json
import subprocess
import sys
from collections.abc import Generator, Iterable, Iterator
from pathlib import Path
from subprocess import DEVNULL, PIPE
from tempfile import TemporaryDirectory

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
                command, stdin=DEVNULL, stdout=PIPE, stderr=DEVNULL, cwd=data.PACKAGE.parent
            ) as worker:
                try:
                    yield from _told(worker.stdout or (), Origin(file))
                finally:
                    worker.kill()
    except OSError as error:
        raise PackError(Origin(file).problem("check.unreadable", cause=error.strerror or "")) from None


def _told(lines: Iterable[bytes], origin: Origin) -> Iterator[Rows]:
    for line in lines:
        match json.loads(line) if line.endswith(b"\n") else "check.big_workbook":
            case None:
                return
            case str(refusal):
                raise PackError(origin.problem(refusal, **_BOUNDS.get(refusal, {})))
            case rows:
                yield rows
    # It stopped itself, or could not have the memory that it asked for.
    raise PackError(origin.problem("check.big_workbook"))
