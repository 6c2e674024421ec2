"""`phones.json`, which holds what outlasts a party: the address at which phones find the console."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.storage.files import set_aside, write_atomically
from game.storage.migrations import upgraded_phones_file
from game.storage.writer import Writer

FORMAT = 2


class _Addresses(Struct):
    address: str = ""
    last_address: str = ""


class PhonesFile:
    def __init__(self, folder: Path, writer: Writer) -> None:
        """A damaged file is set aside, and a newer version's is left alone."""
        self._path, self._writer = folder / "phones.json", writer
        self._plain: dict[str, Any] = {"format": FORMAT}
        self._known = _Addresses()
        writer.flush()
        with suppress(OSError):
            try:
                plain = upgraded_phones_file(
                    msgspec.json.decode(self._path.read_bytes(), type=dict[str, Any])
                )
                if plain["format"] <= FORMAT:
                    self._known = msgspec.convert(plain, _Addresses)
                self._plain = plain
            except (ValueError, TypeError, RecursionError):
                set_aside(self._path)

    @property
    def address(self) -> str:
        """The one that the host has chosen, if any."""
        return self._known.address

    @property
    def last_address(self) -> str:
        """The one at which phones last got through."""
        return self._known.last_address

    def change(self, **addresses: str) -> None:
        before, self._known = self._known, msgspec.structs.replace(self._known, **addresses)
        if self._known != before and self._plain["format"] == FORMAT:
            content = msgspec.json.encode(self._plain | msgspec.structs.asdict(self._known))
            self._writer.submit(self, partial(self._write, content))

    def _write(self, content: bytes) -> None:
        with suppress(OSError):  # The game's own save says so on screen.
            write_atomically(self._path, content)
