"""One party's folder, kept up to date with the party whatever happens to the disk."""

import shutil
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from game.engine.text import Text, text
from game.storage.evening_record import EveningRecord, encode
from game.storage.files import PARTY_FILE, mark_as_played_last, remove_unfinished_writes, write_atomically
from game.storage.slot import in_words
from game.storage.writer import RETRY_SECONDS, Writer


class EveningFile:
    """No other copy of the console can use the folder while this one has it."""

    def __init__(self, folder: Path, writer: Writer) -> None:
        self.folder, self._writer = folder, writer
        self._lock = FileLock(folder / "lock", timeout=0, thread_local=False)
        self._wanted: EveningRecord | None = None
        self._unchecked = 0.0
        # The rest is the writer's.
        self._written: EveningRecord | None = None
        self.trouble: Text | None = None

    @property
    def unsaved(self) -> Text | None:
        if self._wanted is None or self._wanted is self._written:
            return None
        return self.trouble or text("saving.trouble.slow")

    def lock(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        if not self._lock.is_locked:
            self._lock.acquire()

    def save(self, record: EveningRecord) -> None:
        self._wanted = record
        self._check()

    def tend(self, seconds: float) -> None:
        self._unchecked += seconds
        if self._unchecked >= RETRY_SECONDS:
            self._check()

    def make_sure(self) -> Text | None:
        self._check()
        self._writer.flush()
        return self.unsaved

    def close(self) -> None:
        self._check()
        self._writer.submit((self, "close"), self._lock.release)

    def discard(self) -> None:
        self._wanted = None
        self._writer.submit(self, self._remove)

    def _check(self) -> None:
        self._unchecked = 0
        if self._wanted:
            self._writer.submit(self, self._catch_up)

    def _catch_up(self) -> None:
        wanted, file = self._wanted, self.folder / PARTY_FILE
        try:
            if wanted and (wanted is not self._written or not file.exists()):
                self.lock()
                mark_as_played_last(self.folder)
                write_atomically(file, encode(wanted))
                remove_unfinished_writes(file)
            self._written, self.trouble = wanted, None
        except OSError as error:
            self._written, self.trouble = None, in_words(error)

    def _remove(self) -> None:
        with suppress(OSError):
            (self.folder / PARTY_FILE).unlink()
        self._lock.release()
        shutil.rmtree(self.folder, ignore_errors=True)
