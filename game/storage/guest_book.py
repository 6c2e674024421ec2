"""The phones' room, kept so that a phone gets its seat back after a restart."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.storage.files import set_aside, write_atomically
from game.storage.writer import Writer


class Signature(Struct):
    device: int
    digest: str
    """Of its token. The token itself is only ever on the phone."""
    name: str


class Pages(Struct):
    format: Literal[1] = 1
    host: str = ""
    """What `--host` said, if anything."""
    address: str = ""
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    code: str = ""
    locked: bool = False
    guests: list[Signature] = []


class _Version(Struct):
    format: int = 1


class GuestBook:
    def __init__(self, folder: Path, writer: Writer) -> None:
        """A damaged file is set aside, and a newer version's left alone. Guests then simply join again."""
        self._file, self._writer = folder / "phones.json", writer
        self.pages, self._is_newer = Pages(), False
        writer.flush()
        with suppress(OSError):
            content = self._file.read_bytes()
            try:
                self._is_newer = msgspec.json.decode(content, type=_Version).format > 1
                if not self._is_newer:
                    self.pages = msgspec.json.decode(content, type=Pages)
            except (ValueError, msgspec.DecodeError, RecursionError):
                set_aside(self._file)

    def save(self) -> None:
        if not self._is_newer:
            self._writer.submit(self, partial(self._write, msgspec.json.encode(self.pages)))

    def _write(self, content: bytes) -> None:
        with suppress(OSError):  # The game's own save says so on screen.
            write_atomically(self._file, content)
