"""Folders to unpack in. They are hidden, so the shelf never shows half a game."""

import os
import shutil
import tempfile
import time
import weakref
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

DAY = 24 * 3600
_PREFIX = ".unpacking-"


class Scratch:
    """It goes when it is closed or forgotten. One that a kill has left goes when a later one is made."""

    def __init__(self, within: Path) -> None:
        within.mkdir(parents=True, exist_ok=True)
        remove_older(within.glob(f"{_PREFIX}*"), DAY)
        self.folder = Path(tempfile.mkdtemp(dir=within, prefix=_PREFIX))
        self._remove = weakref.finalize(self, shutil.rmtree, self.folder, ignore_errors=True)

    def close(self) -> None:
        self._remove()


def remove_older(folders: Iterable[Path], seconds: float) -> None:
    for folder in list(folders):
        with suppress(OSError):
            if folder.lstat().st_mtime < time.time() - seconds:
                shutil.rmtree(folder)


def files_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.is_file())


def flush(folder: Path) -> None:
    """Or a power cut could leave it in its final place, with its files empty."""
    for file in files_in(folder):
        with file.open("r+b") as stream:
            os.fsync(stream.fileno())
