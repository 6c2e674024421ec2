"""Acts on what phones say, and keeps their views fresh. It runs on the game's thread, once a frame."""

import secrets
from collections.abc import Sequence

from game.engine.protocol import Answer, Refused
from game.phones.link import Inbox, Link
from game.phones.messages import Choose, Join, Message, Proceed, Refusal, Return, Sit, Speak
from game.phones.room import Caller, Room
from game.phones.seats import LobbySeats, Seats, TableSeats
from game.phones.views import view_for
from game.table.names import tidy
from game.table.remote import LONGEST_ANSWER, WRITE, Attendee, Floor, Moment
from game.table.sign_up_sheet import SignUpSheet

# So that neither a crowd nor a flood can make one frame late.
_MESSAGES_A_FRAME, _VIEWS_A_FRAME = 24, 1


def _seats_at(now: SignUpSheet | Moment | None) -> Seats | None:
    return None if now is None else LobbySeats(now) if isinstance(now, SignUpSheet) else TableSeats(now.table)


class Desk:
    def __init__(self, room: Room, floor: Floor) -> None:
        self._room, self._floor = room, floor
        self._clock = 0.0
        self._subject: object = None
        """The sheet or the table."""
        self._game = 0
        self._situation: object = None
        self._attending: list[Attendee] = []
        self._behind: list[Caller] = []
        """Those whose views may be out of date, the most urgent first."""

    @property
    def guests(self) -> Sequence[Attendee]:
        here, seated = {caller.device for caller in self._room.callers.values()}, self._seated()
        known = self._room.pages.guests
        return [
            Attendee(one.device, one.name, one.device in here) for one in known if one.device in here | seated
        ]

    def _seated(self) -> set[int]:
        seats = _seats_at(self._floor.now())
        return seats.held() if seats else set()

    def tend(self, inbox: Inbox, seconds: float) -> None:
        self._clock += seconds
        for _ in range(min(len(inbox), _MESSAGES_A_FRAME)):
            link, message = inbox.popleft()
            try:
                self._hear(link, message)
            except Refusal as refusal:
                link.refuse(refusal.why)
        now = self._look()
        for caller in self._behind[:_VIEWS_A_FRAME]:
            self._behind.remove(caller)
            if (view := view_for(caller, now, self._game, self._room.pages.locked)) != caller.shown:
                caller.shown = view
                caller.link.send("view", **view)

    def _look(self) -> SignUpSheet | Moment | None:
        """Notices whatever has changed, whoever changed it."""
        room, now = self._room, self._floor.now()
        subject = now.table if isinstance(now, Moment) else now
        if subject is not self._subject:
            self._subject, self._game = subject, secrets.randbits(48)
            self._seat_those_known_by_name(list(room.callers.values()))
        details = (
            (now, dict(now.table.claims), now.table.match.state)
            if isinstance(now, Moment)
            else now and list(now.entries)
        )
        situation = (self._game, details, list(room.callers), len(room.pages.guests), room.pages.locked)
        if situation != self._situation:
            self._situation = situation
            self._catch_up(now)
        return now

    def _catch_up(self, now: SignUpSheet | Moment | None) -> None:
        seats, callers = _seats_at(now), self._room.callers.values()
        if seats and (forgotten := seats.held() - {guest.device for guest in self._room.pages.guests}):
            seats.release(forgotten)
            self._floor.seats_changed()
        if (attending := list(self.guests)) != self._attending:
            self._attending = attending
            self._floor.guests_changed()
        asked = (
            {now.table.claims.get(seat) for one in now.prompts for seat in one.seats}
            if isinstance(now, Moment)
            else ()
        )
        # Those still behind keep their turn, so that a game that never rests leaves nobody out.
        queue = dict.fromkeys(
            caller for caller in (*self._behind, *callers) if caller.link in self._room.callers
        )
        self._behind = sorted(queue, key=lambda one: one.device not in asked and one.shown is not None)

    def _seat_those_known_by_name(self, callers: Sequence[Caller]) -> None:
        """The lobby remembers the last party, so from one game to the next nobody has to sit down again."""
        if isinstance(seats := _seats_at(self._floor.now()), LobbySeats):
            for caller in callers:
                if caller.device not in seats.held() and (place := seats.known_as(caller.name)):
                    self._floor.seats_changed(seats.take(place, caller.device, caller.name))

    def _hear(self, link: Link, message: Message | None) -> None:
        room, caller = self._room, self._room.callers.get(link)
        match message:
            case None:
                room.callers.pop(link, None)
            case Join() | Return() if caller:
                raise Refusal("stale")
            case Join():
                room.join(link, message, self._clock, self._seated())
                self._seat_those_known_by_name([room.callers[link]])
            case Return():
                room.take_back(link, message)
            case _ if caller is None:
                raise Refusal("stranger")
            case Speak():
                caller.language, self._situation = message.language, None
            case Sit():
                self._sit(caller, message)
            case Choose() | Proceed():
                self._play(caller, message)
                self._behind = [caller, *(one for one in self._behind if one is not caller)]

    def _sit(self, caller: Caller, message: Sit) -> None:
        seats = _seats_at(self._floor.now())
        if seats is None:
            raise Refusal("stale")
        if self._room.pages.locked and isinstance(seats, TableSeats):
            raise Refusal("locked")
        self._floor.seats_changed(seats.take(message.place, caller.device, caller.name))

    def _play(self, caller: Caller, message: Choose | Proceed) -> None:
        now = self._look()
        if not isinstance(now, Moment) or message.game != self._game:
            raise Refusal("stale")
        seat = TableSeats(now.table).seat_of(caller.device)
        if seat is None or (
            isinstance(message, Choose) and (message.seat != seat or now.table.people[seat].bot)
        ):
            raise Refusal("not_yours")
        if now.paused:
            raise Refusal("paused")
        if isinstance(message, Choose):
            self._answer(now, message)
        elif message.reading == now.reading:
            self._floor.go_on()
        else:
            raise Refusal("stale")

    def _answer(self, now: Moment, message: Choose) -> None:
        cited = [prompt for prompt in now.prompts if prompt.id == message.prompt]
        prompt, option = next((one for one in cited if message.seat in one.seats), None), message.option
        if prompt is None:
            raise Refusal("not_yours" if cited else "stale")
        if prompt.kind == WRITE:
            if not 0 < len(option := tidy(option)) <= LONGEST_ANSWER:
                raise Refusal("too_long" if option else "malformed")
        elif (prompt.options or not prompt.secret) and option not in [one.id for one in prompt.options]:
            raise Refusal("stale")
        try:  # A hand's options are listed nowhere but in its view, and the match checks those.
            self._floor.answer(Answer(prompt.id, message.seat, option))
        except Refused:
            raise Refusal("stale") from None
