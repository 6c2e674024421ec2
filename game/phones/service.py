"""Phones as a whole: a room, and a server for it at one of the machine's addresses."""

from collections.abc import Sequence, Set
from contextlib import suppress
from functools import lru_cache

import segno

from game.engine.protocol import Refused
from game.phones import addresses
from game.phones.inbox import PhoneInbox
from game.phones.photo_desk import PhotoDesk
from game.phones.pictures import Pictures
from game.phones.room import Room
from game.phones.server import Server
from game.phones.site import Site
from game.storage.notes import RoomRecord
from game.storage.phones_file import PhonesFile
from game.table.remote import ListedPhone, RemoteControl

_SECONDS_BEFORE_ADVICE, _SECONDS_BETWEEN_LOOKS = 25, 5


@lru_cache(maxsize=1)
def _modules(url: str) -> tuple[bytes, ...]:
    return tuple(map(bytes, segno.make_qr(url, error="m").matrix))


class PhoneService:
    def __init__(
        self,
        file: PhonesFile,
        remote: RemoteControl,
        files: Site,
        host: str,
        port: int,
        earlier: RoomRecord | None,
    ) -> None:
        """With no `host`, it chooses an address itself. `earlier` is the room of a game that is continued."""
        self._file, self._remote, self._files, self.host = file, remote, files, host
        self._room, self._pictures = Room(earlier), Pictures()
        self._photos = PhotoDesk()
        self._listen(self._wanted() or self._choices()[0], port)
        self._room.change(host=host, port=self.port)
        self._inbox = PhoneInbox(self._room, remote, self._pictures, self._photos)
        self._looked = 0.0

    def _choices(self) -> list[str]:
        if self.host not in ("", addresses.EVERY_ADDRESS):
            return [self.host]
        return addresses.local_addresses() or [addresses.LOOPBACK]

    def _wanted(self) -> str | None:
        """The one that the guests know, or the host's choice, or a likely one, if the machine has it now."""
        record, file = self._room.record, self._file
        choices, unlikely = self._choices(), addresses.unlikely_addresses()
        found = (file.last_address, *addresses.local_addresses())
        likely = [address for address in found if address not in unlikely]
        wishes = [*([record.address] if record.guests else ()), file.address, *likely]
        return next((address for address in wishes if address in choices), None)

    def _listen(self, address: str, port: int) -> None:
        listener = addresses.listen(self.host or address, port)
        self._server = Server(listener, address, self._files, self._pictures, self._photos)
        self._address, self._open_for = address, 0.0

    def _move_to(self, address: str) -> None:
        if self.host:  # It is listening there already.
            self._address, self._open_for = address, 0.0
        else:
            old = self._server
            self._listen(address, old.port)
            old.close()
            for link in list(self._room.connected):
                self._room.lose(link)
        self._remote.phones_changed()

    def other_address(self, step: int) -> None:
        choices, address = self._choices(), self._address
        other = choices[(choices.index(address) + step) % len(choices) if address in choices else 0]
        if other != address:
            self._move_to(other)
            self._room.change(address=other)
            self._file.change(address=other)

    @property
    def has_messages(self) -> bool:
        return len(self._server.inbox) > 0

    def tend(self, seconds: float) -> None:
        was_unheard, room = self.unheard, self._room
        self._open_for += seconds
        self._looked += seconds
        if self._looked > _SECONDS_BETWEEN_LOOKS and not room.connected:
            self._looked = 0
            self._follow_the_network()
        if self.unheard != was_unheard:
            self._remote.phones_changed()
        self._inbox.tend(self._server.inbox, seconds)
        if room.connected and room.record.address != self._address:
            room.change(address=self._address)
            self._file.change(last_address=self._address)

    def _follow_the_network(self) -> None:
        """A kiosk may start before its Wi-Fi does. But a phone's token is good at one address only."""
        record, wanted = self._room.record, self._wanted()
        waits_for_its_return = record.guests and record.address == self._address
        if wanted and wanted != self._address and not waits_for_its_return:
            with suppress(Refused):
                self._move_to(wanted)

    def close(self) -> None:
        self._server.close()

    @property
    def photo_desk(self) -> PhotoDesk:
        return self._photos

    @property
    def address(self) -> str:
        return f"{self._address}:{self.port}"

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
        return self._room.record.code

    @property
    def locked(self) -> bool:
        return self._room.record.locked

    @property
    def has_other_addresses(self) -> bool:
        return self._choices() != [self._address]

    @property
    def unheard(self) -> bool:
        return self._open_for > _SECONDS_BEFORE_ADVICE and not self._server.reached

    @property
    def guests(self) -> Sequence[ListedPhone]:
        return self._inbox.guests

    @property
    def here(self) -> Set[int]:
        return self._room.here

    def lock(self, locked: bool) -> None:
        self._room.change(locked=locked)

    def remove(self, device: int) -> None:
        self._room.remove(device)

    def forget_everybody(self) -> None:
        self._room.forget_everybody()

    def dismiss_everybody(self) -> None:
        """Forgets every phone, and gives its seat back to the room."""
        self.forget_everybody()
        self._inbox.tend(self._server.inbox, 0)
