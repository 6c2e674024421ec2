"""A folder that is kept up to date with a game or a party, whatever happens to the disk."""

import errno
import shutil
import time
from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from filelock import FileLock, Timeout

from game.engine.protocol import Refused
from game.engine.text import Text, text
from game.packs.errors import PackError
from game.storage.error_log import log_error
from game.storage.pack_copy import PartLost
from game.storage.writer import RETRY_SECONDS, Writer
from game.tiled.model import MapError

_PATIENCE_SECONDS = 8

Value = TypeVar("Value")


class KeptFolder(ABC, Generic[Value]):
    """No other copy of the console can use the folder while this one has it."""

    def __init__(self, folder: Path, writer: Writer) -> None:
        self.folder, self._writer = folder, writer
        self._lock = FileLock(folder / "lock", timeout=0, thread_local=False)
        self._wanted: Value | None = None
        self._unchecked = 0.0
        self._waiting_since: float | None = None
        # The rest is the writer's.
        self._on_disk: Value | None = None
        self._failure: Text | None = None

    @abstractmethod
    def _write(self, wanted: Value) -> None:
        """On the writer's thread, again and again. It has nothing to do if the files are as it left them."""

    @abstractmethod
    def _unlink_files(self) -> None:
        """Deletes what makes the folder one that can be continued."""

    @property
    def trouble(self) -> Text | None:
        """Why it is not being saved. A write that is only under way is no trouble."""
        since = self._waiting_since
        overdue = since is not None and time.monotonic() - since > _PATIENCE_SECONDS
        return self.unsaved if self._failure or overdue else None

    @property
    def unsaved(self) -> Text | None:
        """Why its latest change is not on disk, for whoever has already waited for the writer."""
        if self._wanted is None:
            return None
        return self._failure or (None if self._on_disk is self._wanted else text("saving.trouble.slow"))

    def take(self) -> None:
        """For a folder that exists. Raises `Refused` if another copy of the console has it."""
        self._writer.flush()  # This console may be about to let go of it.
        try:
            self._hold_lock()
        except Timeout:
            raise Refused(text("refused.save_in_use")) from None
        except OSError:  # A folder that cannot be written can still be read.
            pass

    def keep(self, value: Value) -> None:
        self._wanted = value
        self._check()

    def tend(self, seconds: float) -> None:
        """Every so often it tries a failed write again, and puts back what has been deleted or spoilt."""
        self._unchecked += seconds
        if self._unchecked >= RETRY_SECONDS:
            self._check()

    def make_sure(self) -> Text | None:
        """Waits until it is on disk, or else says why it is not."""
        self._check()
        self._writer.flush()
        return self.unsaved

    def close(self) -> None:
        """Leaves it to be continued, by this copy of the console or another."""
        self._check()
        self._writer.submit((self, "close"), self._lock.release)

    def discard(self) -> None:
        self._wanted = None
        self._writer.submit(self, self._remove)

    def _hold_lock(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        if not (self.folder / "lock").exists():  # A lock on a file that has been deleted keeps nobody out.
            self._lock.release()
        if not self._lock.is_locked:
            self._lock.acquire()

    def _check(self) -> None:
        self._unchecked = 0
        if self._wanted is not None:  # Or else this job would take the place of a discard's.
            self._waiting_since = self._waiting_since or time.monotonic()
            self._writer.submit(self, self._catch_up)

    def _catch_up(self) -> None:
        try:
            if (wanted := self._wanted) is not None:
                self._write(wanted)
                self._on_disk = wanted
            self._failure = None
        except Exception as error:
            before, self._failure = self._failure, _in_words(error)
            if self._failure != before:
                log_error("a save failed", error)
        self._waiting_since = None

    def _remove(self) -> None:
        with suppress(OSError):
            self._unlink_files()
        self._lock.release()
        shutil.rmtree(self.folder, ignore_errors=True)


def _in_words(error: Exception) -> Text:
    if isinstance(error, PackError | MapError | PartLost):
        return text("saving.trouble.files")
    if not isinstance(error, OSError):
        return text("saving.trouble.other")
    full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    return text("warning.disk_full" if full else "warning.unsaved")
