"""One party's folder."""

from contextlib import suppress
from pathlib import Path

from game.storage.evening_record import EveningRecord, encode
from game.storage.files import PARTY_FILE, mark_as_played_last, remove_unfinished_writes, write_atomically
from game.storage.kept_folder import KeptFolder
from game.storage.writer import Writer


class EveningFile(KeptFolder[EveningRecord]):
    def __init__(self, folder: Path, writer: Writer) -> None:
        super().__init__(folder, writer)
        self._file, self._content = folder / PARTY_FILE, b""

    def _write(self, wanted: EveningRecord) -> None:
        with suppress(OSError):
            if wanted is self._on_disk and self._file.read_bytes() == self._content:
                return
        self._hold_lock()
        mark_as_played_last(self.folder)
        self._content = encode(wanted)
        write_atomically(self._file, self._content)
        remove_unfinished_writes(self._file)

    def _unlink_files(self) -> None:
        self._file.unlink()
