"""`people.json`: the names and characters of earlier parties. It holds no limits and no devices."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from game.engine.records import Record, replace
from game.engine.text import Text, text
from game.storage.files import remove_unfinished_writes, set_aside, write_atomically
from game.storage.save_format import Damaged, Newer
from game.storage.writer import RETRY_SECONDS, Writer

FILE = "people.json"
FORMAT = 1
MOST = 32


class Regular(Record):
    id: int
    name: str
    piece: str
    couple: int
    """The same for people who came together, and otherwise 0."""
    first_party: str
    last_party: str


class _Version(msgspec.Struct):
    format: int


class _File(_Version):
    people: tuple[Regular, ...]


def read(file: Path) -> tuple[Regular, ...]:
    """Raises `Damaged`, `Newer` or `OSError`, and leaves the file as it is."""
    try:
        content = file.read_bytes()
        if msgspec.json.decode(content, type=_Version).format > FORMAT:
            raise Newer
        return msgspec.json.decode(content, type=_File).people[:MOST]
    except (FileNotFoundError, NotADirectoryError):
        return ()
    except (ValueError, RecursionError):
        raise Damaged from None


class Regulars:
    def __init__(self, folder: Path, writer: Writer) -> None:
        """A damaged file is set aside. One that is a newer version's, or cannot be read, is left alone."""
        self._path, self._writer = folder / FILE, writer
        self.people: tuple[Regular, ...] = ()
        """The latest first."""
        self.warning: Text | None = None
        writer.flush()
        self._may_write = False
        with suppress(OSError, Newer):
            try:
                self.people = read(self._path)
            except Damaged:
                self.warning = text("party.people_damaged", file=str(set_aside(self._path)))
            self._may_write = True
        self._written, self._unchecked = self.people, 0.0

    def note(self, party: str, people: Sequence[Regular]) -> None:
        """These are all who have been at this party."""
        first = {one.id: one.first_party for one in self.people}
        noted = [replace(one, first_party=first.get(one.id, party), last_party=party) for one in people]
        ids, names = {one.id for one in people}, {one.name.casefold() for one in people}
        # Somebody who types their name afresh at every party is listed once.
        others = (one for one in self.people if one.id not in ids and one.name.casefold() not in names)
        self._keep((*noted, *others)[:MOST])

    def forget(self, whom: Callable[[Regular], bool]) -> None:
        self._keep(tuple(one for one in self.people if not whom(one)))

    def forget_those_new_at(self, party: str) -> None:
        self.forget(lambda one: one.first_party == party)

    def tend(self, seconds: float) -> None:
        """A failed write is tried again, or somebody who has been forgotten would stay in the file."""
        self._unchecked += seconds
        if self._unchecked >= RETRY_SECONDS:
            self.catch_up()

    def catch_up(self) -> None:
        self._unchecked = 0
        if self._may_write and self.people is not self._written:
            self._writer.submit(self, self._write)

    def _keep(self, people: tuple[Regular, ...]) -> None:
        if people != self.people:
            self.people = people
            self.catch_up()

    def _write(self) -> None:
        people = self.people
        with suppress(OSError):  # The party's own file has a warning.
            write_atomically(self._path, msgspec.json.encode(_File(FORMAT, people)))
            remove_unfinished_writes(self._path)
            self._written = people
