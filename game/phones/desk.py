"""Acts on what phones say, and keeps their views fresh. It runs on the game's thread, once a frame."""

import math
import secrets
from collections.abc import Sequence
from operator import attrgetter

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
_MESSAGES_A_FRAME, _VIEWS_A_FRAME = 24, 3
# By then the TV's busiest frames are over, and a run of changes has become one.
_SECONDS_FOR_ONLOOKERS = 0.45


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
        self._changes_in_a_row = 0
        self._attendance: object = None
        self._asked: set[int | None] = set()
        """The devices that the game is waiting for."""

    @property
    def guests(self) -> Sequence[Attendee]:
        here, known = self._room.here, self._room.pages.guests
        listed = here | self._seated()
        return [Attendee(one.device, one.name, one.device in here) for one in known if one.device in listed]

    def _seated(self) -> set[int]:
        seats = _seats_at(self._floor.now())
        return seats.held() if seats else set()

    def tend(self, inbox: Inbox, seconds: float) -> None:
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
        due = [caller for caller in self._room.callers.values() if caller.due <= self._clock]
        for caller in sorted(due, key=attrgetter("due"))[:_VIEWS_A_FRAME]:
            self._serve(caller, now)

    def _serve(self, caller: Caller, now: SignUpSheet | Moment | None) -> None:
        caller.due = math.inf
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
        known = [guest.device for guest in room.pages.guests]
        if (situation := (self._game, details, known, room.pages.locked)) != self._situation:
            self._situation = situation
            self._catch_up(now, set(known))
        # Who is connected is in no phone's view, so one that comes and goes costs the others nothing.
        if (attendance := (self._game, known, set(room.here))) != self._attendance:
            self._attendance = attendance
            self._floor.guests_changed()
        return now

    def _catch_up(self, now: SignUpSheet | Moment | None, known: set[int]) -> None:
        if (seats := _seats_at(now)) and (forgotten := seats.held() - known):
            seats.release(forgotten)
            self._floor.seats_changed()
        asked = (
            {now.table.claims.get(seat) for one in now.prompts for seat in one.seats}
            if isinstance(now, Moment)
            else self._room.here
        )
        for caller in self._room.callers.values():
            is_concerned = caller.device in asked or caller.device in self._asked
            caller.due = min(caller.due, self._clock + (0 if is_concerned else _SECONDS_FOR_ONLOOKERS))
        self._asked = set(asked)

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
                room.lose(link)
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
                caller.language, caller.due = message.language, 0
            case Sit():
                self._sit(caller, message)
                caller.due = self._clock
            case Choose() | Proceed():
                self._play(caller, message)
                caller.due = self._clock

    def _sit(self, caller: Caller, message: Sit) -> None:
        seats = _seats_at(self._floor.now())
        if seats is None:
            raise Refusal("stale")
        if self._room.pages.locked and isinstance(seats, TableSeats):
            raise Refusal("locked")
        self._floor.seats_changed(seats.take(message.place, caller.device, caller.name))

    def _play(self, caller: Caller, message: Choose | Proceed) -> None:
        # The number is compared first as well, so that a flood is refused without a look at the game.
        now = self._look() if message.game == self._game else None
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
