"""Acts on what phones say, and keeps their views fresh. It runs on the game's thread, once a frame."""

import math
import secrets
from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path

from msgspec.structs import asdict

from game.engine.protocol import Refused
from game.engine.records import replace
from game.phones import sending
from game.phones.audience import seat_the_audience
from game.phones.link import Link, MessageQueue
from game.phones.messages import (
    Approve,
    Change,
    Cheer,
    Choose,
    Guess,
    Join,
    Limit,
    Message,
    Proceed,
    Refusal,
    Remove,
    Return,
    Sit,
    Speak,
    Steer,
    TakeDown,
    Tap,
    Write,
)
from game.phones.party_seats import PartySeats
from game.phones.photo_desk import PhotoDesk
from game.phones.pictures import Pictures
from game.phones.room import ConnectedPhone, Room
from game.phones.seat_requests import SeatRequests
from game.phones.seats import NEW, LobbySeats, Seats, TableSeats, comfort_set_by, seats_at
from game.phones.views.building import Surroundings, view_for
from game.phones.views.contest import as_a_button
from game.phones.views.party import keepsake_view, party_view
from game.table.evening.evening import Evening
from game.table.gallery import Gallery
from game.table.party import Person
from game.table.remote import GameOnScreen, ListedPhone, RemoteControl
from game.table.sign_up_sheet import SignUpSheet
from game.table.table import AnyTable, Table

# So that neither a crowd nor a flood can make one frame late.
_MESSAGES_A_FRAME, _VIEWS_A_FRAME = 24, 3
# By then the TV's busiest frames are over, and a run of changes has become one.
_SECONDS_FOR_ONLOOKERS = 0.45
_SECONDS_FOR_GUESSERS = 0.15


