"""`people.json`: the names and characters of earlier parties. It holds no limits and no devices."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from game.engine.records import Record, replace
from game.engine.text import Text, text
from game.storage.files import set_aside, write_atomically
from game.storage.writer import Writer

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


class Regulars:
    def __init__(self, folder: Path, writer: Writer) -> None:
        """A damaged file is set aside. One that is a newer version's, or cannot be read, is left alone."""
        self._path, self._writer = folder / "people.json", writer
        self.people: tuple[Regular, ...] = ()
        """The latest first."""
        self.warning: Text | None = None
        writer.flush()
        self._may_write = not self._path.exists()
        with suppress(OSError):
            content = self._path.read_bytes()
            try:
                if msgspec.json.decode(content, type=_Version).format <= FORMAT:
                    self.people = msgspec.json.decode(content, type=_File).people[:MOST]
                    self._may_write = True
            except (ValueError, RecursionError):
                self.warning = text("party.people_damaged", file=str(set_aside(self._path)))
                self._may_write = True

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

    def _keep(self, people: tuple[Regular, ...]) -> None:
        before, self.people = self.people, people
        if people != before and self._may_write:
            self._writer.submit(self._path, partial(self._write, msgspec.json.encode(_File(FORMAT, people))))

    def _write(self, content: bytes) -> None:
        with suppress(OSError):  # The party's own file has a warning.
            write_atomically(self._path, content)
