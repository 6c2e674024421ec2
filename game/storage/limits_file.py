"""`limits.json`: the people who have set limits this evening, so that a restart loses none."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from game.rules.people import Comforts
from game.storage.files import write_atomically
from game.storage.writer import Writer

FORMAT = 1
_EVENING_SECONDS = 12 * 3600


class StoredPerson(msgspec.Struct):
    id: int
    name: str
    nickname: str
    comforts: Comforts


class _Version(msgspec.Struct):
    format: int


class _File(_Version):
    used_at: float
    people: Sequence[StoredPerson]


class LimitsFile:
    def __init__(self, folder: Path, writer: Writer) -> None:
        """A damaged file counts as empty, and a newer version's is left alone."""
        self._path, self._writer = folder / "limits.json", writer
        self._file, self._is_newer = _File(FORMAT, 0, ()), False
        with suppress(OSError, ValueError, RecursionError):
            content = self._path.read_bytes()
            self._is_newer = msgspec.json.decode(content, type=_Version).format > FORMAT
            if not self._is_newer:
                self._file = msgspec.json.decode(content, type=_File)

    @property
    def people(self) -> Sequence[StoredPerson]:
        return self._file.people

    @property
    def is_of_a_past_evening(self) -> bool:
        return bool(self._file.people) and time.time() - self._file.used_at > _EVENING_SECONDS

    def keep(self, people: Sequence[StoredPerson]) -> None:
        """With nobody, the file is deleted."""
        had_people, self._file = bool(self._file.people), _File(FORMAT, time.time(), people)
        if (people or had_people) and not self._is_newer:
            self._writer.submit(
                self, partial(self._write, msgspec.json.encode(self._file) if people else None)
            )

    def _write(self, content: bytes | None) -> None:
        with suppress(OSError):  # They still hold in this run and in the game's save, which has a warning.
            if content is None:
                self._path.unlink()
            else:
                write_atomically(self._path, content)