class PhoneInbox:
    def __init__(self, room: Room, remote: RemoteControl, pictures: Pictures, desk: PhotoDesk) -> None:
        self._room, self._remote, self._pictures, self._desk = room, remote, pictures, desk
        self._requests = SeatRequests(remote)
        self._clock = 0.0
        self._subject: object = None
        """The sheet, the table, or between games the evening."""
        self._keepsake: Path | None = None
        """The last party's picture. It stays until something else begins, for phones that were asleep."""
        self._game = 0
        self._situation: object = None
        self._changes_in_a_row = 0
        self._attendance: object = None
        self._photos_tidied_for: object = None
        self._cheerers: dict[int | None, Person] | None = None
        """By device. It is kept until something changes, since a crowd cheers a hundred times a second."""
        self._asked: set[int | None] = set()
        """The devices that the game is waiting for."""

    @property
    def guests(self) -> Sequence[ListedPhone]:
        here, known = self._room.here, self._room.record.guests
        listed, party = here | self._seated(), self._remote.party()
        labels = {one.own_phone: one.label for one in party.evening.roster.members} if party else {}
        return [
            ListedPhone(one.device, labels.get(one.device, one.name), one.device in here)
            for one in known
            if one.device in listed
        ]

    def _seats(self) -> Seats | PartySeats | None:
        now = self._remote.now()
        if party := self._remote.party():
            return PartySeats(party, now.table if isinstance(now, GameOnScreen) else None, self._room.here)
        return None if now is None else seats_at(now, self._room.here)

    def _seated(self) -> set[int]:
        seats = self._seats()
        return seats.held() if seats else set()

    def tend(self, inbox: MessageQueue, seconds: float) -> None:
        self._clock += seconds
        before = self._situation
        for _ in range(min(len(inbox), _MESSAGES_A_FRAME)):
            link, message = inbox.popleft()
            try:
                self._hear(link, message)
            except Refusal as refusal:
                link.refuse(refusal.why)
        now = self._look()
        # The frame of a change has the TV to repaint, so it builds no view, unless the last was one too.
        self._changes_in_a_row = 0 if self._situation is before else self._changes_in_a_row + 1
        if self._changes_in_a_row == 1:
            return
        due = [phone for phone in self._room.connected.values() if phone.due <= self._clock]
        for phone in sorted(due, key=attrgetter("due"))[:_VIEWS_A_FRAME]:
            self._serve(phone, now)

    def _serve(self, phone: ConnectedPhone, now: SignUpSheet | GameOnScreen | None) -> None:
        phone.due = math.inf
        room, reason = self._room, self._requests.reasons.get(phone.device)
        around = Surroundings(self._game, room.record.locked, room.here, reason, self._pictures, self._desk)
        if isinstance(seats := self._seats(), PartySeats):
            view = party_view(phone, seats, now if isinstance(now, GameOnScreen) else None, around)
        elif now is None and self._keepsake:
            view = keepsake_view(phone, self._keepsake, self._pictures)
        else:
            view = view_for(phone, now, around)
        if (contest := self._remote.contest()) and phone.device in contest.devices:
            view = as_a_button(view, contest, phone.language)
        if view != phone.shown:
            phone.shown = view
            # The page counts down by itself, so the time that is left is no reason to send a view.
            clock = {"left": self._remote.seconds_left()} if view.get("seconds") else {}
            phone.link.send("view", **view, **clock)

    def _look(self) -> SignUpSheet | GameOnScreen | None:
        """Notices whatever has changed, whoever changed it."""
        room, now, party = self._room, self._remote.now(), self._remote.party()
        table, evening = now.table if isinstance(now, GameOnScreen) else None, party and party.evening
        if (subject := table or evening or now) is not self._subject:
            self._subject, self._game = subject, secrets.randbits(48)
            self._requests = SeatRequests(self._remote)
            if table:
                table.party.onlookers = ()
            if earlier := (evening and evening.record.room) or (table and table.room):
                room.take_up(earlier)
            self._seat_those_who_need_not_choose(list(room.connected.values()))
        if subject:
            self._keepsake = party and party.picture
        if isinstance(seats := self._seats(), TableSeats | PartySeats):
            self._requests.tend(seats, set() if room.record.locked else room.here)
        self._keep_room(table, evening)
        sending.collect_photos(self._desk, evening)
        devices = table.devices if table else None
        details = (
            (now, devices, now.table.match.state, len(now.table.hands_seen))
            if isinstance(now, GameOnScreen)
            else now and [(entry, entry.names, [one.device for one in entry.people]) for entry in now.entries]
        )
        proposed = list(party.lineup.seats) if party and party.lineup else None
        around = (party, evening and evening.record, proposed, room.record, dict(self._requests.reasons))
        if (situation := (self._game, details, around, self._remote.contest())) != self._situation:
            self._situation, self._cheerers = situation, None
            self._catch_up(now, {guest.device for guest in room.record.guests})
            self._tidy_photos(evening)
        if (attendance := (self._game, room.record, set(room.here), devices)) != self._attendance:
            self._attendance = attendance
            if table and not evening:
                self._gather_the_audience(table)
            # Only a phone with no seat is shown whose phone is away.
            seated = self._seated()
            for phone in (phone for phone in room.connected.values() if phone.device not in seated):
                phone.due = min(phone.due, self._clock + _SECONDS_FOR_ONLOOKERS)
            self._remote.phones_changed()
        return now

    def _gather_the_audience(self, table: AnyTable) -> None:
        before, known = table.party.onlookers, {guest.device for guest in self._room.record.guests}
        table.party.onlookers = [one for one in before if one.device in known]
        seat_the_audience(table, self._room.connected.values())
        if table.party.onlookers != before:  # Playing along may have begun for everybody.
            self._situation = None

    def _tidy_photos(self, evening: Evening | None) -> None:
        if (sent := evening and (evening.record.sent, evening.record.members)) != self._photos_tidied_for:
            self._photos_tidied_for = sent
            sending.close_desk_to_the_rest(self._desk, evening)
            self._pictures.keep_only_photos(
                [one.jpeg for one in evening.record.sent.photos] if evening else []
            )

    def _keep_room(self, table: AnyTable | None, evening: Evening | None) -> None:
        """In whatever is saved, so that its phones get back in after a restart."""
        record = self._room.record
        if evening and evening.record.room != record:
            evening.change(room=record)
        if table and table.room is not record:
            table.keep_room(record)

    def _catch_up(self, now: SignUpSheet | GameOnScreen | None, known: set[int]) -> None:
        if (seats := self._seats()) and (forgotten := seats.held() - known):
            seats.release(forgotten)
            self._remote.seats_changed()
        if isinstance(seats, TableSeats | PartySeats):
            self._requests.note_seated(seats)
        asked = (
            {now.table.devices.get(seat) for one in now.prompts for seat in one.seats}
            if isinstance(now, GameOnScreen)
            else self._room.here
        )
        if contest := self._remote.contest():
            asked = set(contest.devices)
        sideshow = isinstance(now, GameOnScreen) and now.along.sideshow_is_up and now.table.sideshow
        delay = _SECONDS_FOR_GUESSERS if sideshow and sideshow.puzzle else _SECONDS_FOR_ONLOOKERS
        for phone in self._room.connected.values():
            is_concerned = phone.device in asked or phone.device in self._asked
            phone.due = min(phone.due, self._clock + (0 if is_concerned else delay))
        self._asked = set(asked)

    def _seat_those_who_need_not_choose(self, connected: Sequence[ConnectedPhone]) -> None:
        """A lobby remembers its last names. At a party, somebody who cannot be anybody else is new."""
        seats = self._seats()
        for phone in connected:
            if seats is None or phone.device in seats.held():
                continue
            if isinstance(seats, LobbySeats) and (place := seats.known_as(phone.name)):
                self._remote.seats_changed(seats.take(place, phone.device, phone.name))
            elif isinstance(seats, PartySeats) and [one.id for one in seats.places_for(phone.name)] == [NEW]:
                self._remote.seats_changed(seats.take(NEW, phone.device, phone.name, phone.language))

    def _hear(self, link: Link, message: Message | None) -> None:
        room, phone = self._room, self._room.connected.get(link)
        match message:
            case None:
                room.lose(link)
            case Join() | Return() if phone:
                raise Refusal("stale")
            case Join():
                party = self._remote.party()
                takes_names = self._remote.shows_free_text
                message = message if takes_names else Join(message.code, "", message.language)
                room.join(
                    link, message, self._clock, self._seated(), needs_a_name=takes_names and party is None
                )
                self._keep_room(None, party and party.evening)
                self._seat_those_who_need_not_choose([room.connected[link]])
            case Return():
                room.take_back(link, message)
                self._welcome_back(room.connected.get(link))
            case _ if phone is None:
                raise Refusal("stranger")
            case Cheer():
                self._cheer(phone, message)
            case Tap(at=float(at)):
                self._remote.tap(phone.device, at / 1000)
            case Speak():
                phone.language, phone.due = message.language, 0
            case Sit():
                self._sit(phone, message)
                phone.due = self._clock
            case Limit():
                self._limit(phone, message)
                # It is always answered, since the page shows as set only what a view confirms.
                phone.due, phone.shown = self._clock, None
            case Change():
                if not isinstance(seats := self._seats(), PartySeats):
                    raise Refusal("stale")
                seats.change(phone, message)
                phone.due, phone.shown = self._clock, None
            case Steer():
                self._steer(phone, message)
            case Guess():
                self._guess(phone, message)
                phone.due = self._clock
            case Write() | Approve() | Remove() | TakeDown():
                if not isinstance(seats := self._seats(), PartySeats):
                    raise Refusal("stale")
                now = self._remote.now()
                sending.hear(
                    seats.party.evening, now if isinstance(now, GameOnScreen) else None, phone.device, message
                )
                phone.due, phone.shown = self._clock, None
            case Choose() | Proceed():
                self._play(phone, message)
                phone.due = self._clock

    def _welcome_back(self, phone: ConnectedPhone | None) -> None:
        """At a party, a pad stands in for a phone only until that is back."""
        if phone and (party := self._remote.party()):
            member = party.evening.roster.owner_of(phone.device)
            if member is None:
                self._seat_those_who_need_not_choose([phone])
            elif member.device != phone.device:
                party.evening.roster.give(member, phone.device)
                self._remote.seats_changed()

    def _steer(self, phone: ConnectedPhone, message: Steer) -> None:
        party = self._remote.party()
        member = party and party.evening.roster.owner_of(phone.device)
        if not (party and member and not member.gone and member.id == party.evening.record.host):
            raise Refusal("not_yours")
        self._remote.press(message.key)

    def _sit(self, phone: ConnectedPhone, message: Sit) -> None:
        self._look()
        seats = self._seats()
        if seats is None:
            raise Refusal("stale")
        if isinstance(seats, LobbySeats):
            self._remote.seats_changed(seats.take(message.place, phone.device, phone.name))
        elif self._room.record.locked:
            raise Refusal("locked")
        else:
            self._requests.sit(phone, message.place, seats)

    def _limit(self, phone: ConnectedPhone, message: Limit) -> None:
        """Sets a phone's own limits. The TV gives no sign of that, so it works during a pause too."""
        seats = self._seats()
        if seats is None or (before := comfort_set_by(phone.device, seats)) is None:
            raise Refusal("not_yours")
        if (comfort := replace(before, **asdict(message))) != before:
            seats.set_comfort(phone.device, comfort)
            self._remote.limits_changed()

    def _cheer(self, phone: ConnectedPhone, message: Cheer) -> None:
        if self._cheerers is None:
            owners = Gallery(self._subject).owners if isinstance(self._subject, Table) else []
            self._cheerers = {one.device: one for one in owners}
        if person := self._cheerers.get(phone.device):
            self._remote.cheer(person, message.kind)

    def _guess(self, phone: ConnectedPhone, message: Guess) -> None:
        now = self._remote.now() if message.game == self._game else None
        if not (isinstance(now, GameOnScreen) and now.table is self._subject and now.along.sideshow_is_up):
            raise Refusal("stale")
        gallery, sideshow = Gallery(now.table), now.table.sideshow
        if (person := gallery.owner_of(phone.device)) is None:
            raise Refusal("not_yours")
        if now.paused:
            raise Refusal("paused")
        if not (sideshow and sideshow.puzzle and sideshow.puzzle.topic == message.puzzle):
            raise Refusal("stale")
        try:
            gallery.guess(person, message.guess)
        except Refused as refusal:
            raise Refusal("stale" if refusal.reason.key == "refused.stale" else "malformed") from None

    def _play(self, phone: ConnectedPhone, message: Choose | Proceed) -> None:
        # The number is compared first as well, so that a flood is refused without a look at the game.
        now = self._look() if message.game == self._game else None
        if not isinstance(now, GameOnScreen) or message.game != self._game:
            raise Refusal("stale")
        seat = TableSeats(now.table, self._room.here).seat_of(phone.device)
        if seat is None or (
            isinstance(message, Choose) and (message.seat != seat or now.table.people[seat].bot)
        ):
            raise Refusal("not_yours")
        if now.paused:
            raise Refusal("paused")
        if isinstance(message, Choose):
            self._answer(now, message)
        elif message.reading != now.reading:
            raise Refusal("stale")
        elif seat not in now.readers:
            raise Refusal("not_yours")
        else:
            self._remote.go_on()

    def _answer(self, now: GameOnScreen, message: Choose) -> None:
        cited = [prompt for prompt in now.prompts if prompt.id == message.prompt]
        prompt = next((one for one in cited if message.seat in one.seats), None)
        if prompt is None:
            raise Refusal("not_yours" if cited else "stale")
        answer = now.table.answer_from(message.seat, prompt, message.option, message.text, message.score)
        if answer.text is not None and prompt.input != "text":
            raise Refusal("stale")
        if answer.text is not None and not 0 < len(answer.text) <= prompt.most:
            raise Refusal("too_long" if answer.text else "malformed")
        # A hand's options are listed nowhere but in its view, and the match checks those.
        is_listed = answer.option and (prompt.options or not prompt.secret)
        if is_listed and answer.option not in [one.id for one in prompt.options]:
            raise Refusal("stale")
        try:
            self._remote.answer(answer)
        except Refused:
            raise Refusal("stale") from None
