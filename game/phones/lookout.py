"""Follows what the console is doing, and keeps the phones' room and seats in step with it."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from game.phones import sending
from game.phones.audience import seat_the_audience
from game.phones.outbox import Outbox
from game.phones.party_seats import PartySeats
from game.phones.photo_desk import PhotoDesk
from game.phones.pictures import Pictures
from game.phones.room import ConnectedPhone, Room
from game.phones.seat_requests import SeatRequests
from game.phones.seats import NEW, LobbySeats, Seats, TableSeats, seats_at
from game.phones.views.building import Surroundings, view_for
from game.phones.views.common import Json
from game.phones.views.contest import as_a_button
from game.phones.views.party import keepsake_view, party_view
from game.table.evening.evening import Evening
from game.table.remote import GameOnScreen, ListedPhone, RemoteControl
from game.table.sign_up_sheet import SignUpSheet
from game.table.table import AnyTable


class Lookout:
    def __init__(
        self, room: Room, remote: RemoteControl, pictures: Pictures, desk: PhotoDesk, outbox: Outbox
    ) -> None:
        self._room, self._remote, self._pictures, self._desk = room, remote, pictures, desk
        self._outbox = outbox
        self.requests = SeatRequests(remote)
        self.subject: object = None
        """The sheet, the table, or between games the evening."""
        self.game = 0
        """Names the subject to the phones, so that a message about an earlier one is known to be stale."""
        self.situation: object = None
        """It is replaced at every change, so whoever holds an old one can tell."""
        self._keepsake: Path | None = None
        """The last party's picture. It stays until something else begins, for phones that were asleep."""
        self._attendance: object = None
        self._photos_tidied_for: object = None

    @property
    def guests(self) -> Sequence[ListedPhone]:
        here, known = self._room.here, self._room.record.guests
        listed, party = here | self.seated(), self._remote.party()
        labels = {one.own_phone: one.label for one in party.evening.roster.members} if party else {}
        return [
            ListedPhone(one.device, labels.get(one.device, one.name), one.device in here)
            for one in known
            if one.device in listed
        ]

    def seats(self) -> Seats | PartySeats | None:
        now = self._remote.now()
        if party := self._remote.party():
            return PartySeats(party, now.table if isinstance(now, GameOnScreen) else None, self._room.here)
        return None if now is None else seats_at(now, self._room.here)

    def seated(self) -> set[int]:
        seats = self.seats()
        return seats.held() if seats else set()

    def look(self) -> SignUpSheet | GameOnScreen | None:
        """Notices whatever has changed, whoever changed it."""
        room, now, party = self._room, self._remote.now(), self._remote.party()
        table, evening = now.table if isinstance(now, GameOnScreen) else None, party and party.evening
        if (subject := table or evening or now) is not self.subject:
            self.subject, self.game = subject, secrets.randbits(48)
            self.requests = SeatRequests(self._remote)
            if table:
                table.party.onlookers = ()
            if earlier := (evening and evening.record.room) or (table and table.room):
                room.take_up(earlier)
            self.seat_those_who_need_not_choose(list(room.connected.values()))
        if subject:
            self._keepsake = party and party.picture
        if isinstance(seats := self.seats(), TableSeats | PartySeats):
            self.requests.tend(seats, set() if room.record.locked else room.here)
        self.keep_room(table, evening)
        sending.collect_photos(self._desk, evening)
        devices = table.devices if table else None
        details = (
            (now, devices, now.table.match.state, len(now.table.hands_seen))
            if isinstance(now, GameOnScreen)
            else now and [(entry, entry.names, [one.device for one in entry.people]) for entry in now.entries]
        )
        proposed = list(party.lineup.seats) if party and party.lineup else None
        around = (party, evening and evening.record, proposed, room.record, dict(self.requests.reasons))
        if (situation := (self.game, details, around, self._remote.contest())) != self.situation:
            self.situation = situation
            self._catch_up(now, {guest.device for guest in room.record.guests})
            self._tidy_photos(evening)
        if (attendance := (self.game, room.record, set(room.here), devices)) != self._attendance:
            self._attendance = attendance
            if table and not evening:
                self._gather_the_audience(table)
            self._outbox.note_attendance(self.seated())
            self._remote.phones_changed()
        return now

    def _gather_the_audience(self, table: AnyTable) -> None:
        before, known = table.party.onlookers, {guest.device for guest in self._room.record.guests}
        table.party.onlookers = [one for one in before if one.device in known]
        seat_the_audience(table, self._room.connected.values())
        if table.party.onlookers != before:  # Playing along may have begun for everybody.
            self.situation = None

    def _tidy_photos(self, evening: Evening | None) -> None:
        if (sent := evening and (evening.record.sent, evening.record.members)) != self._photos_tidied_for:
            self._photos_tidied_for = sent
            sending.close_desk_to_the_rest(self._desk, evening)
            self._pictures.keep_only_photos(
                [one.jpeg for one in evening.record.sent.photos] if evening else []
            )

    def keep_room(self, table: AnyTable | None, evening: Evening | None) -> None:
        """In whatever is saved, so that its phones get back in after a restart."""
        record = self._room.record
        if evening and evening.record.room != record:
            evening.change(room=record)
        if table and table.room is not record:
            table.keep_room(record)

    def _catch_up(self, now: SignUpSheet | GameOnScreen | None, known: set[int]) -> None:
        if (seats := self.seats()) and (forgotten := seats.held() - known):
            seats.release(forgotten)
            self._remote.seats_changed()
        if isinstance(seats, TableSeats | PartySeats):
            self.requests.note_seated(seats)
        self._outbox.note_change(now)

    def seat_those_who_need_not_choose(self, connected: Sequence[ConnectedPhone]) -> None:
        """A lobby remembers its last names. At a party, somebody who cannot be anybody else is new."""
        seats = self.seats()
        for phone in connected:
            if seats is None or phone.device in seats.held():
                continue
            if isinstance(seats, LobbySeats) and (place := seats.known_as(phone.name)):
                self._remote.seats_changed(seats.take(place, phone.device, phone.name))
            elif isinstance(seats, PartySeats) and [one.id for one in seats.places_for(phone.name)] == [NEW]:
                self._remote.seats_changed(seats.take(NEW, phone.device, phone.name, phone.language))

    def view_of(self, phone: ConnectedPhone, now: SignUpSheet | GameOnScreen | None) -> Json:
        room, reason = self._room, self.requests.reasons.get(phone.device)
        around = Surroundings(self.game, room.record.locked, room.here, reason, self._pictures, self._desk)
        if isinstance(seats := self.seats(), PartySeats):
            view = party_view(phone, seats, now if isinstance(now, GameOnScreen) else None, around)
        elif now is None and self._keepsake:
            view = keepsake_view(phone, self._keepsake, self._pictures)
        else:
            view = view_for(phone, now, around)
        if (contest := self._remote.contest()) and phone.device in contest.devices:
            view = as_a_button(view, contest, phone.language)
        if own_pieces := self._remote.own_pieces():
            view = view | {"skins": self._pictures.piece_paths(own_pieces)}
        return view
