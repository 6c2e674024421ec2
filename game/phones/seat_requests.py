"""Seats phones during one game, asks the TV where that is needed, and knows why a phone has no seat."""

from collections.abc import Set
from contextlib import suppress

from game.phones.messages import Refusal
from game.phones.party_seats import PartySeats
from game.phones.room import ConnectedPhone
from game.phones.seats import TableSeats
from game.table.remote import RemoteControl, SeatRequest


class SeatRequests:
    def __init__(self, remote: RemoteControl) -> None:
        self._remote = remote
        self._requests: dict[int, tuple[ConnectedPhone, SeatRequest]] = {}
        self.reasons: dict[int, str] = {}
        """What to tell each device while it has no seat: `asking`, `declined` or `unseated`."""

    def sit(self, phone: ConnectedPhone, place: str, seats: TableSeats | PartySeats) -> None:
        if phone.device in self._requests:
            raise Refusal("stale")
        if (offered := seats.offered(place, phone.device, phone.name)).on_request:
            self._requests[phone.device] = phone, SeatRequest(phone.name, place, offered.piece, offered.label)
            self.reasons[phone.device] = "asking"
        else:
            self._remote.seats_changed(seats.take(place, phone.device, phone.name, phone.language))

    def note_seated(self, seats: TableSeats | PartySeats) -> None:
        seats.note_hands_seen()
        self.reasons |= dict.fromkeys(seats.held(), "unseated")

    def tend(self, seats: TableSeats | PartySeats, admitted: Set[int]) -> None:
        """The TV is asked about one phone at a time. `admitted` are those that may still take a seat."""
        if not self._requests:
            return
        device, (phone, request) = next(iter(self._requests.items()))
        try:
            seats.offered(request.place, device, phone.name)
        except Refusal:  # Its owner is back, or another was quicker.
            request.allowed = False
        if device not in admitted:
            request.allowed = False
        if request.allowed is None:
            self._remote.put_to_the_room(request)
            return
        del self._requests[device]
        self.reasons[device] = "declined"
        if request.allowed:
            with suppress(Refusal):  # Somebody who had left finds the party full.
                self._remote.seats_changed(seats.take(request.place, device, phone.name, phone.language))
