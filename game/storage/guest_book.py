"""The phones' room as a save keeps it, and `phones.json`, which holds what outlasts a party."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.engine.records import Record, replace
from game.storage.files import set_aside, write_atomically
from game.storage.writer import Writer

FORMAT = 2


class Signature(Record):
    device: int
    digest: str
    """Of its token. The token itself is only ever on the phone."""
    name: str


class RoomRecord(Record):
    """All that lets one party's phones back in. It lies in that party's saves, and goes with them."""

    party: str = ""
    """Tells this party from any other."""
    host: str = ""
    """What `--host` said, if anything."""
    address: str = ""
    """Where its guests know to find it."""
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    code: str = ""
    locked: bool = False
    guests: tuple[Signature, ...] = ()


class _File(Struct):
    format: int = FORMAT
    address: str = ""
    room: RoomRecord | None = None


class _Version(Struct):
    format: int = 1


class GuestBook:
    def __init__(self, folder: Path, writer: Writer) -> None:
        """A damaged file is set aside, and a newer version's is left alone."""
        self._path, self._writer, self._file = folder / "phones.json", writer, _File()
        writer.flush()
        with suppress(OSError):
            try:
                self._file = _read(self._path.read_bytes())
            except (ValueError, msgspec.DecodeError, RecursionError):
                set_aside(self._path)

    @property
    def address(self) -> str:
        """The one that the host has chosen, if any."""
        return self._file.address

    @property
    def address_last_used(self) -> str:
        """By format 1, which did not say whether the host had chosen it."""
        return self._file.room.address if self._file.room else ""

    def choose_address(self, address: str) -> None:
        self._file.address = address
        if self._file.format == FORMAT:
            self._writer.submit(self, partial(self._write, msgspec.json.encode(self._file)))

    def room_of(self, devices: Collection[int]) -> RoomRecord | None:
        """For a save of format 1, which names its phones but has no room of its own."""
        room = self._file.room
        return room if room and any(guest.device in devices for guest in room.guests) else None

    def _write(self, content: bytes) -> None:
        with suppress(OSError):  # The game's own save says so on screen.
            write_atomically(self._path, content)


def _read(content: bytes) -> _File:
    version = msgspec.json.decode(content, type=_Version).format
    if version == 1:  # It was one room, for every game.
        room = msgspec.json.decode(content, type=RoomRecord)
        return _File(room=replace(room, party=room.code))
    return _File(version) if version > FORMAT else msgspec.json.decode(content, type=_File)
