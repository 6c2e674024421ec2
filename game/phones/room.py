"""Who may come in, who has, and which of them are connected."""

import hashlib
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from game.phones import limits
from game.phones.link import Link
from game.phones.messages import Join, Refusal, Return
from game.phones.throttle import Guesses
from game.storage.guest_book import GuestBook, Signature
from game.table.names import tidy
from game.table.seating import FIRST_PHONE

# No vowels, so that a code spells nothing, and none that a TV's typeface makes alike.
_LETTERS, _CODE_LENGTH = "BCDFGHJKLMNPRSTVWXZ", 4


@dataclass(eq=False)
class Caller:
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


class Room:
    def __init__(self, book: GuestBook, resuming: bool) -> None:
        self._book, self.pages, self._guesses = book, book.pages, Guesses()
        self.callers: dict[Link, Caller] = {}
        self.here: set[int] = set()
        """The callers' devices."""
        if not (resuming and len(self.pages.code) == _CODE_LENGTH and set(self.pages.code) <= set(_LETTERS)):
            self._start_afresh()

    def _start_afresh(self) -> None:
        self.pages.code = "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
        self.lock(False)

    def lock(self, locked: bool) -> None:
        self.pages.locked = locked
        self._book.save()

    def join(self, link: Link, message: Join, now: float, seated: Collection[int]) -> None:
        address, guests = link.connection.address, self.pages.guests
        if self._guesses.must_wait(address, now):
            raise Refusal("wait")
        if not secrets.compare_digest(
            "".join(message.code.split()).upper().encode(), self.pages.code.encode()
        ):
            self._guesses.note_wrong(address, now)
            raise Refusal("code")
        if self.pages.locked:
            raise Refusal("locked")
        if not (name := tidy(message.name)):
            raise Refusal("name")
        if len(guests) >= limits.GUESTS:
            needed = {*seated, *self.here}
            if (longest_gone := next((one for one in guests if one.device not in needed), None)) is None:
                raise Refusal("full")
            guests.remove(longest_gone)
        token = secrets.token_urlsafe(32)
        # At random, so that a save that names a forgotten guest can never mean a later one.
        guests.append(Signature(FIRST_PHONE + secrets.randbits(48), _digest(token), name))
        self._book.save()
        link.send("welcome", token=token)
        self._connect(guests[-1], link, message.language)

    def take_back(self, link: Link, message: Return) -> None:
        digest = _digest(message.token)
        guest = next((guest for guest in self.pages.guests if guest.digest == digest), None)
        if guest is None:
            raise Refusal("stranger")
        self._hang_up(guest.device, "elsewhere")
        self._connect(guest, link, message.language)

    def _connect(self, guest: Signature, link: Link, language: str) -> None:
        link.connection.is_a_guests = True
        self.callers[link] = Caller(guest.device, guest.name, language, link)
        self.here.add(guest.device)

    def lose(self, link: Link) -> None:
        if caller := self.callers.pop(link, None):
            self.here.discard(caller.device)

    def _hang_up(self, device: int, why: str) -> None:
        for caller in [caller for caller in self.callers.values() if caller.device == device]:
            self.lose(caller.link)
            caller.link.hang_up(why)

    def remove(self, device: int, why: str = "removed") -> None:
        self._hang_up(device, why)
        self.pages.guests[:] = [guest for guest in self.pages.guests if guest.device != device]
        self._book.save()

    def forget_everybody(self) -> None:
        for guest in list(self.pages.guests):
            self.remove(guest.device, "over")
        self._start_afresh()
