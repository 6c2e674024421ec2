"""Phones as a whole: a room, and a server for it at one of the machine's addresses."""

from collections.abc import Mapping, Sequence, Set
from contextlib import suppress
from functools import lru_cache

import segno

from game.engine.protocol import Refused
from game.phones import addresses
from game.phones.desk import Desk
from game.phones.room import Room
from game.phones.server import Server
from game.phones.site import File
from game.storage.guest_book import GuestBook
from game.table.remote import Attendee, Floor

_SECONDS_BEFORE_ADVICE, _SECONDS_BETWEEN_LOOKS = 25, 5


@lru_cache(maxsize=1)
def _modules(url: str) -> tuple[bytes, ...]:
    return tuple(map(bytes, segno.make_qr(url, error="m").matrix))


class PhoneService:
    def __init__(
        self, book: GuestBook, floor: Floor, files: Mapping[str, File], host: str, port: int, resuming: bool
    ) -> None:
        """With no `host`, it takes the address that was chosen last, or else the likeliest."""
        self._book, self._floor, self._files, self._given = book, floor, files, host
        choices = self._choices()
        self._listen(book.pages.address if book.pages.address in choices else choices[0], port)
        self._room = Room(book, resuming)
        self._desk = Desk(self._room, floor)
        self._looked = 0.0

    def _choices(self) -> list[str]:
        if self._given not in ("", addresses.EVERY_ADDRESS):
            return [self._given]
        return addresses.local_addresses() or [addresses.LOOPBACK]

    def _listen(self, host: str, port: int) -> None:
        self._server = Server(addresses.listen(self._given or host, port), host, self._files)
        self._show(host)

    def _show(self, host: str) -> None:
        pages = self._book.pages
        pages.host, pages.address, pages.port = self._given, host, self._server.port
        self._book.save()
        self._open_for = 0.0

    def _move_to(self, host: str) -> None:
        if self._given:  # It is listening there already.
            self._show(host)
        else:
            old = self._server
            self._listen(host, old.port)
            old.close()
            for link in list(self._room.callers):
                self._room.lose(link)
        self._floor.guests_changed()

    def other_address(self, step: int) -> None:
        choices, host = self._choices(), self._book.pages.address
        other = choices[(choices.index(host) + step) % len(choices) if host in choices else 0]
        if other != host:
            self._move_to(other)

    def tend(self, seconds: float) -> None:
        was_unheard = self.unheard
        self._open_for += seconds
        self._looked += seconds
        if self._looked > _SECONDS_BETWEEN_LOOKS and not self._room.callers:
            self._looked = 0
            self._follow_the_network()
        if self.unheard != was_unheard:
            self._floor.guests_changed()
        self._desk.tend(self._server.inbox, seconds)

    def _follow_the_network(self) -> None:
        """A kiosk may start before its Wi-Fi does, and a laptop may be given another address."""
        choices = self._choices()
        # While the Wi-Fi is down it stays put, since the same address is likely to return.
        if self._book.pages.address not in choices and choices != [addresses.LOOPBACK]:
            with suppress(Refused):
                self._move_to(choices[0])

    def close(self) -> None:
        self._server.close()

    @property
    def address(self) -> str:
        return f"{self._book.pages.address}:{self.port}"

    @property
    def url(self) -> str:
        """The code is in the fragment, which a browser never sends."""
        return f"http://{self.address}/#{self.code}"

    @property
    def qr(self) -> tuple[bytes, ...]:
        return _modules(self.url)

    @property
    def port(self) -> int:
        return self._server.port

    @property
    def code(self) -> str:
        return self._room.pages.code

    @property
    def locked(self) -> bool:
        return self._room.pages.locked

    @property
    def unheard(self) -> bool:
        return self._open_for > _SECONDS_BEFORE_ADVICE and not self._server.reached

    @property
    def guests(self) -> Sequence[Attendee]:
        return self._desk.guests

    @property
    def here(self) -> Set[int]:
        return self._room.here

    def lock(self, locked: bool) -> None:
        self._room.lock(locked)

    def remove(self, device: int) -> None:
        self._room.remove(device)

    def forget_everybody(self) -> None:
        self._room.forget_everybody()

    def dismiss_everybody(self) -> None:
        """And gives their seats back to the room."""
        self.forget_everybody()
        self._desk.tend(self._server.inbox, 0)
