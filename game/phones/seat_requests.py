"""Seats phones during one game, asks the TV where that is needed, and knows why a phone has no seat."""

from collections.abc import Set

from game.phones.messages import Refusal
from game.phones.room import ConnectedPhone
from game.phones.seats import TableSeats
from game.table.remote import RemoteControl, SeatRequest


class SeatRequests:
    def __init__(self, remote: RemoteControl) -> None:
        self._remote = remote
        self._requests: dict[int, SeatRequest] = {}
        self.reasons: dict[int, str] = {}
        """What to tell each device while it has no seat: `asking`, `declined` or `unseated`."""

    def sit(self, phone: ConnectedPhone, place: str, seats: TableSeats) -> None:
        if phone.device in self._requests:
            raise Refusal("stale")
        if seats.offered(place, phone.device).on_request:
            self._requests[phone.device] = SeatRequest(phone.name, int(place))
            self.reasons[phone.device] = "asking"
        else:
            self._remote.seats_changed(seats.take(place, phone.device, phone.name))

    def note_seated(self, seats: TableSeats) -> None:
        seats.note_hands_seen()
        self.reasons |= dict.fromkeys(seats.held(), "unseated")

    def tend(self, seats: TableSeats, admitted: Set[int]) -> None:
        """The TV is asked about one phone at a time. `admitted` are those that may still take a seat."""
        if not self._requests:
            return
        device, request = next(iter(self._requests.items()))
        try:
            seats.offered(str(request.seat), device)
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
            self._remote.seats_changed(seats.take(str(request.seat), device, request.name))
