"""Joins the phones to the console. Until they are turned on, none of their code is imported."""

import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from game.engine.protocol import Refused
from game.engine.text import text
from game.scenes.kit import theme
from game.storage.files import data_folder, kiosk_folder
from game.storage.writer import Writer

if TYPE_CHECKING:
    from game.phones.service import PhoneService
    from game.scenes.kit.console import Console
    from game.storage.notes import RoomRecord

_COLOURS = ("INK", "NIGHT", "PLUM", "VIOLET", "LILAC", "GOLD", "PINK", "BERRY", "TEAL", "CREAM")


@contextmanager
def _no_certificates() -> Iterator[None]:
    """Importing aiohttp reads all of the computer's, twice, for a client that the game never uses."""
    before = os.environ.get("SSL_CERT_FILE")
    os.environ["SSL_CERT_FILE"] = os.devnull
    try:
        yield
    finally:
        del os.environ["SSL_CERT_FILE"]
        if before is not None:
            os.environ["SSL_CERT_FILE"] = before


class Switch:
    def __init__(self, arguments: Namespace, writer: Writer, console: "Console") -> None:
        self._host, self._port = arguments.host or "", arguments.port
        self._folder = kiosk_folder() if arguments.command == "kiosk" else data_folder()
        self._writer, self._console = writer, console
        self.phones: PhoneService | None = None
        console.chores.append(self._tend)
        console.doorbells.append(lambda: self.phones is not None and self.phones.has_messages)

    def _tend(self, seconds: float) -> None:
        if self.phones:
            self.phones.tend(seconds)

    def turn_on(self) -> None:
        self._open(None)

    def reopen(self, room: "RoomRecord | None") -> None:
        phones = self.phones
        if phones and room and not phones.here and self._place_of(room) != (phones.host, phones.port):
            self.close()
        self._open(room)

    def _place_of(self, room: "RoomRecord | None") -> tuple[str, int]:
        """A phone keeps its token for one address and port, so a game must come back on the same."""
        from game.phones.addresses import USUAL_PORT

        if room:
            return self._host or room.host, self._port or room.port
        return self._host, USUAL_PORT if self._port is None else self._port

    def _open(self, room: "RoomRecord | None") -> None:
        with _no_certificates():
            from game.phones.service import PhoneService
        from game.phones.addresses import USUAL_PORT, PortBusy
        from game.phones.site import site
        from game.scenes.remote import StageRemote
        from game.storage.phones_file import PhonesFile

        if self.phones:
            return
        file, console = PhonesFile(self._folder, self._writer), self._console
        host, port = self._place_of(room)
        palette = {name.lower(): getattr(theme, name) for name in _COLOURS} | theme.PIECE_COLORS
        try:
            self.phones = PhoneService(
                file,
                StageRemote(console),
                site(palette, console.language, console.shows_free_text),
                host,
                port,
                room,
            )
        except PortBusy as busy:
            if not console.stage.scenes:
                raise
            self._port = port + 1 if 1024 <= port < 65535 else USUAL_PORT
            raise Refused(text("phones.try_again", reason=busy.reason, port=self._port)) from None

    def turn_off(self) -> None:
        if self.phones:
            self.phones.dismiss_everybody()
        self.close()

    def close(self) -> None:
        """Stops the server. The guests stay in the game's save, for when it is continued."""
        phones, self.phones = self.phones, None
        if phones:
            phones.close()
