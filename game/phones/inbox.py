"""Acts on what phones say. It runs on the game's thread, once a frame."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import asdict

from game.engine.records import replace
from game.phones import sending
from game.phones.link import Link, MessageQueue
from game.phones.lookout import Lookout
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
from game.phones.outbox import Outbox
from game.phones.party_seats import PartySeats
from game.phones.photo_desk import PhotoDesk
from game.phones.pictures import Pictures
from game.phones.playing import Playing
from game.phones.room import ConnectedPhone, Room
from game.phones.seats import LobbySeats, comfort_set_by
from game.table.remote import GameOnScreen, ListedPhone, RemoteControl

# So that neither a crowd nor a flood can make one frame late.
_MESSAGES_A_FRAME = 24


class PhoneInbox:
    def __init__(self, room: Room, remote: RemoteControl, pictures: Pictures, desk: PhotoDesk) -> None:
        self._room, self._remote = room, remote
        self._outbox = Outbox(room, remote)
        self._lookout = Lookout(room, remote, pictures, desk, self._outbox)
        self._playing = Playing(room, remote, self._lookout)

    @property
    def guests(self) -> Sequence[ListedPhone]:
        return self._lookout.guests

    def tend(self, inbox: MessageQueue, seconds: float) -> None:
        lookout, before = self._lookout, self._lookout.situation
        self._outbox.clock += seconds
        for _ in range(min(len(inbox), _MESSAGES_A_FRAME)):
            link, message = inbox.popleft()
            try:
                self._hear(link, message)
            except Refusal as refusal:
                link.refuse(refusal.why)
        now = lookout.look()
        self._outbox.send(partial(lookout.view_of, now=now), lookout.situation is not before)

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
                    link,
                    message,
                    self._outbox.clock,
                    self._lookout.seated(),
                    needs_a_name=takes_names and party is None,
                )
                self._lookout.keep_room(None, party and party.evening)
                self._lookout.seat_those_who_need_not_choose([room.connected[link]])
            case Return():
                room.take_back(link, message)
                self._welcome_back(room.connected.get(link))
            case _ if phone is None:
                raise Refusal("stranger")
            case Cheer():
                self._playing.cheer(phone, message)
            case Tap(at=float(at)):
                self._remote.tap(phone.device, at / 1000)
            case Speak():
                phone.language, phone.due = message.language, 0
            case Sit():
                self._sit(phone, message)
                phone.due = self._outbox.clock
            case Limit():
                self._limit(phone, message)
                # It is always answered, since the page shows as set only what a view confirms.
                phone.due, phone.shown = self._outbox.clock, None
            case Change():
                if not isinstance(seats := self._lookout.seats(), PartySeats):
                    raise Refusal("stale")
                seats.change(phone, message)
                phone.due, phone.shown = self._outbox.clock, None
            case Steer():
                self._steer(phone, message)
            case Guess():
                self._playing.guess(phone, message)
                phone.due = self._outbox.clock
            case Write() | Approve() | Remove() | TakeDown():
                if not isinstance(seats := self._lookout.seats(), PartySeats):
                    raise Refusal("stale")
                now = self._remote.now()
                sending.hear(
                    seats.party.evening, now if isinstance(now, GameOnScreen) else None, phone.device, message
                )
                phone.due, phone.shown = self._outbox.clock, None
            case Choose() | Proceed():
                self._playing.play(phone, message)
                phone.due = self._outbox.clock

    def _welcome_back(self, phone: ConnectedPhone | None) -> None:
        """At a party, a pad stands in for a phone only until that is back."""
        if phone and (party := self._remote.party()):
            member = party.evening.roster.owner_of(phone.device)
            if member is None:
                self._lookout.seat_those_who_need_not_choose([phone])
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
        self._lookout.look()
        seats = self._lookout.seats()
        if seats is None:
            raise Refusal("stale")
        if isinstance(seats, LobbySeats):
            self._remote.seats_changed(seats.take(message.place, phone.device, phone.name))
        elif self._room.record.locked:
            raise Refusal("locked")
        else:
            self._lookout.requests.sit(phone, message.place, seats)

    def _limit(self, phone: ConnectedPhone, message: Limit) -> None:
        """Sets a phone's own limits. The TV gives no sign of that, so it works during a pause too."""
        seats = self._lookout.seats()
        if seats is None or (before := comfort_set_by(phone.device, seats)) is None:
            raise Refusal("not_yours")
        if (comfort := replace(before, **asdict(message))) != before:
            seats.set_comfort(phone.device, comfort)
            self._remote.limits_changed()
