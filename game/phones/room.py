"""Who may come in, who has, and which of them are connected."""

import hashlib
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from game.engine.records import replace
from game.phones import limits
from game.phones.link import Link
from game.phones.messages import Join, Refusal, Return
from game.phones.throttle import Guesses
from game.storage.notes import KnownPhone, RoomRecord
from game.table.names import tidy
from game.table.party import FIRST_PHONE

# No vowels, so that a code spells nothing, and none that a TV's typeface makes alike.
_LETTERS, _CODE_LENGTH = "BCDFGHJKLMNPRSTVWXZ", 4


@dataclass(eq=False)
class ConnectedPhone:
    """A guest, while connected."""

    device: int
    name: str
    language: str
    link: Link
    shown: Any = None
    """The latest view that it was sent."""
    due: float = 0
    """When that view is to be built again."""


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _new_party(record: RoomRecord) -> RoomRecord:
    code = "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
    return replace(record, party=secrets.token_hex(8), code=code, locked=False, guests=())


class Room:
    def __init__(self, record: RoomRecord | None) -> None:
        """`record` is from a saved game. Without one this is a new room, and no earlier token works."""
        self.record, self._guesses = record or _new_party(RoomRecord()), Guesses()
        self.connected: dict[Link, ConnectedPhone] = {}
        self.here: set[int] = set()
        """The devices of the connected phones."""
        self._sent_away: dict[str, str] = {}
        """Why, by the token's digest, for a phone that was asleep at the time."""

    def change(self, **changes: Any) -> None:
        self.record = replace(self.record, **changes)

    def take_up(self, earlier: RoomRecord) -> None:
        """A game is continued: its guests may return, and those who are here stay."""
        now = self.record
        if earlier.party != now.party:
            self.record = replace(earlier, host=now.host, port=now.port)
        absent = (one for one in earlier.guests if one not in now.guests)
        self.change(guests=(*(one for one in absent if one.digest not in self._sent_away), *now.guests))

    def join(
        self, link: Link, message: Join, now: float, seated: Collection[int], needs_a_name: bool
    ) -> None:
        address, guests = link.connection.address, list(self.record.guests)
        if self._guesses.must_wait(address, now):
            raise Refusal("wait")
        if not secrets.compare_digest(
            "".join(message.code.split()).upper().encode(), self.record.code.encode()
        ):
            self._guesses.note_wrong(address, now)
            raise Refusal("code")
        if self.record.locked:
            raise Refusal("locked")
        if not (name := tidy(message.name)) and needs_a_name:
            raise Refusal("name")
        if len(guests) >= limits.GUESTS:
            needed = {*seated, *self.here}
            if (longest_gone := next((one for one in guests if one.device not in needed), None)) is None:
                raise Refusal("full")
            guests.remove(longest_gone)
        token = secrets.token_urlsafe(32)
        # At random, so that a save that names a forgotten guest can never mean a later one.
        guest = KnownPhone(FIRST_PHONE + secrets.randbits(48), _digest(token), name)
        self.change(guests=(*guests, guest))
        link.send("welcome", token=token)
        self._connect(guest, link, message.language)

    def take_back(self, link: Link, message: Return) -> None:
        digest = _digest(message.token)
        guest = next((guest for guest in self.record.guests if guest.digest == digest), None)
        if guest:
            self._hang_up(guest.device, "elsewhere")
            self._connect(guest, link, message.language)
        elif digest in self._sent_away:
            link.hang_up(self._sent_away[digest])
        else:
            raise Refusal("stranger")

    def _connect(self, guest: KnownPhone, link: Link, language: str) -> None:
        link.connection.is_a_guests = True
        self.connected[link] = ConnectedPhone(guest.device, guest.name, language, link)
        self.here.add(guest.device)

    def lose(self, link: Link) -> None:
        if phone := self.connected.pop(link, None):
            self.here.discard(phone.device)

    def _hang_up(self, device: int, why: str) -> None:
        for phone in [phone for phone in self.connected.values() if phone.device == device]:
            self.lose(phone.link)
            phone.link.hang_up(why)

    def remove(self, device: int, why: str = "removed") -> None:
        self._hang_up(device, why)
        guests = self.record.guests
        latest = list(self._sent_away.items())[-limits.GUESTS :]
        self._sent_away = dict(latest) | {guest.digest: why for guest in guests if guest.device == device}
        self.change(guests=tuple(guest for guest in guests if guest.device != device))

    def forget_everybody(self) -> None:
        for guest in self.record.guests:
            self.remove(guest.device, "over")
        self.record = _new_party(self.record)
