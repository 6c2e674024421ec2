"""People's limits from one game to the next, by name. They are forgotten once the evening is over."""

import time
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from game.rules.people import Comforts, merged
from game.storage.files import write_atomically
from game.storage.writer import Writer

FORMAT = 1
_EVENING_SECONDS = 12 * 3600


class _Version(msgspec.Struct):
    format: int


class _File(_Version):
    used_at: float
    people: dict[str, Comforts]


class KnownComforts:
    """These last only as long as the object does."""

    def __init__(self) -> None:
        self._people: dict[str, Comforts] = {}

    def of(self, name: str) -> Comforts:
        return self._people.get(name.casefold(), ())

    def note(self, people: Mapping[str, Comforts]) -> None:
        for name, comforts in people.items():
            if comforts:
                self._people[name.casefold()] = merged(self.of(name), comforts)


class StoredComforts(KnownComforts):
    """These also outlast a restart, as the names in the lobby do."""

    def __init__(self, folder: Path, writer: Writer) -> None:
        super().__init__()
        self._path, self._writer = folder / "comfort.json", writer
        self._used_at, self._is_newer = 0.0, False
        with suppress(OSError, ValueError, RecursionError):
            content = self._path.read_bytes()
            self._is_newer = msgspec.json.decode(content, type=_Version).format > FORMAT
            if not self._is_newer:
                stored = msgspec.json.decode(content, type=_File)
                self._used_at, self._people = stored.used_at, stored.people
        self._forget_a_past_evening()

    def of(self, name: str) -> Comforts:
        self._forget_a_past_evening()
        return super().of(name)

    def note(self, people: Mapping[str, Comforts]) -> None:
        if any(people.values()):
            super().note(people)
            self._used_at = time.time()
            self._store(msgspec.json.encode(_File(FORMAT, self._used_at, self._people)))

    def _forget_a_past_evening(self) -> None:
        if self._used_at and time.time() - self._used_at > _EVENING_SECONDS:
            self._used_at, self._people = 0.0, {}
            self._store(None)

    def _store(self, content: bytes | None) -> None:
        if not self._is_newer:
            self._writer.submit(self, partial(self._write, content))

    def _write(self, content: bytes | None) -> None:
        with suppress(OSError):  # They still hold in this run and in the game's save, which has a warning.
            if content is None:
                self._path.unlink()
            else:
                write_atomically(self._path, content)
